// JSON to and from Value.
#pragma once

#include <string>
#include <string_view>

#include "data/value.hpp"

namespace rl {

// `text` is UTF-8. Throws Error with `name`, the line and the JSON path. A repeated key is kept twice.
Value parse_json(std::string_view text, std::string_view name);

// Raw UTF-8, with no final line feed. A negative indent gives one line.
std::string to_json(const Value& value, int indent = 2);

}  // namespace rl
