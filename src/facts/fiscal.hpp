// Names the period that ends on a day, by a company's own calendar.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "quantity/period.hpp"

namespace rl {

struct FiscalCalendar {
  int end_month = 0;    // 0 if unknown
  int year_offset = 0;  // -1 where a year is named for the one in which it began
};

// The YYYY-MM-DD that `text` begins with.
std::optional<Date> leading_day(std::string_view text);

int days_between(Date first, Date last);

// 3, 6, 9 or 12, allowing for quarters of 12 to 16 weeks; 0 for any other length.
int months_in(int days);

// Whether a period of whole weeks that stands for a month could end on this day.
inline bool is_near_month_end(Date day) { return day.day <= 7 || day.day >= 22; }

// The month that a period of whole weeks stands for: December for one that ends on 2 January.
int closing_month(Date end);

// "FY2030", "Q3 FY2030", "H1 2030", "TTM". Nine months are named by their last quarter, and a balance (0
// months) by the period that it closes. A quarter is not numbered while the year's end is unknown.
std::string period_name(Date end, int months, FiscalCalendar calendar);

}  // namespace rl
