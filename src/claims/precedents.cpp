#include "claims/precedents.hpp"

#include <algorithm>

#include "quantity/scan_period.hpp"

namespace rl {

Precedents::Precedents(const BindingInput& input, std::span<const Reading> readings)
    : input_(input), is_stated_(input.facts.facts.size()) {
  for (FactId id = 0; id < input.facts.facts.size(); ++id) {
    const KnownFact& known = input.known[id];
    if (known.period.kind == PeriodKind::year && !looks_ahead(known.qualifiers))
      latest_year_in_data_ = std::max(latest_year_in_data_, known.period.year);
  }
  for (const Reading& reading : readings) {
    const Evidence& evidence = reading.evidence;
    if (evidence.senses.empty() || !dates_itself(evidence) || evidence.period.estimate ||
        evidence.stance != Stance::level)
      continue;
    int& latest = latest_periods_[evidence.senses.front().metric];
    latest = std::max(latest, end_ordinal(evidence.period));
  }
}

Precedents::Usage Precedents::usage_of(const Evidence& evidence, const Metric* metric) {
  Qualifiers qualifiers = evidence.qualifiers;
  std::ranges::sort(qualifiers);
  const bool is_vague = evidence.distant.period && (metric->market || !is_dated(evidence.period));
  const Period period = is_vague || evidence.period.kind == PeriodKind::current ? Period{} : evidence.period;
  return {metric, std::move(qualifiers), evidence.company, period.kind, period.year, period.part};
}

void Precedents::add_verified(const Reading& reading, const Candidate& candidate) {
  const Evidence& evidence = reading.evidence;
  const Metric* metric = input_.known[candidate.fact].metric;
  is_stated_[candidate.fact] = true;
  if (candidate.fit.agreement != Agreement::doubtful || candidate.by_loose_words || metric->outlook) return;
  const bool is_bare_word = evidence.senses.front().loose && evidence.qualifiers.empty();
  if (evidence.wording.firmness >= Firmness::fair && !is_bare_word && evidence.stranger.empty())
    usages_.emplace(usage_of(evidence, metric), candidate.fact);
}

bool Precedents::is_latest_in_report(const Reading& reading, const Metric* metric) const {
  const auto latest = latest_periods_.find(metric);
  return latest == latest_periods_.end() || end_ordinal(reading.evidence.period) >= latest->second;
}

bool Precedents::overcomes_doubts(const Candidate& candidate, const Reading& reading,
                                  const Neighbours& neighbours) const {
  const Evidence& evidence = reading.evidence;
  const KnownFact& known = input_.known[candidate.fact];
  const unsigned doubts = candidate.fit.doubts;
  const bool dates_undated_fact = (doubts & of_period) != 0 && !is_dated(known.period) &&
                                  is_dated(evidence.period) && !evidence.distant.period;
  if (dates_undated_fact && (!is_latest_in_report(reading, known.metric) ||
                             (is_stated_[candidate.fact] && !known.metric->market && !known.metric->balance &&
                              evidence.period.kind != PeriodKind::year)))
    return false;
  const bool is_usual_name = evidence.stranger.empty() && evidence.headings.empty() &&
                             usages_.contains({usage_of(evidence, known.metric), candidate.fact});
  const unsigned left = is_usual_name ? doubts & (of_scenario | of_stance) : doubts;
  if (left == 0) return true;
  const std::size_t witnesses_needed = (left & of_subject) != 0 ? 2 : 1;
  if (neighbours.count_vouching(reading, candidate.fact, left) >= witnesses_needed &&
      !neighbours.has_twin(reading, candidate.fact))
    return true;
  const Fact& fact = input_.facts.facts[candidate.fact];
  if (is_stated_[candidate.fact] || (doubts != of_period && doubts != of_basis) ||
      fact.origin != Origin::validated)
    return false;
  if (doubts == of_basis)
    return known.metric->measure != Measure::multiple && known.metric->measure != Measure::per_share;
  // The data may date other facts, and so show that this period is past.
  if (evidence.period.year < latest_year_in_data_ || evidence.period.year == 0) return false;
  return !is_dated(known.period) && is_dated(evidence.period) &&
         (dates_undated_fact || is_latest_in_report(reading, known.metric));
}

}  // namespace rl
