#include "data/number_format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "text/decimal.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_code = 255;
constexpr std::size_t most_digits = 15;  // that a spreadsheet holds; more are the noise of binary arithmetic
constexpr double last_day = 2'958'465;   // 9999-12-31

// Reads a code's first section, which is for positive numbers.
class CodeReader {
 public:
  explicit CodeReader(std::string_view code) : rest_(code) {
    while (!rest_.empty() && rest_.front() != ';') step();
  }

  NumberFormat format() {
    const auto has = [&](char letter) { return date_letters_.find(letter) != std::string::npos; };
    if (has('y') || has('d') || (has('m') && !has('h') && !has('s'))) {
      format_.shows = has('m') || has('d') ? NumberFormat::Shows::date : NumberFormat::Shows::year;
    } else if (!date_letters_.empty()) {
      format_.shows = NumberFormat::Shows::time;
    }
    if (placeholders_.find_first_not_of('0') == std::string::npos) format_.digits = placeholders_.size();
    for (; placeholders_.ends_with(',') && !is_conditional_; placeholders_.pop_back()) format_.factor /= 1000;
    // Which of its sections applies depends on the value, so its scale words cannot be trusted.
    if (is_conditional_ && format_.after != "%") format_.after.clear();
    return format_;
  }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_until(char end) {
    const std::string_view taken = take(rest_.find(end));
    take(1);
    return taken;
  }

  void write(std::string_view text) {
    std::string& side = placeholders_.empty() && date_letters_.empty() ? format_.before : format_.after;
    for (const char c : text) {
      if (std::string_view(" +-()").find(c) == std::string_view::npos) side += c;
    }
  }

  void step() {
    if (equals_ignoring_case(rest_.substr(0, 7), "general")) {
      take(7);
      placeholders_ += '#';
      return;
    }
    const std::string_view mark = take(character_at(rest_, 0).size);
    const char c = to_lower(mark.front());
    if (c == '"') {
      write(take_until('"'));
    } else if (c == '\\') {
      write(take(character_at(rest_, 0).size));
    } else if (c == '_' || c == '*') {
      take(character_at(rest_, 0).size);
    } else if (c == '[') {
      const std::string_view inside = take_until(']');
      if (inside.starts_with('$')) write(inside.substr(1, inside.find('-') - 1));
      is_conditional_ |= inside.find_first_of("<>") == 0;
    } else if (contains("0#?.,", mark)) {
      placeholders_ += c;
    } else if (c == 'e' && (rest_.starts_with('+') || rest_.starts_with('-'))) {
      placeholders_ += take(1);
    } else if (placeholders_.empty() && contains("ymdhs", {&c, 1})) {
      date_letters_ += c;
    } else if (c != '@') {
      if (c == '%') format_.factor *= 100;
      write(mark);
    }
  }

  std::string_view rest_;
  NumberFormat format_;
  std::string placeholders_;
  std::string date_letters_;
  bool is_conditional_ = false;
};

std::string date_text(double days, const NumberFormat& format, bool from_1904) {
  using std::chrono::year;
  const std::chrono::sys_days start = from_1904 ? year(1904) / 1 / 1 : year(1899) / 12 / 30;
  const std::chrono::year_month_day date(start + std::chrono::days(static_cast<int>(days)));
  if (format.shows == NumberFormat::Shows::year)
    return fmt::format("{}{}{}", format.before, static_cast<int>(date.year()), format.after);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

}  // namespace

NumberFormat parse_number_format(std::string_view code) {
  return CodeReader(first_bytes(code, longest_code)).format();
}

NumberFormat built_in_number_format(std::uint32_t id) {
  const auto within = [&](std::uint32_t low, std::uint32_t high) { return id >= low && id <= high; };
  if (within(9, 10)) return parse_number_format("0%");
  if (within(18, 21) || within(32, 33) || within(45, 47)) return {.shows = NumberFormat::Shows::time};
  if (within(14, 22) || within(27, 36) || within(50, 58)) return {.shows = NumberFormat::Shows::date};
  return {};  // the currency of 5 to 8 is that of the computer that opens the file
}

SheetCell formatted_cell(double stored, const NumberFormat& format, bool from_1904) {
  if (format.shows == NumberFormat::Shows::time) return {};
  if (format.shows != NumberFormat::Shows::number && stored >= 0 && stored <= last_day)
    return {.text = date_text(stored, format, from_1904)};
  const double shown = stored * format.factor;
  if (!std::isfinite(shown)) return {};
  std::string digits = fmt::format("{}", shown);
  SheetCell cell{.number = shown};
  if (digits.size() > most_digits) {
    digits = fmt::format("{:.{}g}", shown, most_digits);
    read_decimal(digits.data(), digits.data() + digits.size(), *cell.number);
  }
  if (digits.size() < format.digits && std::ranges::all_of(digits, is_digit))
    digits.insert(0, format.digits - digits.size(), '0');
  cell.text = format.before + digits + format.after;
  cell.unit = trim(format.before + " " + format.after);
  return cell;
}

}  // namespace rl
