#include "binding/decision.hpp"

#include <algorithm>

#include "binding/certainty.hpp"
#include "binding/clarity.hpp"
#include "binding/overrides.hpp"
#include "binding/short_notes.hpp"
#include "binding/tracing.hpp"

namespace rl {
namespace {

// How far below the threshold the model must put a mismatch that is certain by rule, to overrule that.
constexpr Score veto_margin = 3000;
// A fact seldom goes wrong in two ways, so a second value that claims it must be this far above the
// threshold.
constexpr Score second_value_margin = 3000;
constexpr double same_value = 1.03;
constexpr Score no_score = INT32_MIN;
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

Score score_for_questioning(const Pair& pair, std::span<const Pair> all, const Model& model) {
  const Features features = features_of(pair);
  Score score = model.question_score(features);
  if (!is_plainly_labelled(pair)) return score;
  if (score < model.questioned_from) score = std::max(score, model.question_score(at_small_gap(features)));
  return score + (is_certain_mismatch(pair, all) ? veto_margin : 0);
}

struct Best {
  const Pair* pair = nullptr;
  Score score = no_score;

  void offer(const Pair& other, Score other_score) {
    if (other_score <= score) return;
    pair = &other;
    score = other_score;
  }
};

Decision left_open(std::span<const Pair> pairs) {
  for (const Pair& pair : pairs) {
    if (pair.candidate.naming == Naming::none) continue;
    if (const std::string_view reason = reason_to_set_aside(pair); !reason.empty())
      return {.candidate = &pair.candidate, .doubt = reason};
    const std::string_view clash = clash_of(pair.candidate);
    return {.candidate = &pair.candidate,
            .doubt = pair.candidate.fit.weight > Weight::mild
                         ? clash
                         : "too little says that it is the data's figure"};
  }
  return {};
}

// What a number is if it is questioned, and what if it is not.
struct Options {
  Decision questioned;
  Score score = no_score;  // how far above the threshold that is, if it is
  Decision otherwise;
  bool may_be_another_fact = false;
};

Options options_of(std::span<const Pair> pairs, const Judge& judge, bool is_short) {
  const Number& number = pairs.front().number;
  for (const Pair& pair : pairs) {
    if (states_excluded(pair, pairs)) return {.otherwise = question(pair, pairs)};
  }
  if (number.is_plain_tie) return {.otherwise = tie_to(pairs[number.anchor])};

  if (const Pair* named = is_short && !judge.is_data_doubted ? named_by_words_alone(pairs) : nullptr)
    return {.otherwise = question(*named, pairs)};

  const Model& model = judge.model == nullptr ? Model::built_in() : *judge.model;
  const Score threshold = model.questioned_from;
  Best equal;
  Best unequal;
  for (const Pair& pair : pairs) {
    if (is_in_wrong_currency(pair)) return {.otherwise = question(pair, pairs)};
    if (!is_scored(pair)) continue;
    if (is_stale(pair)) return {.otherwise = question(pair, pairs)};
    if (pair.candidate.is_equal()) {
      equal.offer(pair, model.tie_score(features_of(pair)));
    } else if (!is_short) {
      unequal.offer(pair, score_for_questioning(pair, pairs, model));
    }
  }
  // A number that is more likely another fact gone wrong is not ticked, even if it is not questioned.
  if (unequal.score > equal.score && unequal.score >= threshold)
    return {question(*unequal.pair, pairs), unequal.score - threshold, left_open(pairs),
            equal.score >= model.tied_from};
  if (equal.pair == nullptr || unequal.score > equal.score) return {.otherwise = left_open(pairs)};
  if (equal.score >= model.tied_from) return {.otherwise = tie_to(*equal.pair)};
  if (equal.score >= model.traced_from && is_traceable(*equal.pair, pairs))
    return {.otherwise = {.tick = Tick::traced, .candidate = &equal.pair->candidate}};
  return {.otherwise = left_open(pairs)};
}

}  // namespace

std::vector<Decision> decide(const Pairing& pairing, const Judge& judge) {
  const bool is_short = is_short_note(pairing);
  std::vector<Options> numbers(pairing.size());
  std::unordered_map<FactId, std::size_t> strongest;  // of the numbers that differ from each
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    if (pairing.number(index).candidates.empty()) continue;
    const Options& options = numbers[index] = options_of(pairing.pairs_of(index), judge, is_short);
    if (options.score == no_score) continue;
    std::size_t& holder = strongest.try_emplace(options.questioned.candidate->fact, index).first->second;
    if (options.score > numbers[holder].score) holder = index;
  }
  std::vector<Decision> decisions;
  decisions.reserve(numbers.size());
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const Options& options = numbers[index];
    bool is_questioned = options.score != no_score;
    if (is_questioned) {
      const auto value = [&](std::size_t number) { return pairing.number(number).reading->quantity.value(); };
      const std::size_t holder = strongest[options.questioned.candidate->fact];
      const bool is_repeat =
          factor_between(value(holder), value(index)) < same_value && !options.may_be_another_fact;
      is_questioned = holder == index || is_repeat || options.score >= second_value_margin;
    }
    decisions.push_back(is_questioned ? options.questioned : options.otherwise);
  }
  return decisions;
}

std::vector<std::string> features_behind(const Decision& decision, const Pairing& pairing, std::size_t index,
                                         const Model* model) {
  const std::vector<Pair> pairs = pairing.pairs_of(index);
  if (pairs.empty()) return cue_names(pairing.number(index).reading->evidence.cues);
  const Pair& pair = decision.candidate == nullptr
                         ? pairs.front()
                         : pairs[static_cast<std::size_t>(decision.candidate - &pairs.front().candidate)];
  const Model& chosen = model == nullptr ? Model::built_in() : *model;
  const Features features = features_of(pair);
  const Score margin = pair.candidate.is_equal()
                           ? chosen.tie_score(features) - chosen.tied_from
                           : score_for_questioning(pair, pairs, chosen) - chosen.questioned_from;
  std::vector<std::string> lines = {"fact=" + pair.fact.key, "margin=" + std::to_string(margin)};
  for (std::size_t at = 0; at < features.size(); ++at) {
    if (features[at] != 0) lines.push_back(feature_names()[at] + "=" + std::to_string(features[at]));
  }
  return lines;
}

}  // namespace rl
