#include "rules/rule.hpp"

namespace rl::rules {
Outcome disclaimer(const Report&, const Value&) { return skip("not available in this build"); }
}  // namespace rl::rules
