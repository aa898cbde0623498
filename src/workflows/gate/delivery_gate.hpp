// From a quality report's items and critic review to its verdicts. The pipeline's validator works these out
// again, so they follow its rules for any item, ours or not.
#pragma once

#include <string_view>

#include "data/value.hpp"

namespace rl::gate {

std::string_view worse_status(std::string_view a, std::string_view b);
std::string_view worse_severity(std::string_view a, std::string_view b);

// PASS if there is nothing worse.
std::string_view worst_status(const Value& items);

// `critic` is null if there has been no review.
Value delivery_gate(const Value& items, const Value& critic);

}  // namespace rl::gate
