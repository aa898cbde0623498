#include "data/schema.hpp"

#include "data/json.hpp"
#include "support/catch.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::string problems(const std::string& json, const std::string& schema) {
  std::vector<std::string> messages;
  for (const auto& violation : validate_schema(parse_json(json, "v"), parse_json(schema, "s"), "s.json")) {
    messages.push_back(violation.message());
  }
  return join(messages, "; ");
}

}  // namespace

TEST_CASE("a schema violation names its path in plain words") {
  const std::vector<std::vector<std::string>> rows = {
      {R"({"a": 2.0})", R"({"properties": {"a": {"type": "integer"}}})", ""},
      {R"({"a": [1, "x"]})", R"({"properties": {"a": {"items": {"type": ["number", "null"]}}}})",
       R"($.a[1] is "x", but should be a number or null)"},
      {R"({"0": "BUY now"})", R"({"additionalProperties": {"enum": ["BUY", "SELL"]}})",
       R"($.0 is "BUY now", but should be one of BUY, SELL)"},
      {"{}", R"({"required": ["a", "b"]})", R"($ lacks "a"; $ lacks "b")"},
      {R"({"z": 1})", R"({"additionalProperties": false})", R"($ has "z", which is not allowed)"},
      {"120", R"({"maximum": 100})", "$ should be at most 100"},
      {"0", R"({"minimum": 0.25})", "$ should be at least 0.25"},
      {R"("ab")", R"({"minLength": 50})", "$ should have no fewer than 50 characters"},
      {R"("ab")", R"({"pattern": "^\\p{Lu}"})", R"($ is "ab", but should match ^\p{Lu})"},
      {R"("1 May")", R"({"format": "date"})", R"($ is "1 May", but should be an ISO 8601 date)"},
      {"{}", R"({"format": "date"})", ""},
      {"1", R"({"anyOf": [{"type": "string"}, {"type": "null"}]})", "$ fits none of the allowed forms"},
      {R"({"x_a": 1, "x_b": ""})",
       R"({"patternProperties": {"^x_": {"type": "string"}}, "additionalProperties": false})",
       "$.x_a is 1, but should be text"},
      {R"({"type": {"type": 1}})",
       R"({"$id": "urn:example:a", "type": "object", "properties": {"type": {"$ref": "#"}}})",
       "$.type.type is 1, but should be an object"},
  };
  for (const auto& row : rows) CHECK(problems(row[0], row[1]) == row[2]);
}

TEST_CASE("keywords beside a $ref apply from draft 2019-09 on") {
  const auto under = [](const std::string& draft) {
    return R"({"$schema": "https://json-schema.org/)" + draft +
           R"(/schema", "$defs": {"n": {"type": "number"}},
               "properties": {"p": {"$ref": "#/$defs/n", "maximum": 1}}})";
  };
  CHECK(problems(R"({"p": 5})", under("draft/2020-12")) == "$.p should be at most 1");
  CHECK(problems(R"({"p": true})", under("draft/2019-09")) == "$.p is true, but should be a number");
  CHECK(problems(R"({"p": 5})", under("draft-07")).empty());
}

TEST_CASE("a pattern copes with a long text") {
  CHECK(problems('"' + std::string(1'000'000, 'a') + '"', R"({"pattern": "^(a|b)*$"})").empty());
}

TEST_CASE("a schema that cannot be applied in full is refused") {
  CHECK_THROWS_WITH(problems("1", R"({"$ref": "other.json#/a"})"),
                    "s.json: $ref other.json#/a points outside the schema, and nothing is fetched; copy it "
                    "into the schema's definitions");
  CHECK_THROWS_WITH(problems("1", R"({"allOf": [{"$ref": "#"}]})"),
                    "s.json: a $ref leads back to itself; break the cycle");
  for (const char* schema : {R"({"pattern": "("})", R"({"prefixItems": []})", R"({"type": "text"})",
                             R"({"$ref": "#/none"})", R"({"minLength": []})", "[]"}) {
    CHECK_THROWS(problems("1", schema));
  }
}

}  // namespace rl
