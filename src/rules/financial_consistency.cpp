#include "rules/rule.hpp"

namespace rl::rules {
Outcome financial_consistency(const Report&, const Value&) { return skip("not available in this build"); }
}  // namespace rl::rules
