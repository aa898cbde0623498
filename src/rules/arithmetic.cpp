#include <algorithm>

#include "binding/derivation.hpp"
#include "rules/comparisons.hpp"
#include "rules/scenarios/sets.hpp"

namespace rl::rules {
namespace {

// The returns and weighted targets that the rule `scenarios` judges.
std::vector<bool> figures_of_cases(const ledger::Figures& figures) {
  std::vector<bool> is_of_case(figures.count());
  for (const ScenarioSet& set : find_scenario_sets(figures)) {
    if (set.weighted != nullptr) is_of_case[set.weighted->index] = true;
    for (const Case& each : set.cases) {
      if (each.gain != nullptr) is_of_case[each.gain->index] = true;
    }
  }
  return is_of_case;
}

}  // namespace

Outcome arithmetic(const Report& report, const Value& /*options*/) {
  const ledger::Figures figures = figures_of(report.claims, report.document);
  const std::vector<bool> is_of_case =
      report.claims.faults.empty() ? std::vector<bool>() : figures_of_cases(figures);
  Findings findings;
  for (const ledger::Calculation& fault : report.claims.faults) {
    if (!is_of_case[fault.result]) findings.push_back(finding_of(fault, report));
  }
  check_comparisons(figures, findings);
  return outcome_of(std::move(findings), "arithmetic");
}

}  // namespace rl::rules
