// JSON to and from Value.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "data/value.hpp"

namespace rl {

// `text` is UTF-8. Throws Error with `name`, the line and the JSON path. A repeated key is kept twice.
Value parse_json(std::string_view text, std::string_view name);

constexpr int one_line = -1;  // as an indent

// Raw UTF-8, with no final line feed.
std::string to_json(const Value& value, int indent = 2);

// Value::object({{key, value}}) would be ambiguous.
inline Value object_of(std::string key, Value value) {
  Value object;
  object.append(std::move(key), std::move(value));
  return object;
}

}  // namespace rl
