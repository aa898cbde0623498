#include "claims/fit.hpp"

#include <algorithm>
#include <cstdlib>

#include "quantity/scan_period.hpp"

namespace rl {
namespace {

constexpr int days_a_quote_lasts = 6;

bool has(const Qualifiers& qualifiers, const Qualifier* qualifier) {
  return std::ranges::find(qualifiers, qualifier) != qualifiers.end();
}

const Qualifier* of_family(const Qualifiers& qualifiers, std::string_view family) {
  const auto found = std::ranges::find(qualifiers, family, &Qualifier::family);
  return found == qualifiers.end() ? nullptr : *found;
}

bool looks_ahead(const Qualifiers& qualifiers) {
  const Qualifier* outlook = of_family(qualifiers, "outlook");
  return outlook != nullptr && !outlook->usual;
}

void fit_entity(Fit& fit, const Evidence& evidence, const Fact& fact, const Facts& facts) {
  if (evidence.company != no_index) {
    if (evidence.company != fact.company) fit.lower(Agreement::conflict, "it is about another company");
  } else if (!evidence.stranger.empty()) {
    fit.lower(Agreement::open, "it seems to be about another company or a part of the business");
  } else if (facts.companies.size() > 1) {
    fit.lower(Agreement::open, "nothing says which company it is about");
  }
}

void fit_stance(Fit& fit, const Evidence& evidence, const KnownFact& known) {
  if (evidence.scenario != known.scenario) {
    const bool could_be_today = known.scenario.empty() && !known.metric->outlook;
    fit.lower(could_be_today || evidence.scenario.empty() ? Agreement::open : Agreement::conflict,
              "it belongs to another scenario than the data's figure");
  }
  switch (evidence.stance) {
    case Stance::level:
    case Stance::scenario:
    case Stance::range:
      return;
    case Stance::change:
      return fit.lower(Agreement::conflict, "it is a change, not a level");
    case Stance::share:
      return fit.lower(Agreement::open, "it is a share of something");
    case Stance::threshold:
      return fit.lower(Agreement::open, "it is a threshold or a condition");
    case Stance::operand:
      return fit.lower(Agreement::open, "it is an assumption");
    case Stance::forecast:
      const bool is_dated_outlook =
          looks_ahead(known.qualifiers) && is_dated(evidence.period) && is_dated(known.period);
      return fit.lower(is_dated_outlook || known.metric->outlook ? Agreement::loose : Agreement::open,
                       "it is a forecast");
  }
}

void fit_qualifiers(Fit& fit, const Evidence& evidence, const Qualifiers& stated, const KnownFact& known) {
  for (const Qualifier* qualifier : stated) {
    if (qualifier->usual || has(known.qualifiers, qualifier)) continue;
    const Qualifier* other = of_family(known.qualifiers, qualifier->family);
    if (other != nullptr && !other->usual && (qualifier->key == "forward" || other->key == "forward")) {
      fit.lower(Agreement::loose, "it may be another estimate than the data's");
    } else {
      fit.lower(
          qualifier->key == "forward" && evidence.period.estimate ? Agreement::open : Agreement::conflict,
          "the data has it only on another basis");
    }
  }
  for (const Qualifier* qualifier : known.qualifiers) {
    if (qualifier->usual || has(stated, qualifier)) continue;
    const Qualifier* other = qualifier->is_segment() ? nullptr : of_family(stated, qualifier->family);
    const bool is_forecast =
        qualifier->family == "outlook" && evidence.stance == Stance::forecast && !known.metric->outlook;
    if (other != nullptr) {
      if (other->usual) fit.lower(Agreement::conflict, "the data has it only on another basis");
    } else if (qualifier->family == "growth") {
      fit.lower(Agreement::conflict, "the data has only its growth");
    } else if (has(evidence.hints, qualifier) || is_forecast) {
      fit.lower(Agreement::loose, "its basis is named only further off");
    } else {
      fit.lower(Agreement::open, "it does not name the basis of the data's figure");
    }
  }
}

bool same_month(const Period& a, const Period& b) {
  const auto has_month = [](const Period& period) {
    return period.kind == PeriodKind::day || period.kind == PeriodKind::month;
  };
  return has_month(a) && has_month(b) && a.year == b.year && a.part == b.part;
}

Agreement both_dated(const Period& said, const KnownFact& known) {
  const Period& period = known.period;
  if (same_month(said, known.period_end)) return Agreement::same;
  if (said.kind == period.kind) {
    const auto differ = [](int a, int b) { return a != 0 && b != 0 && a != b; };
    if (differ(said.year, period.year) || differ(said.part, period.part) || differ(said.day, period.day))
      return Agreement::conflict;
    if (said.year == period.year && said.part == period.part) return Agreement::same;
    const bool may_be_calendar = period.part == 0 && said.part != 0;
    return known.is_latest && !may_be_calendar ? Agreement::loose : Agreement::open;
  }
  if (said.year != period.year && said.year != 0) return Agreement::conflict;
  const bool closes_period = said.year != 0 && std::abs(end_ordinal(said) - end_ordinal(period)) < 4;
  if (closes_period && known.metric->balance) return Agreement::loose;
  const bool is_date = said.kind == PeriodKind::day || said.kind == PeriodKind::month;
  return is_date || said.kind == PeriodKind::year ? Agreement::open : Agreement::conflict;
}

Agreement dated_against_undated(const Evidence& evidence, const KnownFact& known, const Company& company) {
  const Period& said = evidence.period;
  const Metric& metric = *known.metric;
  const auto today = company.analysis_date.empty() ? std::nullopt : scan_period(company.analysis_date, 0);
  const bool is_instant = metric.market || metric.balance || metric.outlook;
  if (same_month(said, known.period_end) && is_instant) return Agreement::same;
  if (said.year != 0 && today && said.year < today->period.year - 1) return Agreement::conflict;
  if (said.kind == PeriodKind::day && today && is_instant) {
    const int age = end_ordinal(today->period) - end_ordinal(said);
    if (age >= 0 && age <= days_a_quote_lasts) return Agreement::loose;
  }
  if (evidence.period_carried && (metric.market || metric.outlook) && !said.estimate) return Agreement::loose;
  const bool is_part_of_year = said.kind != PeriodKind::year && !is_instant;
  if (known.period.kind == PeriodKind::trailing && is_part_of_year)
    return evidence.period_carried ? Agreement::open : Agreement::conflict;
  if (known.period.kind == PeriodKind::trailing || (metric.market && !looks_ahead(known.qualifiers)))
    return Agreement::open;
  return Agreement::last_resort;
}

void fit_period(Fit& fit, const Evidence& evidence, const KnownFact& known, const Fact& fact,
                const Facts& facts) {
  const Period& said = evidence.period;
  const bool fact_is_dated = is_dated(known.period);
  if (said.kind == PeriodKind::earlier || known.period.kind == PeriodKind::earlier) {
    if (said.kind == known.period.kind) return fit.lower(Agreement::loose, "both are of an earlier period");
    return fit.lower(fact_is_dated || evidence.period_carried ? Agreement::open : Agreement::conflict,
                     "it is of an earlier period");
  }
  if (said.kind == PeriodKind::later) {
    const bool is_ahead = looks_ahead(known.qualifiers) || known.metric->outlook;
    return fit.lower(is_ahead ? Agreement::loose : Agreement::open, "it is of a later period");
  }
  if (!is_dated(said)) {
    if (!fact_is_dated) return;
    const bool is_natural =
        known.is_latest && fact.origin != Origin::detail && said.kind != PeriodKind::trailing;
    return fit.lower(is_natural ? Agreement::loose : Agreement::open, "it does not give its period");
  }
  if (!fact_is_dated) {
    return fit.lower(dated_against_undated(evidence, known, facts.companies[fact.company]),
                     "it is of another period than the data's figure, or may be");
  }
  const Agreement agreement = both_dated(said, known);
  if (evidence.period_carried)
    return fit.lower(std::clamp(agreement, Agreement::open, Agreement::loose),
                     "its period is named only further off");
  fit.lower(agreement, agreement == Agreement::conflict ? "the data has it only for other periods"
                                                        : "it gives its period only in part");
}

}  // namespace

Fit fit_of(const Evidence& evidence, const Qualifiers& qualifiers, const KnownFact& known, const Fact& fact,
           const Facts& facts) {
  Fit fit;
  fit_entity(fit, evidence, fact, facts);
  fit_period(fit, evidence, known, fact, facts);
  fit_qualifiers(fit, evidence, qualifiers, known);
  fit_stance(fit, evidence, known);
  return fit;
}

}  // namespace rl
