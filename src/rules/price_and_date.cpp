#include "rules/rule.hpp"

namespace rl::rules {
Outcome price_and_date(const Report&, const Value&) { return skip("not available in this build"); }
}  // namespace rl::rules
