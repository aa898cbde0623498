#include "quantity/date.hpp"

#include "support/catch.hpp"

namespace rl {

TEST_CASE("a data file's date has many spellings") {
  for (const char* text : {"2026-03-28", "2026. 3. 28.", "20260328", "46109", "3/28/26", "28.03.2026",
                           "28-Mar-2026", "2026-03-28T09:00:00Z", "2026년 3월 28일"}) {
    CHECK(read_date(text, "d") == "2026-03-28");
  }
  CHECK(read_date("Q1 2026", "d").empty());
  CHECK_THROWS_WITH(read_date("2/3/26", "d"),
                    R"(d: the date "2/3/26" may be 2026-02-03 or 2026-03-02; write it as YYYY-MM-DD)");
}

TEST_CASE("a moment is ISO 8601, in any zone") {
  for (const char* text : {"1970-01-02T01:30", "1970-01-02 01:30:00.5Z", "1970-01-02T10:30+09",
                           "1970-01-02T07:00+05:30", "1970-01-01T22:00:00-0330"}) {
    CHECK(parse_moment(text).value().hours == 25.5);
  }
  CHECK(parse_moment("1970-01-02").value().whole_day);
  for (const char* text :
       {"", "2026-02-30", "2026-3-28", "2026/03/28", "2026-03-28T", "2026-03-28T24:00", "2026-03-28T09:30.5",
        "2026-03-28T09:30+9", "2026-03-28T09:30+0960", "2026-03-28T09:30Z+09"}) {
    CHECK_FALSE(parse_moment(text));
  }
}

}  // namespace rl
