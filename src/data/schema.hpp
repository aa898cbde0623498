// Validates a Value against a JSON Schema (draft 7). valijson is confined to this unit.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "data/value.hpp"

namespace rl {

struct SchemaViolation {
  std::string path;                // "$.scenarios.bull.target"
  std::string problem;             // "is text, but should be a number"
  std::vector<std::string> steps;  // the path's keys and indexes

  std::string message() const { return path + " " + problem; }
};

// Empty when `value` conforms. Patterns are RE2, and a $ref must point inside the schema: nothing is fetched.
// The format "re2" is a pattern that RE2 accepts.
// Throws Error, naming `schema_name`, when the schema itself cannot be used.
std::vector<SchemaViolation> validate_schema(const Value& value, const Value& schema,
                                             std::string_view schema_name);

}  // namespace rl
