// Plants a fault in a good JSON input.
#pragma once

#include <string>
#include <string_view>

#include "data/value.hpp"

namespace rl::test {

// `changes` is a JSON object whose keys are dotted paths: {"a.b": 1}. The text "absent" removes the key.
Value edited(Value value, const std::string& changes);

// Replaces every `from`. Throws if there is none, so that a test cannot pass by planting nothing.
std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace rl::test
