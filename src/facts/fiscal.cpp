#include "facts/fiscal.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cmath>

#include "quantity/cursor.hpp"

namespace rl {
namespace {

constexpr double days_a_quarter = 91.3;
constexpr double days_of_drift = 26;

std::chrono::year_month_day calendar_day(Date date) {
  return std::chrono::year(date.year) / date.month / date.day;
}

}  // namespace

std::optional<Date> leading_day(std::string_view text) {
  Cursor cursor{text};
  const auto year = cursor.take_integer(4, 4, 1900, 2199);
  const auto month = year && cursor.take("-") ? cursor.take_integer(2, 2, 1, 12) : std::nullopt;
  const auto day = month && cursor.take("-") ? cursor.take_integer(2, 2, 1, 31) : std::nullopt;
  if (!day) return std::nullopt;
  return Date{*year, *month, *day};
}

int days_between(Date first, Date last) {
  return static_cast<int>(
      (std::chrono::sys_days(calendar_day(last)) - std::chrono::sys_days(calendar_day(first))).count());
}

int months_in(int days) {
  const auto quarters = static_cast<int>(std::lround(days / days_a_quarter));
  const bool whole = std::abs(days - quarters * days_a_quarter) <= days_of_drift;
  return whole && quarters >= 1 && quarters <= 4 ? 3 * quarters : 0;
}

int closing_month(Date end) { return end.day > 7 ? end.month : (end.month + 10) % 12 + 1; }

std::string period_name(Date end, int months, FiscalCalendar calendar) {
  if (calendar.end_month == 0 && months != 12) return months == 3 ? "quarter" : to_iso(end);
  if (calendar.end_month == 0) calendar.end_month = closing_month(end);

  const double quarters = ((end.month - calendar.end_month + 11) % 12 + end.day / 30.5) / 3;
  auto quarter = static_cast<int>(std::lround(quarters));
  const bool closes_quarter = std::abs(quarters - quarter) * days_a_quarter <= days_of_drift;
  int year = end.year + (end.month > calendar.end_month ? 1 : 0) + calendar.year_offset;
  if (quarter == 0) {
    quarter = 4;
    --year;
  }
  const bool closes_year = closes_quarter && quarter == 4;
  if (closes_year && months % 12 == 0) return fmt::format("FY{}", year);
  if (months == 12) return "TTM";
  if (!closes_quarter || (months == 6 && quarter % 2 != 0)) return to_iso(end);
  return fmt::format("{}{} {}{}", months == 6 ? 'H' : 'Q', months == 6 ? quarter / 2 : quarter,
                     calendar.end_month == 12 ? "" : "FY", year);
}

}  // namespace rl
