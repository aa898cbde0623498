#include "facts/series.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "data/memo.hpp"
#include "facts/fiscal.hpp"
#include "quantity/scan_period.hpp"

namespace rl {
namespace {

constexpr int late_in_month = 28;

struct Point {
  const Serial* figure = nullptr;
  Date end;
  bool is_estimate = false;
  int months = 0;
};

std::optional<Period> month_in(std::string_view text) {
  const auto found = scan_period(text, 0);
  if (!found || found->period.kind != PeriodKind::month || found->period.year == 0) return std::nullopt;
  return found->period;
}

std::optional<Point> point_of(const Serial& figure, Memo<month_in>& months) {
  const Fact& fact = *figure.fact;
  if (fact.period.empty()) {
    const auto end = leading_day(fact.period_end);
    return end ? std::optional(Point{&figure, *end}) : std::nullopt;
  }
  const std::optional<Period>& month = months[fact.period];
  if (!month) return std::nullopt;
  return Point{&figure, {month->year, month->part, late_in_month}, month->estimate};
}

int months_between(Date a, Date b) {
  return is_near_month_end(a) && is_near_month_end(b) ? months_in(std::abs(days_between(a, b))) : 0;
}

// One row may have years and then quarters. A year apart may also be a quarter and its like of last year.
int months_covered(const std::vector<Point>& series, std::size_t at) {
  const Serial& figure = *series[at].figure;
  if (figure.months != unknown_span) return std::max(figure.months, 0);
  const int before = at > 0 ? months_between(series[at - 1].end, series[at].end) : 0;
  const int after = at + 1 < series.size() ? months_between(series[at].end, series[at + 1].end) : 0;
  const int months = before == 12 || after == 12 ? 12 : before == 3 || after == 3 ? 3 : 0;
  return months == 12 && figure.months_by_title != unknown_span ? std::max(figure.months_by_title, 0)
                                                                : months;
}

}  // namespace

void name_series(std::span<const Serial> figures) {
  std::map<std::tuple<std::size_t, std::size_t, std::string_view>, std::vector<Point>> all;
  Memo<month_in> months;
  for (const Serial& figure : figures) {
    if (const auto point = point_of(figure, months))
      all[{figure.table, figure.fact->company, figure.fact->key}].push_back(*point);
  }
  std::map<std::size_t, int> year_ends;
  for (auto& [name, series] : all) {
    for (std::size_t at = 0; at < series.size(); ++at) {
      series[at].months = months_covered(series, at);
      if (series[at].months == 12) year_ends.emplace(std::get<1>(name), closing_month(series[at].end));
    }
  }
  for (const auto& [name, series] : all) {
    for (const Point& point : series) {
      Fact& fact = *point.figure->fact;
      const int year_end = year_ends[fact.company];
      // A history of prices has no current one.
      if (point.months == 0 && fact.period.empty() && series.size() > 2) fact.period = fact.period_end;
      if (point.months == 0 || (year_end == 0 && !fact.period.empty())) continue;
      const std::string period = period_name(point.end, point.months, {year_end});
      if (period == "TTM" || leading_day(period)) continue;
      fact.period = period + (point.is_estimate ? "E" : "");
    }
  }
}

}  // namespace rl
