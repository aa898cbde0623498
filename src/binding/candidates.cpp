#include "binding/candidates.hpp"

#include <algorithm>
#include <numeric>

#include "binding/clarity.hpp"
#include "binding/scales.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_unindexed_series = 100;
constexpr std::size_t most_unequal = 7;
constexpr std::size_t most_equal = 4;
constexpr float least_affinity = 0.05F;
constexpr double widest_bound = 1.25;  // "over $5B" says too little of $9B to be its statement

Naming naming_of(const Evidence& evidence, const Metric* metric) {
  const auto sense = std::ranges::find(evidence.senses, metric, &Sense::metric);
  if (sense == evidence.senses.end()) return Naming::none;
  return sense->loose && !evidence.senses.front().loose ? Naming::loose : Naming::firm;
}

float affinity_of(const Candidate& candidate, const Evidence& evidence) {
  constexpr std::array by_clarity = {0.45F, 0.65F, 0.85F, 0.95F};
  constexpr std::array by_weight = {0.0F, 0.03F, 0.08F, 0.18F, 0.3F, 0.45F};
  const Overlap& overlap = candidate.overlap;
  const int unexplained = std::accumulate(overlap.unexplained.begin(), overlap.unexplained.end(), 0);
  float words = 0.5F * overlap.in_label + 0.2F * overlap.in_sentence + 0.25F * overlap.anywhere -
                0.03F * static_cast<float>(std::min(unexplained, 4));
  float clash = by_weight.at(static_cast<std::size_t>(candidate.fit.weight));
  if (candidate.naming == Naming::none) {
    // The parse was of another metric or of none, so its clashes say less.
    clash = 0.08F + 0.6F * clash;
  } else {
    words = 0.1F * words +
            std::max(words, by_clarity.at(static_cast<std::size_t>(clarity_of(evidence.cues.of_label()))));
  }
  const auto lean = [](Site same, Site other) {
    if (same == other) return 0.0F;
    return (same < other ? 1.0F : -1.0F) * (is_label(std::min(same, other)) ? 0.06F : 0.03F);
  };
  return words - clash + lean(overlap.same_year, overlap.other_year) +
         lean(overlap.same_part, overlap.other_part);
}

// Enough to choose a few from a long series.
double nearness(const Number& number, const KnownFact& known, const Fact& fact) {
  const Period& own = known.date();
  double score = known.is_latest ? 1 : 0;
  for (const auto& [period, site] : number.nearby.periods) {
    if (period.year != own.year || own.year == 0) continue;
    const bool is_same = period.kind == own.kind && period.part == own.part && period.day == own.day;
    score = std::max(score, (is_same ? 3 : 1.5) + (is_label(site) ? 1 : 0));
  }
  const Period& said = number.reading->evidence.period;
  if (said.year != 0 && said.year == own.year && said.part == own.part) score = 5;
  return score + 0.9 / factor_between(number.reading->quantity.value(), fact.in_base_units());
}

// "Price (10/28/31) | $84" says when today's quote was taken, where a row that is only a date is history.
bool is_stamped_quote(const Number& number, const Candidate& candidate, const KnownFact& known) {
  const Evidence& evidence = number.reading->evidence;
  return known.metric->market && !is_dated(known.period) && evidence.period.kind == PeriodKind::day &&
         !number.reading->own_label && candidate.overlap.by_site[static_cast<std::size_t>(Site::row)] > 0 &&
         std::ranges::count(number.nearby.periods, Site::row, &NearbyPeriod::site) > 0;
}

bool is_plain(const Candidate& candidate, const Number& number) {
  const Reading& reading = *number.reading;
  const bool is_rivalled = std::ranges::any_of(number.candidates, [&](const Candidate& other) {
    return other.naming == Naming::firm && other.fit.weight < candidate.fit.weight && !other.is_equal();
  });
  return candidate.naming == Naming::firm && candidate.fit.weight <= Weight::mild && !is_rivalled &&
         (clarity_of(reading.evidence.cues.of_label()) >= Clarity::fair ||
          (candidate.comparison.is_exact && significant_digits(reading.quantity.shown) >= 3));
}

void keep_best(Number& number) {
  std::ranges::stable_sort(number.candidates, std::greater(), &Candidate::affinity);
  std::size_t equal = 0;
  std::size_t unequal = 0;
  std::vector<Candidate> kept;
  for (const Candidate& candidate : number.candidates) {
    const bool is_kept = candidate.comparison.matches
                             ? ++equal <= most_equal
                             : ++unequal <= most_unequal && candidate.affinity >= least_affinity;
    if (is_kept) kept.push_back(candidate);
  }
  number.candidates = std::move(kept);
}

void choose_anchor(Number& number) {
  constexpr std::array least_by_digits = {0.75F, 0.75F, 0.4F, 0.05F, -0.3F};
  const Reading& reading = *number.reading;
  const auto digits = static_cast<std::size_t>(std::min(significant_digits(reading.quantity.shown), 4));
  number.anchor = no_index;
  number.is_plain_tie = false;
  for (std::size_t at = 0; at < number.candidates.size() && !number.is_plain_tie; ++at) {
    const Candidate& candidate = number.candidates[at];
    if (!candidate.is_equal()) continue;
    const bool is_exact = candidate.comparison.is_exact;
    const bool is_bettered = !is_exact && std::ranges::any_of(number.candidates, [&](const Candidate& other) {
      return other.comparison.is_exact && other.affinity > candidate.affinity - 0.15F;
    });
    if (is_bettered) continue;
    number.is_plain_tie = is_plain(candidate, number);
    const bool is_outdone = number.candidates.front().affinity > std::max(0.7F, candidate.affinity + 0.35F);
    const bool is_evident =
        candidate.affinity >= (is_exact ? least_by_digits.at(digits) : 0.6F) && !is_outdone;
    if (number.is_plain_tie || (is_evident && number.anchor == no_index)) number.anchor = at;
  }
}

}  // namespace

const Candidate* Number::candidate_for(FactId fact) const {
  const auto found = std::ranges::find(candidates, fact, &Candidate::fact);
  return found == candidates.end() ? nullptr : &*found;
}

CandidateFinder::CandidateFinder(const BindingInput& input)
    : input_(input), index_(input), settled_scales_(input.known.series_count()) {}

void CandidateFinder::add(Number& number, FactId id) const {
  const Reading& reading = *number.reading;
  const Evidence& evidence = reading.evidence;
  const Fact& fact = input_.facts.facts[id];
  const KnownFact& known = input_.known[id];
  Candidate candidate{.fact = id, .naming = naming_of(evidence, known.metric)};
  const bool is_suited = suits_unit(reading.quantity, known, fact);
  const bool has_value = fact.value && !fact.excluded;
  if ((candidate.naming == Naming::none && !(is_suited && has_value)) || (!has_value && !fact.excluded) ||
      number.candidate_for(id) != nullptr)
    return;
  if (has_value)
    candidate.comparison = compare(reading, id, input_, {settled_scales_[known.series], number.unsaid_scale});
  const Comparison& comparison = candidate.comparison;
  const bool is_near = factor_between(reading.quantity.value(), comparison.expected) <= widest_bound;
  if (comparison.wrong_currency && !(comparison.matches && is_near)) return;  // it may have been converted
  if (comparison.matches && reading.quantity.bound > Bound::about && !is_near) return;
  if (evidence.company != no_index && evidence.company != fact.company && !comparison.is_exact) return;

  candidate.overlap = overlap_of(number.nearby, known, index_);
  std::optional<Evidence> undated;
  if (is_stamped_quote(number, candidate, known) &&
      input_.facts.companies[fact.company].analysis_date.empty())
    (undated = evidence)->period = {};
  candidate.fit =
      fit_of(undated ? *undated : evidence, effective_qualifiers(evidence, *known.metric, input_.lexicon),
             known, fact, input_.facts);
  if (candidate.naming == Naming::loose) candidate.fit.note(Clash::loose_name);
  if (!is_suited && candidate.fit.weight > Weight::serious) return;
  candidate.affinity = affinity_of(candidate, evidence);
  number.candidates.push_back(candidate);
}

void CandidateFinder::add_series(Number& number, std::size_t series) {
  std::span<const FactId> facts = input_.known.of_series(series);
  if (facts.size() <= most_of_a_series) {
    for (const FactId id : facts) add(number, id);
    return;
  }
  std::vector<FactId> shortlist;
  // Nothing is nearer to zero than anything else.
  if (facts.size() > longest_unindexed_series && number.reading->quantity.value() != 0) {
    shortlist = long_series_.try_emplace(series, input_, series)
                    .first->second.shortlist(*number.reading, number.nearby);
    facts = shortlist;
  }
  const std::size_t company = number.reading->evidence.company;
  std::vector<std::pair<double, FactId>> ranked;
  ranked.reserve(facts.size());
  for (const FactId id : facts) {
    const Fact& fact = input_.facts.facts[id];
    if (company == no_index || company == fact.company)
      ranked.emplace_back(-nearness(number, input_.known[id], fact), id);
  }
  const auto end = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(ranked.size(), most_of_a_series));
  std::ranges::partial_sort(ranked, end);
  for (const auto& entry : std::span(ranked.begin(), end)) add(number, entry.second);
}

void CandidateFinder::find(Number& number) {
  const Reading& reading = *number.reading;
  number.candidates.clear();
  for (const Sense& sense : reading.evidence.senses) {
    for (const std::size_t series : input_.known.within_reach(sense.metric, reading.evidence))
      add_series(number, series);
  }
  const bool is_settled = std::ranges::any_of(number.candidates, [&](const Candidate& candidate) {
    return candidate.is_equal() && candidate.comparison.is_exact && is_plain(candidate, number);
  });
  std::vector<FactId> alike;
  if (!is_settled) {
    alike = index_.with_digits(reading.quantity);
    for (const std::size_t series : index_.series_near(number.nearby)) add_series(number, series);
    for (const FactId id : alike) add(number, id);
  }
  keep_best(number);
  choose_anchor(number);
  if (number.anchor != no_index) return;
  // A number with no label may still be known by its neighbours.
  constexpr std::size_t most_by_value = 2;
  std::vector<FactId> nearest = index_.nearest_to(reading.quantity);
  std::ranges::stable_sort(nearest, {}, [&](FactId id) {
    return factor_between(reading.quantity.value(), input_.facts.facts[id].in_base_units());
  });
  const auto add_first = [&](std::span<const FactId> facts, std::size_t count) {
    const std::size_t most = number.candidates.size() + count;
    for (const FactId id : facts) {
      if (number.candidates.size() < most) add(number, id);
    }
  };
  add_first(nearest, most_by_value);
  add_first(index_.with_digits_swapped(reading.quantity), 1);
  std::erase_if(alike, [&](FactId id) {
    return !is_slip_of_scale(reading.quantity, input_.facts.facts[id].in_base_units());
  });
  if (significant_digits(reading.quantity.shown) >= 2) add_first(alike, 2);
}

void CandidateFinder::settle_scales(std::span<Number> numbers) {
  settled_scales_ = scales_shown(input_, numbers);
  for (Number& number : numbers) {
    const bool is_affected = std::ranges::any_of(number.candidates, [&](const Candidate& candidate) {
      const auto& scale = settled_scales_[input_.known[candidate.fact].series];
      return scale && (*scale != candidate.comparison.scale || candidate.comparison.scale_unchecked);
    });
    if (is_affected) find(number);
  }
  const std::vector<std::optional<double>> unsaid = scales_unsaid(input_, numbers);
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    if (!unsaid[index]) continue;
    numbers[index].unsaid_scale = unsaid[index];
    find(numbers[index]);
  }
}

}  // namespace rl
