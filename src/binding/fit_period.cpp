#include <algorithm>
#include <cstdlib>

#include "binding/fit.hpp"
#include "quantity/scan_period.hpp"

namespace rl {
namespace {

constexpr int days_a_quote_lasts = 6;
constexpr int days_a_balance_lasts = 130;

bool same_month(const Period& a, const Period& b) {
  return has_month(a) && has_month(b) && a.year == b.year && a.part == b.part;
}

// By the calendar, which a fiscal year need not follow.
bool end_together(const Period& a, const Period& b) {
  return a.year != 0 && b.year != 0 && std::abs(end_ordinal(a) - end_ordinal(b)) < 7;
}

using Found = std::optional<Clash>;

Found of_one_kind(const Period& said, const KnownFact& known) {
  const Period& period = known.period;
  const auto differ = [](int a, int b) { return a != 0 && b != 0 && a != b; };
  if (differ(said.year, period.year) || differ(said.part, period.part) || differ(said.day, period.day))
    return Clash::other_period;
  if (said.year == period.year && said.part == period.part) return {};
  if (!known.is_latest && said.part != 0 && said.part == period.part) return Clash::any_year;
  return known.is_latest && (period.part != 0 || said.part == 0) ? Clash::period_in_part
                                                                 : Clash::period_too_vague;
}

Found both_dated(const Period& said, const KnownFact& known) {
  const Period& period = known.period;
  if (same_month(said, known.period_end)) return {};
  if (said.kind == period.kind) return of_one_kind(said, known);
  if (end_together(said, period) && known.metric->balance) return Clash::same_end;
  if (has_month(said) && said.year == 0 && said.part == 0 && known.is_latest && known.metric->balance)
    return Clash::any_year;
  if (has_month(said) || has_month(period)) {
    // A fiscal year may end in any month of the year that names it.
    if (end_together(said, period) || (period.kind == PeriodKind::year && said.year == period.year))
      return Clash::date_for_period;
    return std::abs(said.year - period.year) <= 1 || said.year == 0 ? Clash::date_near_period
                                                                    : Clash::other_period;
  }
  return said.kind == PeriodKind::year && said.year == period.year ? Clash::year_for_part
                                                                   : Clash::other_period;
}

bool is_instant(const Metric& metric) { return metric.market || metric.balance || metric.outlook; }

// What the end of the fact's period settles, if anything.
std::optional<Found> by_period_end(const Evidence& evidence, const KnownFact& known) {
  const Period& said = evidence.period;
  if (known.period_end.year == 0 || said.year == 0 || known.metric->market) return std::nullopt;
  if (same_month(said, known.period_end) && is_instant(*known.metric)) return Found();
  const bool has_same_length =
      is_instant(*known.metric) || known.period.kind != PeriodKind::trailing || said.kind == PeriodKind::year;
  if (end_together(said, known.period_end) && has_same_length) return Clash::same_end;
  if (!evidence.distant.period && has_month(said)) return Clash::other_date;
  return std::nullopt;
}

// What the age of the number on the day of the analysis settles, if anything.
std::optional<Found> by_age(Period said, const Metric& metric, const Company& company) {
  const auto today = scan_period(company.analysis_date, 0);
  const bool is_day = said.kind == PeriodKind::day;
  if (today && said.year == 0 && is_day) said.year = today->period.year;
  if (!today || said.year == 0) {
    if (metric.market && has_month(said) && said.year == 0) return Clash::old_quote;
    return std::nullopt;
  }
  if (said.year < today->period.year - 1) return Clash::long_past;
  const int age = end_ordinal(today->period) - end_ordinal(said);
  if (is_day && age == 0 && metric.market) return Found();
  if (is_day && age >= 0 && age <= days_a_quote_lasts) return Clash::harmless_date;
  if (metric.market && has_month(said) && (is_day || std::abs(age) > 31)) return Clash::old_quote;
  if (metric.balance && said.kind != PeriodKind::year && age >= 0 && age <= days_a_balance_lasts)
    return Clash::harmless_date;
  return std::nullopt;
}

Found dated_against_undated(const Evidence& evidence, const KnownFact& known, const Company& company) {
  const Period& said = evidence.period;
  const Metric& metric = *known.metric;
  const bool is_trailing = known.period.kind == PeriodKind::trailing;
  // A 52-week high is dated by the day it was set.
  if (has_month(said) ? metric.range != nullptr : metric.outlook) return Clash::harmless_date;
  if (const auto settled = by_period_end(evidence, known)) return *settled;
  if (const auto settled = by_age(said, metric, company)) return *settled;
  if (evidence.distant.period && (metric.market || metric.outlook) && !said.estimate)
    return Clash::period_far_off;
  if (is_trailing && !is_instant(metric) && said.kind != PeriodKind::year) return Clash::part_for_trailing;
  return is_trailing || metric.outlook ? Clash::dated_for_trailing : Clash::dated_for_undated;
}

Found either_earlier(const Period& said, const Period& period) {
  if (said.kind == period.kind) return Clash::both_earlier;
  if (said.kind != PeriodKind::earlier) return Clash::fact_earlier;
  return is_dated(period) ? Clash::earlier_than_dated : Clash::earlier;
}

}  // namespace

std::optional<Clash> period_clash(const Evidence& evidence, const KnownFact& known, const Fact& fact,
                                  const Company& company) {
  const Period& said = evidence.period;
  if (said.kind == PeriodKind::earlier || known.period.kind == PeriodKind::earlier)
    return either_earlier(said, known.period);
  if (said.kind == PeriodKind::later)
    return looks_ahead(known.qualifiers) || known.metric->outlook ? Clash::later_outlook : Clash::later;
  if (!is_dated(said)) {
    if (!is_dated(known.period) && known.is_latest) return {};
    const bool is_natural = known.is_latest && fact.origin != Origin::detail &&
                            (said.kind != PeriodKind::trailing || evidence.distant.period);
    return is_natural ? Clash::period_unsaid : Clash::old_period_unsaid;
  }
  if (!is_dated(known.period)) return dated_against_undated(evidence, known, company);
  const Found clash = both_dated(said, known);
  if (!evidence.distant.period || clash == Clash::period_in_part) return clash;
  if (!clash) return Clash::period_far_off;
  // A date in a heading is when something was written or happened, and says nothing of a fiscal period.
  return has_month(said) && known.is_latest && said.year >= known.period.year ? Clash::date_in_heading
                                                                              : clash;
}

}  // namespace rl
