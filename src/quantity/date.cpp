#include "quantity/date.hpp"

#include <algorithm>
#include <chrono>

#include "quantity/cursor.hpp"
#include "quantity/period.hpp"
#include "text/error.hpp"

namespace rl {
namespace {

// The three numbers that begin "3/28/2026 9:30" or "2026. 3. 28."; fewer if it is not of that form.
std::vector<int> leading_numbers(std::string_view text) {
  std::vector<int> numbers;
  Cursor cursor{text};
  while (const auto number = cursor.take_integer(1, 8, 0, 99'999'999)) {
    numbers.push_back(*number);
    if (numbers.size() == 3 || !cursor.take_any({"-", "/", "."})) break;
    cursor.take(" ");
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

// "09:30:15.2+09:00", as hours since midnight in UTC.
std::optional<double> take_time(Cursor& cursor) {
  const auto hour = cursor.take_integer(2, 2, 0, 23);
  const auto minute = cursor.take(":") ? cursor.take_integer(2, 2, 0, 59) : std::nullopt;
  const bool has_seconds = cursor.take(":");
  const auto second = has_seconds ? cursor.take_integer(2, 2, 0, 60) : 0;
  if (!hour || !minute || !second) return std::nullopt;
  if (has_seconds && is_digit(cursor.peek(1)) && cursor.take(".")) cursor.at += cursor.digits_ahead();
  const double hours = *hour + *minute / 60.0 + *second / 3600.0;
  const int sign = cursor.peek() == '-' ? -1 : 1;
  if (cursor.take_any({"Z", "z"}) || !cursor.take_any({"+", "-"})) return hours;
  auto zone = cursor.take_integer(4, 4, 0, 1959);  // as HHMM
  if (const auto whole = zone ? std::nullopt : cursor.take_integer(2, 2, 0, 19)) {
    zone = *whole * 100 + (cursor.take(":") ? cursor.take_integer(2, 2, 0, 59).value_or(0) : 0);
  }
  if (!zone || *zone % 100 > 59) return std::nullopt;
  const int minutes_ahead = *zone / 100 * 60 + *zone % 100;
  return hours - sign * minutes_ahead / 60.0;
}

}  // namespace

std::string read_date(std::string_view text, std::string_view where) {
  std::string written(text);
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
  auto dates = find_dates(written);  // "28-Mar-26"
  std::ranges::replace(written, '-', ' ');
  if (dates.empty() || dates.front().date.day == 0 || dates.front().date.year == 0)
    dates = find_dates(written);  // "Mar-28-2026"
  return dates.empty() || dates.front().date.year == 0 ? std::string() : iso_if_valid(dates.front().date);
}

std::optional<Moment> parse_moment(std::string_view text) {
  const std::string_view written = text.substr(0, 10);
  const std::vector<int> numbers = leading_numbers(written);
  if (numbers.size() < 3 || to_iso({numbers[0], numbers[1], numbers[2]}) != written) return std::nullopt;
  const auto date = std::chrono::year(numbers[0]) / numbers[1] / numbers[2];
  Cursor cursor{text, written.size()};
  const auto time = cursor.take_any({"T", "t", " "}) ? take_time(cursor) : 0.0;
  if (!date.ok() || !time || cursor.at != text.size()) return std::nullopt;
  const auto days = static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count());
  return Moment{days * 24 + *time, text == written};
}

}  // namespace rl
