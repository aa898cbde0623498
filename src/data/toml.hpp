// TOML to Value.
#pragma once

#include <string_view>

#include "data/value.hpp"

namespace rl {

// Every value carries its line, and dates become text. Throws Error with `name` and the line.
Value parse_toml(std::string_view text, std::string_view name);

}  // namespace rl
