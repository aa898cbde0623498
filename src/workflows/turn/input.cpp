#include "workflows/turn/input.hpp"

#include <map>
#include <set>

#include "data/embedded.hpp"
#include "data/schema.hpp"
#include "rules/general/selection.hpp"

namespace rl::turn {
namespace {

using Spellings = std::map<std::string, std::string>;

void collect_spellings(const Value& schema, Spellings& spellings) {
  for (const Member& property : schema["properties"].members())
    spellings[squeeze(property.key)] = property.key;
  for (const Member& member : schema.members()) collect_spellings(member.value, spellings);
}

Value respell(const Value& value, const Spellings& spellings, const std::string& path, Review& review) {
  if (!value.is_object()) return value;
  Value respelt = Value::object();
  std::set<std::string> seen;
  for (const auto& [given, content] : value.members()) {
    const auto known = spellings.find(squeeze(given));
    const std::string& key = known == spellings.end() ? given : known->second;
    const std::string child = std::string(path).append(".").append(key);
    if (!seen.insert(key).second) {
      review.block("schema", child + " is given twice");
    } else {
      // SA_Output answers to the team's own schema, with the team's own spelling.
      respelt.append(key, key == "sa_output" ? content : respell(content, spellings, child, review));
    }
  }
  return respelt;
}

}  // namespace

void read_input(const Value& input, Review& review) {
  const Value& schema = embedded_value(input_schema_file);
  Spellings spellings;
  collect_spellings(schema, spellings);
  review.input = respell(input, spellings, "$", review);
  for (const SchemaViolation& violation : validate_schema(review.input, schema, input_schema_file)) {
    review.block("schema", violation.message());
  }
}

}  // namespace rl::turn
