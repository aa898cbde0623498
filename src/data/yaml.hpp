// YAML to Value.
#pragma once

#include <optional>
#include <string_view>

#include "data/value.hpp"

namespace rl {

// Every value carries its line; a member's is that of its key. Dates and codes such as 005380 stay text.
// Nothing if `text` is not valid YAML. Throws Error, naming `name`, past a limit.
std::optional<Value> parse_yaml(std::string_view text, std::string_view name);

}  // namespace rl
