#include "binding/decision.hpp"

#include <algorithm>

#include "binding/clarity.hpp"

namespace rl {
namespace {

// How far below the threshold the model must put a mismatch that is certain by rule, to overrule that.
constexpr Score veto_margin = 3000;

Clarity label_clarity(const Reading& reading) { return clarity_of(reading.evidence.cues.of_label()); }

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

// Why a number that differs from the fact that it names may be right all the same; empty if nothing says so.
std::string_view excuse_for(const Pair& pair, std::span<const Pair> all) {
  const Support& support = pair.support;
  const bool is_ambiguous = std::ranges::any_of(all, [&](const Pair& other) {
    const Candidate& rival = other.candidate;
    return rival.naming == Naming::firm && rival.fit.weight <= pair.candidate.fit.weight &&
           !other.fact.excluded && rival.comparison.expected != pair.candidate.comparison.expected;
  });
  if (is_ambiguous && pair.candidate.naming == Naming::firm) return "several facts could be meant";
  if (pair.rivalry.has_named_equal)
    return "it has the value of another period or basis, so its label may be what is wrong";
  if (support.likeness.in_sentence) return "its sentence also gives the data's value";
  if (support.line.same_fact + support.column.same_fact > 0) return "the data's value stands beside it";
  if (support.repeats.is_named_otherwise && significant_digits(pair.reading.quantity.shown) >= 3)
    return "the report gives the same value elsewhere as another figure";
  if (support.section.at_odds > 1 && support.section.anchored == 0)
    return "the numbers around it differ from the data too, so they may be about something else";
  if (pair.candidate.comparison.scale_unchecked && !pair.reading.quantity.has_scale)
    return "it shows no scale";
  return {};
}

std::string_view clash_of(const Candidate& candidate) {
  return candidate.fit.weight == Weight::none ? std::string_view() : reason_for(candidate.fit.heaviest);
}

Decision tie_to(const Pair& pair) {
  return {.tick = pair.candidate.comparison.is_exact ? Tick::tied : Tick::close,
          .candidate = &pair.candidate,
          .is_certain = is_certainly_named(pair)};
}

Decision question(const Pair& pair, std::span<const Pair> all) {
  const std::string_view excuse = pair.fact.excluded ? std::string_view() : excuse_for(pair, all);
  const bool is_certain = excuse.empty() && is_certainly_named(pair);
  return {.tick = Tick::wrong,
          .candidate = &pair.candidate,
          .is_certain = is_certain,
          .doubt = excuse.empty() && !is_certain ? clash_of(pair.candidate) : excuse};
}

// It has no value to compare, so the words alone decide.
bool states_excluded(const Pair& pair, std::span<const Pair> all) {
  const Weight weight = pair.candidate.fit.weight;
  if (!pair.fact.excluded || weight > Weight::mild || label_clarity(pair.reading) < Clarity::fair ||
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

Score question_score(const Pair& pair, std::span<const Pair> all, const Model& model) {
  const Features features = features_of(pair);
  Score score = model.question.score(features);
  if (!is_plainly_labelled(pair)) return score;
  if (score < model.questioned_from) score = std::max(score, model.question.score(at_small_gap(features)));
  return score + (is_certain_mismatch(pair, all) ? veto_margin : 0);
}

struct Best {
  const Pair* pair = nullptr;
  Score score = INT32_MIN;

  void offer(const Pair& other, Score other_score) {
    if (other_score <= score) return;
    pair = &other;
    score = other_score;
  }
};

Decision left_open(std::span<const Pair> pairs) {
  for (const Pair& pair : pairs) {
    if (pair.candidate.naming == Naming::none) continue;
    const std::string_view clash = clash_of(pair.candidate);
    return {.candidate = &pair.candidate,
            .doubt = pair.candidate.fit.weight > Weight::mild
                         ? clash
                         : "too little says that it is the data's figure"};
  }
  return {};
}

}  // namespace

bool is_plainly_labelled(const Pair& pair) {
  return pair.candidate.naming == Naming::firm && pair.candidate.fit.weight <= Weight::slight &&
         clarity_of(pair.reading.evidence.cues) >= Clarity::fair && pair.rivalry.as_apt == 0;
}

bool is_certain_mismatch(const Pair& pair, std::span<const Pair> all) {
  return is_certainly_named(pair) && excuse_for(pair, all).empty();
}

Decision decide(const Pairing& pairing, std::size_t index, const Model& model) {
  const Number& number = pairing.number(index);
  const std::vector<Pair> pairs = pairing.pairs_of(index);
  for (const Pair& pair : pairs) {
    if (states_excluded(pair, pairs)) return question(pair, pairs);
  }
  if (number.is_plain_tie) return tie_to(pairs[number.anchor]);

  Best equal;
  Best unequal;
  for (const Pair& pair : pairs) {
    if (is_in_wrong_currency(pair)) return question(pair, pairs);
    if (pair.fact.excluded || pair.candidate.comparison.wrong_currency) continue;
    if (pair.candidate.is_equal()) {
      equal.offer(pair, model.tie.score(features_of(pair)));
    } else {
      unequal.offer(pair, question_score(pair, pairs, model));
    }
  }
  if (unequal.score >= model.questioned_from && unequal.score > equal.score)
    return question(*unequal.pair, pairs);
  // A number that is more likely another fact gone wrong is not ticked, though it is not questioned either.
  if (equal.pair == nullptr || unequal.score > equal.score) return left_open(pairs);
  if (equal.score >= model.tied_from) return tie_to(*equal.pair);
  if (equal.score >= model.traced_from && equal.pair->candidate.comparison.is_exact)
    return {.tick = Tick::traced, .candidate = &equal.pair->candidate};
  return left_open(pairs);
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
