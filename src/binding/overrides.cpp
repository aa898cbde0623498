#include "binding/overrides.hpp"

#include <algorithm>

#include "binding/certainty.hpp"

namespace rl {
namespace {

// "FCF yield spread".
bool is_named_as_difference(const Pair& pair) {
  return pair.candidate.fit.has(Clash::change) && !pair.known.is_own && !pair.known.is_growth() &&
         (pair.number.nearby.in_headers & roles_of(Role::change)) != 0 &&
         pair.reading.quantity.sign != Sign::none;
}

// "Market cap / revenue | 2.41".
bool is_named_as_quotient(const Pair& pair) {
  const Reading& reading = pair.reading;
  return pair.known.metric->measure == Measure::total && reading.quantity.kind != Kind::money &&
         !reading.quantity.has_scale && (pair.number.nearby.in_headers & roles_of(Role::slash)) != 0 &&
         !reading.evidence.cues.has(Cue::several_labels) && pair.candidate.overlap.of_other_keys > 0;
}

// "1.0x EBITDA" is the debt, where the enterprise value is 14.5x.
bool is_another_sense(const Pair& pair) {
  constexpr double widest_error = 5;
  const Evidence& evidence = pair.reading.evidence;
  const double expected = pair.candidate.comparison.expected;
  return evidence.senses.size() > 1 && evidence.senses.front().loose &&
         pair.reading.quantity.kind == Kind::multiple &&
         factor_between(pair.reading.quantity.value(), expected) > widest_error &&
         !is_slip_of_scale(pair.reading.quantity, expected);
}

// It is not tied to another period or a prior value while the data has the one that it names.
bool is_of_another_period(const Pair& pair) {
  const Candidate& own = pair.candidate;
  return own.naming == Naming::firm && own.fit.of(Aspect::period) >= Weight::grave &&
         pair.reading.own_label && label_clarity(pair.reading) == Clarity::plain &&
         std::ranges::any_of(pair.number.candidates, [](const Candidate& rival) {
           return rival.naming == Naming::firm && rival.fit.weight == Weight::none && !rival.is_equal();
         });
}

}  // namespace

bool states_excluded(const Pair& pair, std::span<const Pair> all) {
  const Weight weight = pair.candidate.fit.weight;
  if (!pair.fact.excluded || pair.support.is_history || pair.support.is_of_other_company ||
      weight > Weight::mild || label_clarity(pair.reading) < Clarity::fair ||
      clarity_of(pair.reading.evidence.cues) == Clarity::obscure)
    return false;
  return std::ranges::none_of(all, [&](const Pair& other) {
    const Candidate& rival = other.candidate;
    if (other.fact.excluded || rival.naming == Naming::none) return false;
    return rival.fit.weight < weight ||
           (rival.is_equal() && rival.fit.weight != Weight::none && rival.fit.weight < Weight::fatal);
  });
}

// A large amount with a fact's very digits is that fact, though it has no label.
bool is_in_wrong_currency(const Pair& pair) {
  const Candidate& candidate = pair.candidate;
  if (!candidate.comparison.wrong_currency || pair.rivalry.equals > 0) return false;
  if (candidate.naming == Naming::firm) return candidate.fit.weight <= Weight::mild;
  const Quantity& quantity = pair.reading.quantity;
  return candidate.comparison.is_exact && quantity.has_scale && digits_shown(quantity) >= 4 &&
         pair.reading.evidence.senses.empty() && candidate.fit.of(Aspect::subject) == Weight::none;
}

bool is_stale(const Pair& pair) {
  const Candidate& own = pair.candidate;
  if (own.naming != Naming::firm || own.is_equal() || own.fit.weight > Weight::mild ||
      !pair.reading.own_label || label_clarity(pair.reading) != Clarity::plain ||
      pair.support.likeness.mentions == 0 || pair.support.likeness.in_sentence)
    return false;
  return std::ranges::any_of(pair.number.candidates, [](const Candidate& prior) {
    return prior.naming == Naming::firm && prior.comparison.is_exact && prior.fit.has(Clash::fact_earlier);
  });
}

std::string_view reason_to_set_aside(const Pair& pair) {
  const Support& support = pair.support;
  const Fit& fit = pair.candidate.fit;
  if (support.is_history) return "it stands in an older entry";
  if (support.is_of_other_company) return "its section is about another company";
  if (support.section.displaced > 1 + 3 * support.section.anchored) return neighbours_differ;
  if (fit.has(Clash::other_scenario) &&
      (!pair.known.scenario.empty() || pair.reading.evidence.scenario != "base") &&
      !pair.reading.evidence.distant.scenario)
    return reason_for(Clash::other_scenario);
  if (is_named_as_difference(pair)) return reason_for(Clash::change);
  if (is_another_sense(pair) || is_named_as_quotient(pair)) return reason_for(Clash::loose_name);
  const bool is_a_peers = fit.has(Clash::other_subject) && pair.candidate.overlap.is_interrupted &&
                          (pair.number.nearby.on_left & roles_of(Role::peer)) != 0;
  return is_a_peers ? reason_for(Clash::other_subject) : std::string_view();
}

bool is_scored(const Pair& pair) {
  if (pair.fact.excluded || pair.candidate.comparison.wrong_currency) return false;
  if (pair.candidate.is_equal()) return !is_of_another_period(pair);
  return reason_to_set_aside(pair).empty();
}

}  // namespace rl
