#include <algorithm>
#include <cstdlib>

#include "claims/fit.hpp"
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

Agreement both_dated(const Period& said, const KnownFact& known) {
  const Period& period = known.period;
  if (same_month(said, known.period_end)) return Agreement::same;
  if (said.kind == period.kind) {
    const auto differ = [](int a, int b) { return a != 0 && b != 0 && a != b; };
    if (differ(said.year, period.year) || differ(said.part, period.part) || differ(said.day, period.day))
      return Agreement::conflict;
    if (said.year == period.year && said.part == period.part) return Agreement::same;
    if (!known.is_latest && said.part != 0 && said.part == period.part) return Agreement::loose;
    return known.is_latest && (period.part != 0 || said.part == 0) ? Agreement::inferred
                                                                   : Agreement::doubtful;
  }
  if (end_together(said, period) && known.metric->balance) return Agreement::loose;
  if (has_month(said) || has_month(period)) {
    // A fiscal year may end in any month of the year that names it.
    if (end_together(said, period) || (period.kind == PeriodKind::year && said.year == period.year))
      return Agreement::doubtful;
    return std::abs(said.year - period.year) <= 1 || said.year == 0 ? Agreement::open : Agreement::conflict;
  }
  return said.kind == PeriodKind::year && said.year == period.year ? Agreement::open : Agreement::conflict;
}

bool is_instant(const Metric& metric) { return metric.market || metric.balance || metric.outlook; }

// What the end of the fact's period settles, if anything.
std::optional<Agreement> by_period_end(const Evidence& evidence, const KnownFact& known) {
  const Period& said = evidence.period;
  if (known.period_end.year == 0 || said.year == 0 || known.metric->market) return std::nullopt;
  if (same_month(said, known.period_end) && is_instant(*known.metric)) return Agreement::same;
  const bool has_same_length =
      is_instant(*known.metric) || known.period.kind != PeriodKind::trailing || said.kind == PeriodKind::year;
  if (end_together(said, known.period_end) && has_same_length) return Agreement::loose;
  if (!evidence.distant.period && has_month(said)) return Agreement::open;
  return std::nullopt;
}

// What the age of the number on the day of the analysis settles, if anything.
std::optional<Agreement> by_age(const Evidence& evidence, const Metric& metric, const Company& company) {
  Period said = evidence.period;
  const auto today = company.analysis_date.empty() ? std::nullopt : scan_period(company.analysis_date, 0);
  const bool is_day = said.kind == PeriodKind::day;
  if (today && said.year == 0 && is_day) said.year = today->period.year;
  const Agreement past_quote = evidence.distant.period ? Agreement::loose : Agreement::open;
  if (!today || said.year == 0)
    return metric.market && has_month(said) && said.year == 0 ? std::optional(past_quote) : std::nullopt;
  if (said.year < today->period.year - 1)
    return evidence.distant.period ? Agreement::open : Agreement::conflict;
  const int age = end_ordinal(today->period) - end_ordinal(said);
  if (is_day && age == 0 && metric.market) return Agreement::same;
  if (is_day && age >= 0 && age <= days_a_quote_lasts) return Agreement::loose;
  if (metric.market && has_month(said) && (is_day || std::abs(age) > 31)) return past_quote;
  if (metric.balance && said.kind != PeriodKind::year && age >= 0 && age <= days_a_balance_lasts)
    return Agreement::loose;
  return std::nullopt;
}

Agreement dated_against_undated(const Evidence& evidence, const KnownFact& known, const Company& company) {
  const Period& said = evidence.period;
  const Metric& metric = *known.metric;
  const bool is_trailing = known.period.kind == PeriodKind::trailing;
  // A 52-week high is dated by the day it was set.
  if (has_month(said) ? metric.range != nullptr : metric.outlook) return Agreement::loose;
  if (const auto settled = by_period_end(evidence, known)) return *settled;
  if (const auto settled = by_age(evidence, metric, company)) return *settled;
  if (evidence.distant.period && (metric.market || metric.outlook) && !said.estimate)
    return Agreement::inferred;
  if (is_trailing && !is_instant(metric) && said.kind != PeriodKind::year)
    return evidence.distant.period ? Agreement::doubtful : Agreement::conflict;
  return is_trailing || metric.outlook ? Agreement::open : Agreement::doubtful;
}

}  // namespace

void fit_period(Fit& fit, const Evidence& evidence, const KnownFact& known, const Fact& fact,
                const Company& company) {
  const Period& said = evidence.period;
  const auto lower = [&](Agreement agreement, std::string_view why) { fit.lower(agreement, of_period, why); };
  const Agreement other = evidence.distant.period ? Agreement::doubtful : Agreement::open;
  if (said.kind == PeriodKind::earlier || known.period.kind == PeriodKind::earlier) {
    if (said.kind == known.period.kind) return lower(Agreement::loose, "both are of an earlier period");
    if (said.kind != PeriodKind::earlier)
      return lower(Agreement::open, "the data's figure is of an earlier period");
    return lower(is_dated(known.period) || evidence.distant.period ? other : Agreement::conflict,
                 "it is of an earlier period");
  }
  if (said.kind == PeriodKind::later) {
    return lower(looks_ahead(known.qualifiers) || known.metric->outlook ? Agreement::loose : other,
                 "it is of a later period");
  }
  if (!is_dated(said)) {
    if (!is_dated(known.period) && known.is_latest) return;
    const bool is_natural = known.is_latest && fact.origin != Origin::detail &&
                            (said.kind != PeriodKind::trailing || evidence.distant.period);
    return lower(is_natural ? Agreement::inferred : Agreement::open, "it does not give its period");
  }
  if (!is_dated(known.period)) {
    return lower(dated_against_undated(evidence, known, company),
                 "it is dated, and the data's figure is not");
  }
  const Agreement agreement = both_dated(said, known);
  if (!evidence.distant.period) {
    return lower(agreement, agreement <= Agreement::open ? "the data has it only for other periods"
                                                         : "it gives its period only in part");
  }
  // A date in a heading is when something was written or happened, and says nothing of a fiscal period.
  const Agreement least = has_month(said) && known.is_latest && said.year >= known.period.year
                              ? Agreement::loose
                              : Agreement::doubtful;
  lower(std::clamp(agreement, least, Agreement::inferred), "its period is named only further off");
}

}  // namespace rl
