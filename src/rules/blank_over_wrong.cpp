#include "rules/rule.hpp"

namespace rl::rules {
Outcome blank_over_wrong(const Report&, const Value&) { return skip("not available in this build"); }
}  // namespace rl::rules
