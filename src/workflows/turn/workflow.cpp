#include "workflows/turn/workflow.hpp"

#include "data/embedded.hpp"

namespace rl::turn {

const Value& workflow(std::string_view table) {
  return embedded_value("workflows/turn/workflow.toml")[table];
}
double limit(std::string_view name) { return workflow("limits")[name].number().value(); }
double deduction(std::string_view name) { return workflow("deductions")[name].number().value(); }

bool is_close(double actual, double expected, std::string_view tolerance) {
  return are_equal(actual, expected, {.amount = limit(tolerance)});
}

std::optional<Tier> tier_named(std::string_view name) {
  for (Tier tier = 0; tier < workflow("tiers").items().size(); ++tier) {
    if (tier_name(tier) == name) return tier;
  }
  return {};
}

Tier tier_of_score(double score) {
  const auto tiers = workflow("tiers").items();
  Tier tier = tiers.size() - 1;
  while (tier > 0 && exceeds(tiers[tier]["from"].number().value(), score)) --tier;
  return tier;
}

Tier capped_tier(std::string_view cap) { return tier_named(workflow("caps")[cap].text()).value(); }
const std::string& tier_name(Tier tier) { return workflow("tiers").items()[tier]["name"].text(); }
double base_size(Tier tier) { return workflow("tiers").items()[tier]["base_size"].number().value(); }

}  // namespace rl::turn
