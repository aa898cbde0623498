// Dates, and the periods that figures belong to.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/span.hpp"

namespace rl {

// A part that is not written is 0.
struct Date {
  int year = 0;
  int month = 0;
  int day = 0;

  auto operator<=>(const Date&) const = default;
};

struct DateMention {
  Date date;
  TextSpan span;
  bool iso = false;  // written YYYY-MM-DD
};

// Every date with a month and a day or year: "2026-03-28", "28 Mar 2026", "March 2026", "2026년 3월 28일".
std::vector<DateMention> find_dates(std::string_view text);
std::string to_iso(Date date);

enum class PeriodKind : std::uint8_t {
  none,
  current,   // "now", "latest", "현재"
  trailing,  // "TTM"
  year,
  half,
  quarter,
  month,
  day,
  earlier,  // "a year ago", "previous", "전년"
  later,    // "next year", "NTM", "내년"
};

struct Period {
  PeriodKind kind = PeriodKind::none;
  int year = 0;  // 0 if not written ("Q3")
  int part = 0;  // the half, quarter or month
  int day = 0;
  bool estimate = false;  // "2026E"

  bool operator==(const Period&) const = default;
};

std::string to_string(const Period& period);

// Roughly how many days the period's end is after that of year 0, to put periods in order.
int end_ordinal(const Period& period);

}  // namespace rl
