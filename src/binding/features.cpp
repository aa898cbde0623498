#include "binding/features.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <type_traits>

#include "binding/clarity.hpp"

namespace rl {
namespace {

template <class T>
std::uint8_t code(T value) {
  using Wide = std::conditional_t<std::is_floating_point_v<T>, double, long long>;
  return static_cast<std::uint8_t>(std::clamp<Wide>(static_cast<Wide>(value), 0, 250));
}

std::uint8_t share(float value) { return code(value * 10 + 0.5F); }

// Of an affinity or a difference of two, which may be negative.
std::uint8_t level(float value) { return code(std::clamp(value, -1.0F, 1.5F) * 20 + 20.5F); }

// Coarse, so that the model cannot learn the sizes of the errors that it was shown.
std::uint8_t gap_level(double factor) {
  constexpr std::array edges = {1.002, 1.01, 1.03, 1.15, 1.35, 2.0, 4.0, 20.0};
  return code(std::ranges::lower_bound(edges, factor) - edges.begin());
}

std::uint8_t doublings(std::size_t distance) {
  return code(std::bit_width(std::min<std::size_t>(distance, 255)));
}

// 0 if the number has a decimal that the fact lacks, 1 if they end at the same place, 2 if it is rounder.
std::uint8_t precision_against(const Quantity& quantity, double expected) {
  const double steps = std::abs(expected) / quantity.step();
  if (std::abs(steps - std::round(steps)) > 1e-4) return 2;
  return quantity.decimals > 0 && std::fmod(std::round(steps), 10) == 0 ? 0 : 1;
}

// In another order.
bool has_same_digits(const Quantity& quantity, double expected) {
  const auto tally = [&](double value) {
    std::array<int, 10> digits{};
    for (auto rest = std::llround(std::min(std::abs(value) / quantity.step(), 1e15)); rest > 0; rest /= 10)
      ++digits.at(static_cast<std::size_t>(rest % 10));
    return digits;
  };
  return digits_shown(quantity) >= 2 && tally(quantity.value()) == tally(expected);
}

template <class Subject>
struct Feature {
  std::string_view name;
  std::uint8_t (*of)(const Subject&);
};

using P = const Pair&;
using M = const Mates&;

// clang-format off
constexpr auto pair_features = std::to_array<Feature<Pair>>({
    // What the vocabulary makes of the two.
    {"naming", [](P p) { return code(p.candidate.naming); }},
    {"senses", [](P p) { return code(p.reading.evidence.senses.size()); }},
    {"affinity", [](P p) { return level(p.candidate.affinity); }},
    {"label_clarity", [](P p) { return code(clarity_of(p.reading.evidence.cues.of_label())); }},
    {"setting_clarity", [](P p) { return code(clarity_of(p.reading.evidence.cues.of_setting())); }},
    {"clash_weight", [](P p) { return code(p.candidate.fit.weight); }},
    {"subject_weight", [](P p) { return code(p.candidate.fit.of(Aspect::subject)); }},
    {"period_weight", [](P p) { return code(p.candidate.fit.of(Aspect::period)); }},
    {"basis_weight", [](P p) { return code(p.candidate.fit.of(Aspect::basis)); }},
    {"scenario_weight", [](P p) { return code(p.candidate.fit.of(Aspect::scenario)); }},
    {"stance_weight", [](P p) { return code(p.candidate.fit.of(Aspect::stance)); }},
    {"own_label", [](P p) { return code(p.reading.own_label); }},
    {"is_modified", [](P p) { return code(p.reading.evidence.is_modified); }},
    {"stance", [](P p) { return code(p.reading.evidence.stance); }},
    {"period_kind", [](P p) { return code(p.reading.evidence.period.kind); }},
    {"dates_itself", [](P p) { return code(dates_itself(p.reading.evidence)); }},
    {"names_company", [](P p) { return code(p.reading.evidence.company != no_index); }},
    {"names_other_subject", [](P p) { return code(!p.reading.evidence.other_subject.empty()); }},
    // The number.
    {"kind", [](P p) { return code(p.reading.quantity.kind); }},
    {"bound", [](P p) { return code(p.reading.quantity.bound); }},
    {"range", [](P p) { return code(p.reading.quantity.range); }},
    {"has_scale", [](P p) { return code(p.reading.quantity.has_scale); }},
    {"has_sign", [](P p) { return code(p.reading.quantity.sign != Sign::none); }},
    {"digits", [](P p) { return code(digits_shown(p.reading.quantity)); }},
    {"is_score", [](P p) { return code(p.reading.is_score); }},
    {"block_kind", [](P p) { return code(p.block.kind); }},
    {"in_tile", [](P p) { return code(p.block.tile != no_index); }},
    {"block_size", [](P p) { return code(std::log2(1.0 + static_cast<double>(p.block.text.size()))); }},
    {"numbers_in_sentence", [](P p) { return code(p.reading.words->numbers.size()); }},
    {"equals_follows", [](P p) { return code((p.number.nearby.on_right & roles_of(Role::equals)) != 0); }},
    {"link_direction", [](P p) { return code(p.reading.link.direction != 0); }},
    {"link_from", [](P p) { return code(p.reading.link.from); }},
    {"link_to", [](P p) { return code(p.reading.link.to); }},
    {"link_versus", [](P p) { return code(p.reading.link.versus); }},
    // The fact.
    {"own_key", [](P p) { return code(p.known.is_own); }},
    {"key_words", [](P p) { return code(p.known.stems.size()); }},
    {"measure", [](P p) { return code(p.known.metric->measure); }},
    {"is_quote", [](P p) { return code(p.known.metric->market); }},
    {"is_outlook", [](P p) { return code(p.known.metric->outlook); }},
    {"is_price", [](P p) { return code(p.known.metric->key == "price"); }},
    {"is_growth", [](P p) { return code(p.known.is_growth()); }},
    {"is_dated", [](P p) { return code(is_dated(p.known.period)); }},
    {"is_latest", [](P p) { return code(p.known.is_latest); }},
    {"same_kind", [](P p) { return code(p.fact.kind == p.reading.quantity.kind); }},
    // The key's words and period near the number.
    {"key_at_left", [](P p) { return share(p.candidate.overlap.by_site[0]); }},
    {"key_at_right", [](P p) { return share(p.candidate.overlap.by_site[1]); }},
    {"key_at_row", [](P p) { return share(p.candidate.overlap.by_site[2]); }},
    {"key_at_column", [](P p) { return share(p.candidate.overlap.by_site[3]); }},
    {"key_in_label", [](P p) { return share(p.candidate.overlap.in_label); }},
    {"key_in_sentence", [](P p) { return share(p.candidate.overlap.in_sentence); }},
    {"key_anywhere", [](P p) { return share(p.candidate.overlap.anywhere); }},
    {"key_weight", [](P p) { return code(p.candidate.overlap.weight_in_label); }},
    {"first_word", [](P p) { return code(p.candidate.overlap.first_word); }},
    {"last_word", [](P p) { return code(p.candidate.overlap.last_word); }},
    {"missing", [](P p) { return code(p.candidate.overlap.missing); }},
    {"missing_from_label", [](P p) { return code(p.candidate.overlap.missing_from_label); }},
    {"words_on_left", [](P p) { return code(p.candidate.overlap.words_on_left); }},
    {"words_on_right", [](P p) { return code(p.candidate.overlap.words_on_right); }},
    {"numbers_between", [](P p) { return code(p.candidate.overlap.numbers_between); }},
    {"of_other_keys", [](P p) { return code(p.candidate.overlap.of_other_keys); }},
    {"is_interrupted", [](P p) { return code(p.candidate.overlap.is_interrupted); }},
    {"same_year", [](P p) { return code(p.candidate.overlap.same_year); }},
    {"other_year", [](P p) { return code(p.candidate.overlap.other_year); }},
    {"same_part", [](P p) { return code(p.candidate.overlap.same_part); }},
    {"other_part", [](P p) { return code(p.candidate.overlap.other_part); }},
    {"unexplained_left", [](P p) { return code(p.candidate.overlap.unexplained[0]); }},
    {"unexplained_right", [](P p) { return code(p.candidate.overlap.unexplained[1]); }},
    {"unexplained_row", [](P p) { return code(p.candidate.overlap.unexplained[2]); }},
    {"unexplained_column", [](P p) { return code(p.candidate.overlap.unexplained[3]); }},
    // The number's other candidates.
    {"lead", [](P p) { return level(p.candidate.affinity - std::max(p.rivalry.best_unequal, 0.0F)); }},
    {"best_equal", [](P p) { return level(p.rivalry.best_equal); }},
    {"lead_over_equal", [](P p) { return level(p.candidate.affinity - p.rivalry.best_equal); }},
    {"has_named_equal", [](P p) { return code(p.rivalry.has_named_equal); }},
    {"equals", [](P p) { return code(p.rivalry.equals); }},
    {"as_apt", [](P p) { return code(p.rivalry.as_apt); }},
    {"is_anchored", [](P p) { return code(p.number.anchor != no_index); }},
    {"is_its_anchor", [](P p) { return code(p.number.anchored() == &p.candidate); }},
    // The fact's other mentions.
    {"mentions", [](P p) { return code(p.support.likeness.mentions); }},
    {"like_label", [](P p) { return share(p.support.likeness.label); }},
    {"like_label_lead", [](P p) { return level(p.support.likeness.label - p.rivalry.best_likeness); }},
    {"like_left", [](P p) { return code(p.support.likeness.left); }},
    {"like_right", [](P p) { return code(p.support.likeness.right); }},
    {"like_form", [](P p) { return code(p.support.likeness.form); }},
    {"like_decimals", [](P p) { return code(p.support.likeness.decimals); }},
    {"like_clashes", [](P p) { return code(p.support.likeness.clashes); }},
    {"stated_in_sentence", [](P p) { return code(p.support.likeness.in_sentence); }},
    {"stated_in_table", [](P p) { return code(p.support.likeness.in_table); }},
    {"lead_over_mentions", [](P p) { return p.support.likeness.mentions == 0 ? level(0) : level(p.candidate.affinity - p.support.likeness.affinity); }},
    // The number's repeats, the fact's other claimants, and the numbers on either side.
    {"repeats", [](P p) { return code(p.support.repeats.count); }},
    {"repeat_states_it", [](P p) { return code(p.support.repeats.states_it); }},
    {"repeat_states_another", [](P p) { return code(p.support.repeats.states_another); }},
    {"repeat_is_named_otherwise", [](P p) { return code(p.support.repeats.is_named_otherwise); }},
    {"repeat_affinity", [](P p) { return level(p.support.repeats.affinity); }},
    {"claimants", [](P p) { return code(p.support.claimants.count); }},
    {"stronger_claimants", [](P p) { return code(p.support.claimants.stronger); }},
    {"stronger_in_line", [](P p) { return code(p.support.claimants.stronger_in_sentence); }},
    {"kinship_before", [](P p) { return share(p.support.kinship_before); }},
    {"kinship_after", [](P p) { return share(p.support.kinship_after); }},
    {"unstated_among_stated", [](P p) { return code(p.support.likeness.mentions == 0 ? p.support.data_stated * 5 : 0); }},
    {"unstated_in_series", [](P p) { return code(p.support.likeness.mentions == 0 ? p.support.series_stated * 4 : 0); }},
    {"rounds_data", [](P p) { return code(p.support.rounds_data); }},
    {"is_aside", [](P p) { return code(p.support.is_of_other_company); }},
    {"like_sentence", [](P p) { return share(p.support.likeness.sentence); }},
    {"like_tokens_before", [](P p) { return p.support.likeness.tokens_before; }},
    {"like_tokens_after", [](P p) { return p.support.likeness.tokens_after; }},
    {"like_neighbours", [](P p) { return p.support.likeness.neighbours; }},
    {"distance_to_mention", [](P p) { return doublings(p.support.likeness.distance); }},
    {"repeat_other_affinity", [](P p) { return level(p.support.repeats.other_affinity); }},
    {"repeats_as_candidate", [](P p) { return p.support.repeats.as_candidate; }},
    {"label_twins", [](P p) { return p.support.label_twins; }},
    {"distance_in_data", [](P p) { return doublings(p.support.distance_in_data); }},
    {"is_in_older_entry", [](P p) { return code(p.support.is_in_older_entry); }},
    {"stretch_anchored", [](P p) { return p.support.stretch.anchored; }},
    {"stretch_displaced", [](P p) { return p.support.stretch.displaced; }},
    {"distance_to_anchor", [](P p) { return doublings(p.support.stretch.to_anchor); }},
    {"suspect_in_sentence", [](P p) { return p.support.words.suspect_in_sentence; }},
    {"suspect_above", [](P p) { return p.support.words.suspect_above; }},
    {"untried_in_label", [](P p) { return p.support.words.untried_in_label; }},
    {"untried_names", [](P p) { return p.support.words.untried_names; }},
    {"period_share", [](P p) { return share(p.support.period_share); }},
    {"same_span", [](P p) { return code(p.candidate.overlap.same_span); }},
    {"other_span", [](P p) { return code(p.candidate.overlap.other_span); }},
    {"fact_span", [](P p) { return code(p.known.period.kind); }},
    {"is_distant_subject", [](P p) { return code(p.reading.evidence.distant.entity); }},
    {"is_estimate", [](P p) { return code(p.known.period.estimate || looks_ahead(p.known.qualifiers)); }},
    {"is_scenario", [](P p) { return code(!p.known.scenario.empty()); }},
    // The report's other values.
    {"loose_near_fact", [](P p) { return p.support.values.loose_near_fact; }},
    {"near_number", [](P p) { return p.support.values.near_number; }},
    {"rounded_repeats", [](P p) { return p.support.values.rounded_repeats; }},
    {"gain_in_line", [](P p) { return level(p.support.values.line_gain / 4); }},
    {"gain_in_column", [](P p) { return level(p.support.values.column_gain / 4); }},
    {"is_in_order", [](P p) { return code(p.support.values.is_in_order); }},
    {"would_be_in_order", [](P p) { return code(p.support.values.would_be_in_order); }},
    {"own_arithmetic", [](P p) { return code(p.support.values.own_arithmetic); }},
    {"fact_arithmetic", [](P p) { return code(p.support.values.fact_arithmetic); }},
    // The two values.
    {"precision", [](P p) { return p.support.rounds_data ? code(1) : precision_against(p.reading.quantity, p.candidate.comparison.expected); }},
    {"same_scale", [](P p) { return code(p.reading.quantity.scale == p.candidate.comparison.scale); }},
    {"fact_digits", [](P p) { return code(std::min(significant_digits(p.candidate.comparison.expected), 6)); }},
    {"slip_digits", [](P p) { return code(is_slip_of_scale(p.reading.quantity, p.candidate.comparison.expected) ? significant_digits(p.reading.quantity.shown) : 0); }},
    {"swapped_digits", [](P p) { return code(has_same_digits(p.reading.quantity, p.candidate.comparison.expected) ? significant_digits(p.reading.quantity.shown) : 0); }},
    {"is_exact", [](P p) { return code(p.candidate.comparison.is_exact); }},
    {"scale_unchecked", [](P p) { return code(p.candidate.comparison.scale_unchecked); }},
    {"closing_zeros", [](P p) { return code(digits_shown(p.reading.quantity) - significant_digits(p.reading.quantity.shown)); }},
    {"other_sign", [](P p) { return code((p.reading.quantity.value() < 0) != (p.candidate.comparison.expected < 0)); }},
    {"gap", [](P p) { return gap_level(factor_between(p.reading.quantity.value(), p.candidate.comparison.expected)); }},
    {"is_smaller", [](P p) { return code(std::abs(p.reading.quantity.value()) < std::abs(p.candidate.comparison.expected)); }},
    {"is_round_figure", [](P p) { return code(is_round_figure_for(p.reading.quantity, p.candidate.comparison.expected)); }},
    {"is_slip_of_scale", [](P p) { return code(is_slip_of_scale(p.reading.quantity, p.candidate.comparison.expected)); }},
    {"has_same_digits", [](P p) { return code(has_same_digits(p.reading.quantity, p.candidate.comparison.expected)); }},
    {"is_nearest", [](P p) { return code(p.rivalry.is_nearest); }},
});

// Each is taken of the line, the column and the section.
constexpr auto mate_features = std::to_array<Feature<Mates>>({
    {"mates", [](M m) { return m.all; }},
    {"anchored", [](M m) { return m.anchored; }},
    {"anchored_share", [](M m) { return share((static_cast<float>(m.anchored) + 0.5F) / static_cast<float>(m.all + 1)); }},
    {"at_odds", [](M m) { return m.at_odds; }},
    {"displaced", [](M m) { return m.displaced; }},
    {"name_company", [](M m) { return m.name_company; }},
    {"alike_before", [](M m) { return m.alike_before; }},
    {"alike_after", [](M m) { return m.alike_after; }},
    {"claim_it", [](M m) { return m.claim_it; }},
    {"one_is_nearer", [](M m) { return code(m.one_is_nearer); }},
    {"same_fact", [](M m) { return m.same_fact; }},
    {"same_series", [](M m) { return m.same_series; }},
    {"same_period", [](M m) { return m.same_period; }},
    {"other_period", [](M m) { return code(m.anchored - m.same_period - m.same_fact); }},
    {"other_company", [](M m) { return code(m.anchored - m.same_company - m.same_fact); }},
    {"same_clashes", [](M m) { return m.same_clashes; }},
    {"same_setting", [](M m) { return m.same_setting; }},
    {"kinship", [](M m) { return share(m.kinship); }},
});
// clang-format on

// Each is taken of the token before the number, the one after, the words on its left and its sentence.
constexpr auto word_classes = std::to_array<std::pair<std::string_view, Roles>>({
    {"verb", roles_of(Role::verb)},
    {"of", roles_of(Role::of, Role::in)},
    {"at", roles_of(Role::at)},
    {"from", roles_of(Role::from, Role::since)},
    {"to", roles_of(Role::to, Role::into)},
    {"versus", roles_of(Role::versus, Role::against)},
    {"direction", roles_of(Role::up, Role::down, Role::change)},
    {"supposing", roles_of(Role::forecast, Role::condition, Role::assumption, Role::threshold)},
    {"other", roles_of(Role::peer, Role::rival, Role::name, Role::other)},
    {"company", roles_of(Role::company, Role::subject)},
    {"unknown", roles_of(Role::unknown)},
    {"period", roles_of(Role::period)},
    {"metric", roles_of(Role::metric)},
    {"qualifier", roles_of(Role::qualifier, Role::scenario)},
    {"pause", roles_of(Role::comma, Role::stop, Role::conjunction, Role::clause)},
    {"colon", roles_of(Role::colon)},
    {"bracket", roles_of(Role::open, Role::close)},
    {"equals", roles_of(Role::equals)},
    {"operator", roles_of(Role::operation)},
    {"slash", roles_of(Role::slash)},
});

constexpr std::size_t place_of(std::string_view name) {
  return static_cast<std::size_t>(std::ranges::find(pair_features, name, &Feature<Pair>::name) -
                                  pair_features.begin());
}

}  // namespace

const std::vector<std::string>& feature_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    for (const auto& feature : pair_features) all.emplace_back(feature.name);
    for (const char* group : {"line_", "column_", "section_"}) {
      for (const auto& feature : mate_features) all.emplace_back(group).append(feature.name);
    }
    for (const char* group : {"before_", "after_", "left_", "sentence_"}) {
      for (const auto& word_class : word_classes) all.emplace_back(group).append(word_class.first);
    }
    for (std::size_t cue = 0; cue < cue_count; ++cue)
      all.emplace_back("cue_").append(name_of(static_cast<Cue>(cue)));
    for (std::size_t clash = 0; clash < clash_count; ++clash)
      all.emplace_back("clash_").append(name_of(static_cast<Clash>(clash)));
    return all;
  }();
  return names;
}

Features features_of(const Pair& pair) {
  Features features(feature_names().size());
  auto next = features.begin();
  for (const auto& feature : pair_features) *next++ = feature.of(pair);
  for (const Mates* mates : {&pair.support.line, &pair.support.column, &pair.support.section}) {
    for (const auto& feature : mate_features) *next++ = feature.of(*mates);
  }
  const Nearby& nearby = pair.number.nearby;
  for (const Roles roles : {nearby.before, nearby.after, nearby.on_left, nearby.in_sentence}) {
    for (const auto& word_class : word_classes) *next++ = code((roles & word_class.second) != 0);
  }
  for (std::size_t cue = 0; cue < cue_count; ++cue)
    *next++ = code(pair.reading.evidence.cues.has(static_cast<Cue>(cue)));
  for (std::size_t clash = 0; clash < clash_count; ++clash) *next++ = code(pair.candidate.fit.clashes[clash]);
  return features;
}

Features at_small_gap(Features features) {
  features[place_of("gap")] = gap_level(1.1);
  features[place_of("is_round_figure")] = 0;
  features[place_of("is_slip_of_scale")] = 0;
  return features;
}

}  // namespace rl
