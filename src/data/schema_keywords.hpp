// Adapts a JSON Schema to valijson, which would match patterns with std::regex, follow a cycle of $refs
// for ever and not say what `type` or `enum` allows. For data/schema.cpp only.
#pragma once

#include <string>
#include <string_view>

#include "data/value.hpp"

namespace rl {

// Holds the `type`, `enum`, `const`, `pattern` and `format` of a prepared schema.
constexpr std::string_view own_keywords = "x-reportlint";

// A schema that judges `value` as `schema` does. Throws Error for one that cannot be applied in full.
Value prepare_schema(const Value& schema, const Value& value, std::string_view name);

// What is wrong with `value` under the content of `own_keywords`; empty if nothing.
std::string own_keywords_problem(const Value& keywords, const Value& value);

}  // namespace rl
