#include "quantity/period.hpp"

#include <fmt/format.h>

namespace rl {

int end_ordinal(const Period& period) {
  int months = 12;
  if (period.part != 0 && period.kind == PeriodKind::half) months = 6 * period.part;
  if (period.part != 0 && period.kind == PeriodKind::quarter) months = 3 * period.part;
  if (period.kind == PeriodKind::month || period.kind == PeriodKind::day) months = period.part;
  return (period.year * 12 + months - 1) * 31 + (period.day == 0 ? 31 : period.day);
}

std::string to_iso(Date date) { return fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day); }

std::string to_string(const Period& period) {
  const std::string year =
      period.year == 0 ? "" : fmt::format("{}{}", period.year, period.estimate ? "E" : "");
  const auto numbered = [&](char letter, const char* whole) {
    if (period.part == 0) return std::string(whole);
    return fmt::format("{}{}{}{}", letter, period.part, year.empty() ? "" : " ", year);
  };
  switch (period.kind) {
    case PeriodKind::none:
      return "";
    case PeriodKind::current:
      return "current";
    case PeriodKind::trailing:
      return "TTM";
    case PeriodKind::year:
      return year.empty() ? "a year" : "FY" + year;
    case PeriodKind::half:
      return numbered('H', "a half year");
    case PeriodKind::quarter:
      return numbered('Q', "a quarter");
    case PeriodKind::month:
    case PeriodKind::day:
      if (period.year == 0) return period.kind == PeriodKind::day ? "a day" : "a month";
      return to_iso({period.year, period.part, period.day})
          .substr(0, period.kind == PeriodKind::day ? 10 : 7);
    case PeriodKind::earlier:
      return "an earlier period";
    case PeriodKind::later:
      return "a later period";
  }
  return "";
}

}  // namespace rl
