// JSON as people, models and Python write it.
#pragma once

#include <string_view>

#include "data/value.hpp"

namespace rl {

// As parse_json, but with comments, trailing commas and a Markdown fence, and with NaN and Infinity as null.
// JSON Lines gives a list.
Value parse_loose_json(std::string_view text, std::string_view name);

}  // namespace rl
