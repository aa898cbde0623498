// The items that read only a run's JSON files.
#pragma once

#include "workflows/gate/item.hpp"
#include "workflows/gate/run.hpp"

namespace rl::gate {

constexpr const char* no_analysis = "there is no analysis-result.json";
constexpr const char* no_data = "there is no validated-data.json";

// contract.cpp
Item contract_validation(const Artifacts& run);
// Against one definition of artifacts.schema.json.
Problems schema_problems(const Value& file, std::string_view definition);

// field_contracts.cpp: what one field of a file requires of another.
Problems source_profile_problems(const Value& file);
Problems macro_problems(const Value& analysis);
Problems evidence_problems(const Value& evidence);
Problems budget_problems(const Value& budget);

// scenarios.cpp
Item scenario_consistency(const Artifacts& run);
Item semantic_consistency(const Artifacts& run);
Item verdict_policy(const Artifacts& run);

// formulas.cpp: ratios that do not follow from the metrics beside them.
Problems data_formula_problems(const Value& data);
Problems analysis_formula_problems(const Value& analysis);

// agreement.cpp. The last three are what the analysis adds to the items about the report.
Item cross_artifact_consistency(const Artifacts& run);
Item analysis_figures(const Artifacts& run);
Item analysis_price_and_date(const Artifacts& run);
Item analysis_exclusions(const Artifacts& run);

// bridge.cpp
Item valuation_bridge_consistency(const Artifacts& run);

// provenance.cpp
Item raw_artifact_access(const Artifacts& run);
Item numeric_sanity(const Artifacts& run);
Item fixture_delivery_guard(const Artifacts& run);
Item peer_mini_fetch(const Artifacts& run);

// A fault of blank_over_wrong. While the price is the only one, the status is a missing price's:
// CRITICAL_FLAG.
void fail_as_excluded(std::string_view metric, std::string message, Item& item);

}  // namespace rl::gate
