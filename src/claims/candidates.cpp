#include "claims/candidates.hpp"

#include <cmath>

namespace rl {
namespace {

constexpr std::size_t words_nearby = 60;  // in bytes, on either side

}  // namespace

CandidateFinder::CandidateFinder(const BindingInput& input)
    : input_(input), settled_scales_(input.facts.facts.size()) {
  for (FactId id = 0; id < input.facts.facts.size(); ++id) {
    const Fact& fact = input.facts.facts[id];
    if (fact.value && fact.scale && fact.origin == Origin::validated &&
        input.known[id].metric->measure == Measure::total)
      amounts_.emplace(*fact.value * *fact.scale, id);
  }
}

void CandidateFinder::add_candidate(std::vector<Candidate>& candidates, const Reading& reading,
                                    const Evidence& evidence, const Qualifiers& qualifiers, FactId id) const {
  const Fact& fact = input_.facts.facts[id];
  if ((!fact.value && !fact.excluded) || (evidence.company != no_index && evidence.company != fact.company))
    return;
  Candidate& candidate = candidates.emplace_back(
      Candidate{id, fit_of(evidence, qualifiers, input_.known[id], fact, input_.facts)});
  if (fact.value && !fact.excluded && candidate.fit.agreement != Agreement::conflict) {
    candidate.comparison = compare(reading, input_.known[id], fact, input_.facts, settled_scales_[id]);
  }
}

std::vector<Candidate> CandidateFinder::candidates_of(const Reading& reading) const {
  std::vector<Candidate> candidates;
  const Evidence& evidence = reading.evidence;
  for (const Sense& sense : evidence.senses) {
    std::vector<FactId> storage;
    const auto ids = input_.known.within_reach(sense.metric, evidence, storage);
    candidates.reserve(ids.size());
    const Qualifiers qualifiers =
        ids.empty() ? Qualifiers() : effective_qualifiers(evidence, *sense.metric, input_.lexicon);
    const std::size_t count = candidates.size();
    for (const FactId id : ids) add_candidate(candidates, reading, evidence, qualifiers, id);
    if (!sense.loose || evidence.senses.front().loose) continue;
    for (Candidate& candidate : std::span(candidates).subspan(count))
      candidate.fit.lower(Agreement::doubtful, of_basis, "its label is a loose name for the metric");
  }
  const bool is_named = !candidates.empty() && evidence.wording.firmness >= Firmness::fair;
  if (!is_named && reading.quantity.kind != Kind::duration) add_by_loose_words(candidates, reading);
  return candidates;
}

// A key outside the vocabulary may be stated in its own words, in any order: "delivered 15,000 vehicles".
void CandidateFinder::add_by_loose_words(std::vector<Candidate>& candidates, const Reading& reading) const {
  const TextSpan number = reading.quantity.span;
  const TextSpan nearby{std::max(reading.sentence.start, number.start - std::min(number.start, words_nearby)),
                        std::min(reading.sentence.end, number.end + words_nearby * 3 / 4)};
  for (const FactId id : input_.known.named_in(input_.document.text({reading.block, nearby}))) {
    const Fact& fact = input_.facts.facts[id];
    const Kind kind = reading.quantity.kind;
    if ((kind == Kind::percent) != (fact.kind == Kind::percent) ||
        (fact.kind == Kind::money && kind != Kind::money) || fact.excluded)
      continue;
    Evidence evidence = reading.evidence;
    evidence.stranger = {};
    evidence.drop_family("segment");
    const std::size_t count = candidates.size();
    add_candidate(candidates, reading, evidence, evidence.qualifiers, id);
    if (candidates.size() > count) candidates.back().by_loose_words = true;
  }
}

std::optional<Candidate> CandidateFinder::in_other_currency(const Reading& reading) const {
  const Quantity& quantity = reading.quantity;
  const bool has_four_digits = quantity.shown * std::pow(10.0, quantity.decimals) >= 1000;
  if (quantity.currency.empty() || !quantity.has_scale || !has_four_digits ||
      !reading.evidence.senses.empty())
    return std::nullopt;
  const auto found = amounts_.lower_bound(quantity.value() - quantity.step() / 2);
  if (found == amounts_.end() || found->first > quantity.value() + quantity.step() / 2) return std::nullopt;
  const Fact& fact = input_.facts.facts[found->second];
  const Comparison comparison =
      compare(reading, input_.known[found->second], fact, input_.facts, std::nullopt);
  const bool is_about_it = reading.evidence.company == fact.company ||
                           (!reading.evidence.has_entity() && input_.facts.companies.size() == 1);
  if (!comparison.wrong_currency || !is_about_it) return std::nullopt;
  return Candidate{.fact = found->second, .comparison = comparison};
}

}  // namespace rl
