// A text that is one date or time and nothing else, as a data file has it. For running text, see find_dates.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rl {

// YYYY-MM-DD, or empty if `text` is no date. Beyond a report's forms, it takes "20260328", "3/28/26" and a
// spreadsheet's day number. Throws Error, naming `where`, if the day and the month could be either way round.
std::string read_date(std::string_view text, std::string_view where);

struct Moment {
  double hours = 0;  // since 1970, in UTC
  bool whole_day = false;
};

// ISO 8601: "2026-03-28", "2026-03-28T09:30+09:00". A time with no zone is in UTC.
std::optional<Moment> parse_moment(std::string_view text);

}  // namespace rl
