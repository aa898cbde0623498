#include "binding/survey/suggestions.hpp"

#include <algorithm>
#include <iterator>

namespace rl {
namespace {

constexpr std::size_t most_suggested = 3;  // of each kind

void suggest_by_label(const Groups& groups, std::size_t index, std::vector<FactId>& facts) {
  constexpr float least_likeness = 0.25F;
  Group alike;
  for (const Stem stem : groups.entries[index].label)
    std::ranges::copy(around(&groups.anchored_with(stem), index), std::back_inserter(alike));
  std::ranges::sort(alike);
  alike.erase(std::unique(alike.begin(), alike.end()), alike.end());
  std::vector<std::pair<float, FactId>> ranked;
  for (const std::size_t other : alike) {
    if (other == index ||
        groups.numbers[other].reading->quantity.kind != groups.numbers[index].reading->quantity.kind)
      continue;
    const float likeness = groups.likeness_between(groups.entries[index].label, groups.entries[other].label);
    if (likeness >= least_likeness) ranked.emplace_back(-likeness, groups.entries[other].anchor->fact);
  }
  std::ranges::sort(ranked);
  const std::size_t most = facts.size() + most_suggested;
  for (const auto& entry : ranked) {
    if (facts.size() < most && std::ranges::count(facts, entry.second) == 0) facts.push_back(entry.second);
  }
}

// A mate along one axis gives the series, and one along the other the period or the company.
void suggest_by_crossing(const Groups& groups, std::size_t index, const Group& along, const Group& across,
                         std::vector<FactId>& facts) {
  const auto nearest_fact = [&](const Group& group) -> std::optional<FactId> {
    std::size_t best = no_index;
    for (const std::size_t other : around(&group, index)) {
      if (other != index && groups.entries[other].anchor != nullptr &&
          (best == no_index || distance_between(other, index) < distance_between(best, index)))
        best = other;
    }
    return best == no_index ? std::nullopt : std::optional(groups.entries[best].anchor->fact);
  };
  const auto of_series = nearest_fact(along);
  const auto of_period = nearest_fact(across);
  if (!of_series || !of_period) return;
  for (const FactId id : groups.input.known.of_series(groups.input.known[*of_series].series)) {
    if (groups.input.known[id].period == groups.input.known[*of_period].period &&
        groups.input.facts.facts[id].company == groups.input.facts.facts[*of_period].company)
      return facts.push_back(id);
  }
}

// What follows a neighbour's fact in the data, and what follows the neighbour's repeats in the report.
void suggest_by_neighbours(const Groups& groups, std::size_t index, std::vector<FactId>& facts) {
  constexpr double widest_factor = 12;
  const auto suggest = [&](FactId id) {
    if (id >= groups.input.facts.facts.size()) return;
    const Fact& fact = groups.input.facts.facts[id];
    if (factor_between(groups.numbers[index].reading->quantity.value(), fact.in_base_units()) < widest_factor)
      facts.push_back(id);
  };
  for (const std::size_t neighbour : {index - 1, index + 1}) {
    if (neighbour >= groups.entries.size()) continue;
    if (const Candidate* anchor = groups.entries[neighbour].anchor) suggest(anchor->fact + index - neighbour);
    if (significant_digits(groups.numbers[neighbour].reading->quantity.shown) < 2) continue;
    for (const std::size_t repeat : around(groups.entries[neighbour].repeats, neighbour)) {
      const std::size_t other = repeat + index - neighbour;
      if (other < groups.entries.size() && groups.entries[other].anchor != nullptr)
        suggest(groups.entries[other].anchor->fact);
    }
  }
}

}  // namespace

std::vector<FactId> suggestions_for(const Groups& groups, std::size_t index) {
  const Groups::Entry& entry = groups.entries[index];
  std::vector<FactId> facts;
  suggest_by_label(groups, index, facts);
  if (entry.column != nullptr) {
    suggest_by_crossing(groups, index, *entry.line, *entry.column, facts);
    suggest_by_crossing(groups, index, *entry.column, *entry.line, facts);
  }
  if (entry.anchor == nullptr) suggest_by_neighbours(groups, index, facts);
  const std::size_t most = facts.size() + most_suggested;
  for (const std::size_t other : around(entry.repeats, index)) {
    if (other != index && groups.entries[other].is_at_odds && facts.size() < most)
      facts.push_back(groups.numbers[other].candidates.front().fact);
  }
  return facts;
}

}  // namespace rl
