// What an update cannot bring along: dates, numbers with no known working, and values that it cannot write.
#pragma once

#include <vector>

#include "check/fact_changes.hpp"
#include "rules/rule.hpp"

namespace rl {

// A place may have several findings, the most telling first.
std::vector<Finding> find_left_behind(const Report& old, const Report& current, const FactChanges& changes);

}  // namespace rl
