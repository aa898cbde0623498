// The analyst workflow's thresholds and tables (workflow.toml).
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "data/value.hpp"
#include "quantity/equality.hpp"

namespace rl::turn {

const Value& workflow(std::string_view table);
double limit(std::string_view name);
double deduction(std::string_view name);

// `tolerance` is a key of [limits].
bool is_close(double actual, double expected, std::string_view tolerance);

// A conviction tier, as its rank from 0 for the lowest.
using Tier = std::size_t;

std::optional<Tier> tier_named(std::string_view name);
Tier tier_of_score(double score);
Tier capped_tier(std::string_view cap);  // a key of [caps]
const std::string& tier_name(Tier tier);
double base_size(Tier tier);

}  // namespace rl::turn
