#include <chrono>
#include <vector>

#include "facts/fields.hpp"
#include "facts/written.hpp"
#include "quantity/period.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

// The three numbers that begin "3/28/2026 9:30" or "2026. 3. 28."; fewer if it is not of that form.
std::vector<int> leading_numbers(std::string_view text) {
  std::vector<int> numbers;
  std::size_t at = 0;
  while (numbers.size() < 3 && at < text.size() && is_digit(text[at])) {
    int& number = numbers.emplace_back(0);
    for (int count = 0; at < text.size() && is_digit(text[at]); ++at) {
      if (++count > 8) return {};
      number = number * 10 + (text[at] - '0');
    }
    if (at >= text.size() || !contains("-/.", text.substr(at, 1))) break;
    at += text.substr(at + 1).starts_with(' ') ? 2U : 1U;
  }
  return numbers;
}

std::string iso_if_valid(Date date) {
  if (date.year < 100) date.year += 2000;
  const bool valid = date.year >= 1900 && date.year < 2200 && date.month >= 1 && date.month <= 12 &&
                     date.day >= 1 && date.day <= 31;
  return valid ? to_iso(date) : std::string();
}

// A spreadsheet counts days from the end of 1899.
std::string date_of_serial(int serial) {
  const std::chrono::sys_days start = std::chrono::year(1899) / 12 / 30;
  const std::chrono::year_month_day date(start + std::chrono::days(serial));
  return iso_if_valid({static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
                       static_cast<int>(static_cast<unsigned>(date.day()))});
}

}  // namespace

std::string read_date(std::string_view text, std::string_view where) {
  std::string written = tidy(text);
  const std::vector<int> numbers = leading_numbers(written);
  if (numbers.size() == 1 && written.size() == 8 && numbers[0] > 19000000) {
    return iso_if_valid({numbers[0] / 10000, numbers[0] / 100 % 100, numbers[0] % 100});
  }
  if (numbers.size() == 1 && written.size() == 5 && numbers[0] > 20000) return date_of_serial(numbers[0]);
  if (numbers.size() == 3) {
    if (numbers[0] > 31) return iso_if_valid({numbers[0], numbers[1], numbers[2]});
    const std::string day_first = iso_if_valid({numbers[2], numbers[1], numbers[0]});
    const std::string month_first = iso_if_valid({numbers[2], numbers[0], numbers[1]});
    const bool dotted = written[written.find_first_of("-/.")] == '.';
    if (day_first.empty() || month_first.empty() || day_first == month_first || dotted) {
      return day_first.empty() ? month_first : day_first;
    }
    throw Error(where, "the date \"" + written + "\" may be " + month_first + " or " + day_first,
                "write it as YYYY-MM-DD");
  }
  for (char& c : written) c = c == '-' ? ' ' : c;  // "28-Mar-2026"
  const auto dates = find_dates(written);
  return dates.empty() || dates.front().date.year == 0 ? std::string() : iso_if_valid(dates.front().date);
}

}  // namespace rl
