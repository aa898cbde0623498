#include "claims/fit.hpp"

#include <algorithm>

namespace rl {
namespace {

constexpr std::string_view other_basis = "the data has it only on another basis";

bool has(const Qualifiers& qualifiers, const Qualifier* qualifier) {
  return std::ranges::find(qualifiers, qualifier) != qualifiers.end();
}

const Qualifier* of_family(const Qualifiers& qualifiers, std::string_view family) {
  const auto found = std::ranges::find(qualifiers, family, &Qualifier::family);
  return found == qualifiers.end() ? nullptr : *found;
}

bool share_a_segment(const Qualifiers& a, const Qualifiers& b) {
  return std::ranges::any_of(
      a, [&](const Qualifier* qualifier) { return qualifier->is_segment() && has(b, qualifier); });
}

void fit_entity(Fit& fit, const Evidence& evidence, const Fact& fact, const Facts& facts) {
  if (evidence.company != no_index) {
    if (evidence.company != fact.company)
      fit.lower(Agreement::conflict, of_subject, "it is about another company");
  } else if (facts.companies.size() > 1) {
    fit.lower(Agreement::open, of_subject, "nothing says that it is about one of the data's companies");
  } else if (!evidence.stranger.empty()) {
    fit.lower(evidence.distant.entity ? Agreement::doubtful : Agreement::open, of_subject,
              "it seems to be about another company or a part of the business");
  }
}

// A period that has been reported is the same in every scenario and under every assumption.
bool is_reported(const Evidence& evidence, const KnownFact& known) {
  return dates_itself(evidence) && evidence.period.year != 0 && evidence.period == known.period &&
         !known.period.estimate && !looks_ahead(known.qualifiers);
}

void fit_scenario(Fit& fit, const Evidence& evidence, const KnownFact& known, const Fact& fact) {
  if (evidence.scenario == known.scenario) return;
  const bool is_base = evidence.scenario.empty() ? known.scenario == "base"
                                                 : evidence.scenario == "base" && known.scenario.empty();
  if (is_base && known.metric->outlook && fact.origin == Origin::validated &&
      !looks_ahead(known.qualifiers)) {
    return fit.lower(Agreement::loose, of_scenario, "only one of the two names the base case");
  }
  if (known.scenario.empty() && is_reported(evidence, known))
    return fit.lower(Agreement::loose, of_scenario, "it stands in a scenario");
  if (evidence.scenario.empty()) return fit.lower(Agreement::open, of_scenario, "it names no scenario");
  Agreement agreement = evidence.distant.scenario ? Agreement::doubtful : Agreement::open;
  if (!known.scenario.empty() || known.metric->outlook) agreement = Agreement::conflict;
  fit.lower(agreement, of_scenario, "it belongs to a scenario");
}

void fit_stance(Fit& fit, const Evidence& evidence, const KnownFact& known) {
  Agreement other = evidence.distant.stance ? Agreement::doubtful : Agreement::open;
  if (evidence.distant.stance && evidence.stance != Stance::forecast && is_reported(evidence, known))
    other = Agreement::loose;
  switch (evidence.stance) {
    case Stance::level:
    case Stance::scenario:
    case Stance::range:
      return;
    case Stance::change:
      return fit.lower(Agreement::conflict, of_stance, "it is a change, not a level");
    case Stance::share:
      return fit.lower(Agreement::open, of_stance, "it is a share of something");
    case Stance::threshold:
      return fit.lower(other, of_stance, "it is a threshold or a condition");
    case Stance::operand:
      return fit.lower(other, of_stance, "it is an assumption");
    case Stance::forecast:
      const bool is_dated_outlook =
          looks_ahead(known.qualifiers) && is_dated(evidence.period) && is_dated(known.period);
      return fit.lower(is_dated_outlook || known.metric->outlook ? Agreement::loose : other, of_stance,
                       "it is a forecast");
  }
}

// What the number says that the fact does not.
void fit_stated(Fit& fit, const Evidence& evidence, const Qualifiers& stated, const KnownFact& known,
                bool is_excluded) {
  for (const Qualifier* qualifier : stated) {
    if (qualifier->usual || has(known.qualifiers, qualifier)) continue;
    if (is_excluded && evidence.stance == Stance::range && qualifier->family == "statistic") continue;
    const Qualifier* other = of_family(known.qualifiers, qualifier->family);
    if (other != nullptr && !other->usual && (qualifier->key == "forward" || other->key == "forward")) {
      fit.lower(other->key == "guidance" ? Agreement::doubtful : Agreement::loose, of_subject,
                "it may be another estimate than the data's");
    } else if ((qualifier->is_segment() && share_a_segment(stated, known.qualifiers)) ||
               (qualifier->family == "part" && of_family(known.qualifiers, "segment") != nullptr)) {
      fit.lower(Agreement::doubtful, of_basis, "it may be about a part of the data's figure");
    } else {
      fit.lower(
          qualifier->key == "forward" && evidence.period.estimate ? Agreement::doubtful : Agreement::conflict,
          of_basis, other_basis);
    }
  }
}

// What a heading, a note or an opening phrase says that the fact does not.
void fit_headings(Fit& fit, const Evidence& evidence, const Qualifiers& stated, const KnownFact& known) {
  for (const Qualifier* qualifier : evidence.headings) {
    const bool is_met = qualifier->is_segment() || qualifier->family == "part"
                            ? share_a_segment(evidence.headings, known.qualifiers) ||
                                  share_a_segment(stated, known.qualifiers)
                            : of_family(known.qualifiers, qualifier->family) != nullptr ||
                                  of_family(stated, qualifier->family) != nullptr;
    const bool is_unaffected =
        qualifier->family == "horizon" || qualifier->family == "surprise" || qualifier->family == "per" ||
        known.metric->outlook || evidence.is_present() ||
        (qualifier->family == "outlook" && is_dated(evidence.period) && !evidence.distant.period);
    if (is_met || is_unaffected) continue;
    const bool is_quote = known.metric->market && known.metric->measure != Measure::multiple;
    fit.lower(is_quote ? Agreement::loose : Agreement::doubtful,
              qualifier->is_segment() ? of_subject : of_stance,
              "a heading above it names another basis or a part of the business");
  }
}

// What the fact says that the number does not.
void fit_unstated(Fit& fit, const Evidence& evidence, const Qualifiers& stated, const KnownFact& known) {
  for (const Qualifier* qualifier : known.qualifiers) {
    if (qualifier->usual || has(stated, qualifier)) continue;
    const Qualifier* other = qualifier->is_segment() ? nullptr : of_family(stated, qualifier->family);
    const bool is_outlook = qualifier->family == "outlook" && !known.metric->outlook;
    const bool is_hinted = has(evidence.hints, qualifier) || has(evidence.headings, qualifier) ||
                           (qualifier->is_segment() && share_a_segment(stated, known.qualifiers));
    if (other != nullptr) {
      if (other->usual) fit.lower(Agreement::conflict, of_basis, other_basis);
    } else if (qualifier->family == "growth" ||
               (is_outlook && evidence.period.kind == PeriodKind::trailing && !evidence.distant.period)) {
      fit.lower(Agreement::conflict, of_basis, other_basis);
    } else if (is_hinted ||
               (is_outlook && (evidence.stance == Stance::forecast ||
                               (dates_itself(evidence) && evidence.period.year == known.period.year &&
                                qualifier->key == "guidance")))) {
      fit.lower(Agreement::loose, of_basis, "its basis is named only further off");
    } else {
      // A plain "revenue" or "target" is seldom a segment's or the analysts'.
      const bool is_apart = qualifier->is_segment() || known.metric->outlook;
      fit.lower(Agreement::doubtful, is_apart ? of_subject : of_basis,
                "it does not name the basis of the data's figure");
    }
  }
}

}  // namespace

bool looks_ahead(const Qualifiers& qualifiers) {
  const Qualifier* outlook = of_family(qualifiers, "outlook");
  return outlook != nullptr && !outlook->usual;
}

Fit fit_of(const Evidence& evidence, const Qualifiers& qualifiers, const KnownFact& known, const Fact& fact,
           const Facts& facts) {
  Fit fit;
  fit_entity(fit, evidence, fact, facts);
  fit_period(fit, evidence, known, fact, facts.companies[fact.company]);
  fit_stated(fit, evidence, qualifiers, known, fact.excluded);
  fit_headings(fit, evidence, qualifiers, known);
  fit_unstated(fit, evidence, qualifiers, known);
  fit_scenario(fit, evidence, known, fact);
  fit_stance(fit, evidence, known);
  return fit;
}

}  // namespace rl
