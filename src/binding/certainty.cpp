#include "binding/certainty.hpp"

#include <algorithm>

namespace rl {

// Each right number nearby takes away one degree of doubt about its setting or its period.
bool is_certainly_named(const Pair& pair) {
  const Candidate& candidate = pair.candidate;
  const Mates& mates = pair.support.section;
  const auto setting = static_cast<int>(clarity_of(pair.reading.evidence.cues.of_setting()));
  return candidate.naming == Naming::firm && label_clarity(pair.reading) == Clarity::plain &&
         pair.fact.origin == Origin::validated &&
         setting + mates.same_company >= static_cast<int>(Clarity::plain) &&
         (candidate.fit.weight == Weight::none ||
          (candidate.fit.weight == Weight::slight && mates.same_period > 0));
}

std::string_view excuse_for(const Pair& pair, std::span<const Pair> all) {
  const Support& support = pair.support;
  const bool is_ambiguous = std::ranges::any_of(all, [&](const Pair& other) {
    const Candidate& rival = other.candidate;
    return rival.naming == Naming::firm && rival.fit.weight <= pair.candidate.fit.weight &&
           !other.fact.excluded && !other.support.likeness.in_sentence &&
           rival.comparison.expected != pair.candidate.comparison.expected;
  });
  if (is_ambiguous && pair.candidate.naming == Naming::firm) return "several facts could be meant";
  if (pair.rivalry.has_named_equal)
    return "it has the value of another period or basis, so its label may be what is wrong";
  if (support.likeness.in_sentence) return "its sentence also gives the data's value";
  if (support.line.same_fact + support.column.same_fact > 0) return "the data's value stands beside it";
  if (support.repeats.is_named_otherwise && significant_digits(pair.reading.quantity.shown) >= 3)
    return "the report gives the same value elsewhere as another figure";
  if (support.section.at_odds > 1 && support.section.anchored == 0 && support.data_stated > 0)
    return neighbours_differ;
  if (pair.candidate.comparison.scale_unchecked && !pair.reading.quantity.has_scale)
    return "it shows no scale";
  return {};
}

bool is_plainly_labelled(const Pair& pair) {
  return pair.candidate.naming == Naming::firm && pair.candidate.fit.weight <= Weight::slight &&
         clarity_of(pair.reading.evidence.cues) >= Clarity::fair && pair.rivalry.as_apt == 0;
}

bool is_certain_mismatch(const Pair& pair, std::span<const Pair> all) {
  return is_certainly_named(pair) && excuse_for(pair, all).empty();
}

std::optional<FactId> fact_for_blank(const BindingInput& input, const Evidence& label) {
  const Sense& sense = label.senses.front();
  if (clarity_of(label.cues.of_label()) < Clarity::plain ||
      clarity_of(label.cues.of_setting()) < Clarity::fair || sense.loose)
    return std::nullopt;
  const Qualifiers qualifiers = effective_qualifiers(label, *sense.metric, input.lexicon);
  for (const FactId id : input.known.of_metric(sense.metric)) {
    const Fact& fact = input.facts.facts[id];
    if (!fact.value || fact.excluded || fact.origin != Origin::validated) continue;
    if (fit_of(label, qualifiers, input.known[id], fact, input.facts).weight == Weight::none) return id;
  }
  return std::nullopt;
}

}  // namespace rl
