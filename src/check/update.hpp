// Rolls a report forward: the numbers that were right by the old data take their values from the new.
#pragma once

#include "rules/rule.hpp"

namespace rl {

// `old` is the report as bound to the old data, with its echoes. A number that was surely a changed fact gets
// a fix, and one that may have been gets a suggestion and a flag.
std::vector<Finding> find_outdated(const Report& old, const Report& current);

}  // namespace rl
