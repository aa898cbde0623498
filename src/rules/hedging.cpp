#include "rules/rule.hpp"

namespace rl::rules {
Outcome hedging(const Report&, const Value&) { return skip("not available in this build"); }
}  // namespace rl::rules
