// The sets of cases (bull, base, bear) that a report sets out in a table, in cards or list items, or in
// prose.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/figure_findings.hpp"

namespace rl::rules {

struct Case {
  std::optional<int> rank;  // 2 for a strong bull down to -2; nothing if its name does not say
  Place name;
  const Figure* probability = nullptr;
  const Figure* target = nullptr;
  const Figure* gain = nullptr;  // its return
  bool lacks_target = false;     // the place for one is empty
};

struct ScenarioSet {
  std::vector<Case> cases;
  BlockId first = 0;  // its blocks are [first, end)
  BlockId end = 0;
  bool names_probabilities = false;  // rather than showing bare percentages
  bool names_targets = false;
  bool has_other_targets = false;    // a low, a middle and a high one for each case
  const Figure* weighted = nullptr;  // the target of its table's closing row
};

// In reading order.
std::vector<ScenarioSet> find_scenario_sets(const Figures& figures);

// For the finders of each layout.

struct CaseName {
  int rank = 0;
  TextSpan span;
};

constexpr std::size_t fewest_cases = 3;
constexpr std::size_t most_cases = 5;

std::optional<CaseName> case_name_at(std::string_view text, std::size_t at);
// The name that a label opens with, after any ornament or numbering.
std::optional<CaseName> case_name_of(std::string_view label);
bool has_both_sides(const std::vector<Case>& cases);
bool may_be_probability(const Figure& figure);

void find_table_sets(const Figures& figures, std::vector<ScenarioSet>& sets);
void find_listed_sets(const Figures& figures, std::vector<ScenarioSet>& sets);
void find_text_sets(const Figures& figures, std::vector<ScenarioSet>& sets);

}  // namespace rl::rules
