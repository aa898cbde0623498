// Without this valijson aborts on a bad schema.
#define VALIJSON_USE_EXCEPTIONS 1

#include "data/schema.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/constraint_builder.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validation_results.hpp>
#include <valijson/validator.hpp>

#include "data/json.hpp"
#include "data/memo.hpp"
#include "data/schema_keywords.hpp"
#include "text/error.hpp"

namespace rl {
namespace {

using Adapter = valijson::adapters::Adapter;
using Context = std::vector<std::string>;

Value to_value(const Adapter& node) {
  if (node.isBool()) return node.getBool();
  if (node.isInteger()) return node.getInteger();
  if (node.isNumber()) return node.getNumber();
  if (node.isString()) return node.getString();
  Value value;
  if (node.isArray()) {
    value = Value::array();
    node.applyToArray([&](const Adapter& item) {
      value.push(to_value(item));
      return true;
    });
  } else if (node.isObject()) {
    value = Value::object();
    node.applyToObject([&](const std::string& key, const Adapter& member) {
      value.append(key, to_value(member));
      return true;
    });
  }
  return value;
}

class OwnKeywords : public valijson::constraints::PolyConstraint {
 public:
  explicit OwnKeywords(Value keywords) : keywords_(std::move(keywords)) {}

  bool validate(const Adapter& target, const Context& context,
                valijson::ValidationResults* results) const override {
    const std::string problem = own_keywords_problem(keywords_, to_value(target));
    if (!problem.empty() && results != nullptr) results->pushError(context, problem);
    return problem.empty();
  }

 private:
  Constraint* cloneInto(void* place) const override { return new (place) OwnKeywords(keywords_); }
  std::size_t sizeOf() const override { return sizeof(OwnKeywords); }

  Value keywords_;
};

struct OwnKeywordsBuilder : valijson::ConstraintBuilder {
  valijson::constraints::Constraint* make(const Adapter& keywords) const override {
    return new OwnKeywords(to_value(keywords));
  }
};

struct Wording {
  const char* pattern;
  const char* problem;  // empty for a message that only sums up earlier ones
};

constexpr const char* no_form_fits = "fits none of the allowed forms";
constexpr std::array wordings = {
    Wording{R"(Missing (?:required property|dependency) '(.*)'\.)", R"(lacks "\1")"},
    Wording{R"(Object contains a property .*constraints: '(.*)'\.)", R"(has "\1", which is not allowed)"},
    Wording{R"(Expected number greater than or equal to (-?\d+(?:\.\d*[1-9])?)\.?0*)",
            R"(should be at least \1)"},
    Wording{R"(Expected number less than or equal to (-?\d+(?:\.\d*[1-9])?)\.?0*)",
            R"(should be at most \1)"},
    Wording{R"(Expected number (\w+ than -?\d+(?:\.\d*[1-9])?)\.?0*)", R"(should be \1)"},
    Wording{R"(String should be no fewer than 1 .*)", "should not be empty"},
    Wording{R"(String should be (no \w+ than \d+ characters).*)", R"(should have \1)"},
    Wording{R"(Array should contain (no \w+ than \d+).*)", R"(should have \1 items)"},
    Wording{R"((?:Object|Value) (should [^']*?)\.?)", R"(\1)"},
    Wording{R"(Elements at indexes #(\d+) and #(\d+) .*)", R"(repeats item \1 as item \2)"},
    Wording{R"(Failed to validate against any .*)", no_form_fits},
    Wording{R"(Failed to validate against exactly one .*)", "fits more than one of the allowed forms"},
    Wording{R"(Target should not validate .*)", "has a form that is not allowed"},
    Wording{R"(Failed to any values .*)", "lacks the kind of item that it must contain"},
    Wording{R"((?:Cannot validate item|Array contains more) .*)", "has too many items"},
    Wording{R"(Failed to validate .*)", ""},
};

std::string in_plain_words(const std::string& message) {
  for (const Wording& wording : wordings) {
    std::string problem;
    if (RE2::Extract(message, "(?s)^" + std::string(wording.pattern) + "$", wording.problem, &problem)) {
      return problem;
    }
  }
  return message;
}

// valijson writes both keys and indexes as "[step]", so the value must say which is meant.
SchemaViolation violation_at(const Context& context, const Value& root, const std::string& problem) {
  SchemaViolation violation{"$", problem};
  const Value* at = &root;
  for (const std::string& bracketed : std::span(context).subspan(1)) {
    const std::string& step = violation.steps.emplace_back(bracketed.substr(1, bracketed.size() - 2));
    violation.path += at->is_array() ? bracketed : "." + step;
    at = at->is_array() ? &at->items()[std::stoul(step)] : &(*at)[step];
  }
  return violation;
}

std::vector<SchemaViolation> violations_of(valijson::ValidationResults& results, const Value& value) {
  std::vector<SchemaViolation> violations;
  Memo<in_plain_words> worded;
  for (valijson::ValidationResults::Error error; results.popError(error);) {
    SchemaViolation violation = violation_at(error.context, value, worded[error.description]);
    const auto follows_its_cause = [&] {
      return !violations.empty() && violations.back().path.starts_with(violation.path);
    };
    if (violation.problem == no_form_fits) {
      while (follows_its_cause()) violations.pop_back();
    } else if (violation.problem.empty()) {
      if (follows_its_cause()) continue;
      violation.problem = "holds something that is not allowed";
    }
    violations.push_back(std::move(violation));
  }
  if (violations.empty()) violations.push_back({"$", "does not fit the schema"});
  return violations;
}

}  // namespace

std::vector<SchemaViolation> validate_schema(const Value& value, const Value& schema,
                                             std::string_view schema_name) {
  using valijson::adapters::NlohmannJsonAdapter;
  const auto schema_tree = nlohmann::json::parse(to_json(prepare_schema(schema, value, schema_name), -1));
  const auto value_tree = nlohmann::json::parse(to_json(value, -1));
  valijson::ValidationResults results;
  try {
    valijson::Schema compiled;
    valijson::SchemaParser parser;
    parser.addConstraintBuilder(std::string(own_keywords), new OwnKeywordsBuilder);  // the parser owns it
    parser.populateSchema(NlohmannJsonAdapter(schema_tree), compiled);
    if (valijson::Validator().validate(compiled, NlohmannJsonAdapter(value_tree), &results)) return {};
  } catch (const std::runtime_error& error) {
    throw Error(schema_name, "not a usable JSON Schema (" + std::string(error.what()) + ")",
                "write it to draft 7");
  }
  return violations_of(results, value);
}

}  // namespace rl
