#include <algorithm>

#include "rules/scenarios/sets.hpp"
#include "rules/words.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

bool follows_slash(const Figure& figure) { return trim(figure.lead_text()) == "/" && !figure.is_signed(); }

// Its own block, or one of the few before it, speaks of scenarios.
bool is_about_scenarios(const Document& document, const Figure& first) {
  constexpr std::size_t reach = 4;      // blocks
  constexpr std::size_t opening = 120;  // bytes
  static const Phrases scenarios = listed("scenarios");
  static const Phrases independent = listed("independent");
  if (independent.found_in(first.sentence_before())) return false;
  if (scenarios.found_in(first.sentence_before())) return true;
  for (BlockId block = first.block() - std::min(first.block(), reach); block <= first.block(); ++block) {
    if (scenarios.found_in(first_bytes(document.blocks[block].text, opening))) return true;
  }
  return false;
}

}  // namespace

// "Weighting: 30%/50%/20%", in the order of cases that were named before.
void find_listed_sets(const Figures& figures, std::vector<ScenarioSet>& sets) {
  static const Phrases probability = listed("probability");
  const FigureSpan all = figures.all();
  for (std::size_t first = 0, end = 1; first < all.size(); first = end++) {
    while (end < all.size() && all[end].shares_sentence(all[first]) && follows_slash(all[end])) ++end;
    const FigureSpan list = all.subspan(first, end - first);
    if (list.size() < fewest_cases || list.size() > most_cases || !may_be_probability(list.back())) continue;
    if (!probability.found_in(last_bytes(list.front().lead_text(), 48)) ||
        !is_about_scenarios(figures.document, list.front()))
      continue;
    ScenarioSet set{
        .first = list.front().block(), .end = list.front().block() + 1, .names_probabilities = true};
    for (const Figure& figure : list) set.cases.push_back({.name = figure.place(), .probability = &figure});
    sets.push_back(std::move(set));
  }
}

}  // namespace rl::rules
