#include "data/schema_keywords.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "data/json.hpp"
#include "text/error.hpp"
#include "text/pattern.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::string_view type_in_words(std::string_view type) {
  static const std::map<std::string_view, std::string_view> words = {
      {"null", "null"},   {"boolean", "true or false"}, {"integer", "a whole number"}, {"number", "a number"},
      {"string", "text"}, {"array", "a list"},          {"object", "an object"}};
  const auto found = words.find(type);
  return found == words.end() ? "" : found->second;
}

void collect_keys(const Value& value, std::set<std::string>& keys) {
  for (const Value& item : value.items()) collect_keys(item, keys);
  for (const Member& member : value.members()) {
    keys.insert(member.key);
    collect_keys(member.value, keys);
  }
}

class Preparer {
 public:
  Preparer(const Value& root, const Value& value, std::string_view name)
      : root_(root), value_(value), name_(name) {}

  Value prepare(const Value& schema) {
    if (schema.is_bool()) return schema;
    if (!schema.is_object()) refuse("a schema is " + std::string(schema.type_name()), "write an object");
    refuse_cycle(schema);
    Value prepared = Value::object();
    Value own;
    for (const auto& [key, content] : schema.members()) {
      refuse_unsupported(key);
      if (is_among(key, {"type", "enum", "const", "pattern", "format"})) {
        own.set(key, content);
      } else if (!is_among(key, {"$id", "id", "title", "description", "patternProperties", own_keywords})) {
        prepared.set(key, prepare_keyword(key, content));
      }
    }
    check_own(own);
    if (own.is_object()) prepared.set(own_keywords, std::move(own));
    expand_pattern_properties(schema["patternProperties"], prepared);
    apply_beside_reference(prepared);
    return prepared;
  }

 private:
  [[noreturn]] void refuse(const std::string& cause, std::string_view remedy) const {
    throw Error(name_, cause, remedy);
  }

  void refuse_unsupported(const std::string& key) const {
    if (is_among(key, {"prefixItems", "unevaluatedProperties", "unevaluatedItems", "dependentRequired",
                       "dependentSchemas", "minContains", "maxContains", "$dynamicRef", "$recursiveRef"})) {
      refuse("the keyword " + key + " is not in JSON Schema draft 7", "use its draft 7 equivalent");
    }
  }

  void check_pattern(const std::string& pattern) const {
    const std::string fault = pattern_fault(pattern);
    if (!fault.empty()) refuse("bad pattern " + pattern + " (" + fault + ")", "use RE2 syntax");
  }

  void check_own(const Value& own) const {
    if (own.has("pattern")) check_pattern(own["pattern"].text());
    for (const std::string& type : own["type"].texts()) {
      if (type_in_words(type).empty()) refuse("unknown type " + type, "use one of JSON Schema's seven");
    }
  }

  Value prepare_keyword(const std::string& key, const Value& content) {
    if (is_among(key, {"properties", "definitions", "$defs", "dependencies"})) {
      Value prepared = Value::object();
      for (const auto& [name, child] : content.members()) {
        prepared.append(name, child.is_array() ? child : prepare(child));
      }
      return prepared;
    }
    if (!is_among(key, {"allOf", "anyOf", "oneOf", "not", "if", "then", "else", "items", "additionalItems",
                        "contains", "additionalProperties", "propertyNames"})) {
      return content;
    }
    if (!content.is_array()) return prepare(content);
    Value prepared = Value::array();
    for (const Value& child : content.items()) prepared.push(prepare(child));
    return prepared;
  }

  // Draft 7 ignores the keywords beside a $ref. From 2019-09 on they apply, as they would beside an allOf.
  void apply_beside_reference(Value& prepared) const {
    if (!prepared.has("$ref") || !contains(root_["$schema"].text(), "/draft/20")) return;
    Value all = prepared["allOf"];
    all.push(Value::object({{"$ref", prepared["$ref"]}}));
    prepared.set("allOf", std::move(all));
    prepared.erase("$ref");
  }

  // Naming each key of the value that a pattern matches has the same effect, and leaves the matching to RE2.
  void expand_pattern_properties(const Value& patterns, Value& prepared) {
    if (patterns.members().empty()) return;
    if (keys_.empty()) collect_keys(value_, keys_);
    std::map<std::string, Value> schemas;
    for (const auto& [key, schema] : prepared["properties"].members()) schemas[key].push(schema);
    for (const auto& [pattern, schema] : patterns.members()) {
      check_pattern(pattern);
      const Value child = prepare(schema);
      for (const std::string& key : keys_) {
        if (has_match(pattern, key)) schemas[key].push(child);
      }
    }
    Value& properties = prepared.set("properties", Value::object());
    for (const auto& [key, all] : schemas) {
      properties.append(key, all.items().size() == 1 ? all.items()[0] : Value::object({{"allOf", all}}));
    }
  }

  const Value& referent(const std::string& reference) const {
    if (reference != "#" && !reference.starts_with("#/")) {
      refuse("$ref " + reference + " points outside the schema, and nothing is fetched",
             "copy it into the schema's definitions");
    }
    const Value* at = &root_;
    const auto steps = split(reference, '/');
    for (const std::string_view escaped : std::span(steps).subspan(1)) {
      std::string step(escaped);
      for (std::size_t tilde = 0; (tilde = step.find('~', tilde)) != std::string::npos; ++tilde) {
        step.replace(tilde, 2, step[tilde + 1] == '1' ? "/" : "~");
      }
      const bool is_index = !step.empty() && step.size() < 6 && std::ranges::all_of(step, is_digit) &&
                            std::stoul(step) < at->items().size();
      at = is_index ? &at->items()[std::stoul(step)] : &(*at)[step];
    }
    if (at->is_null()) refuse("$ref " + reference + " points at nothing", "correct it");
    return *at;
  }

  // Follows the keywords that judge the same value again, where nothing else would end the recursion.
  void refuse_cycle(const Value& schema) {
    if (!schema.is_object() || acyclic_.contains(&schema)) return;
    if (!open_.insert(&schema).second) refuse("a $ref leads back to itself", "break the cycle");
    if (schema.has("$ref")) refuse_cycle(referent(schema["$ref"].text()));
    for (const char* key : {"allOf", "anyOf", "oneOf", "not", "if", "then", "else"}) {
      refuse_cycle(schema[key]);
      for (const Value& child : schema[key].items()) refuse_cycle(child);
    }
    for (const Member& dependency : schema["dependencies"].members()) refuse_cycle(dependency.value);
    open_.erase(&schema);
    acyclic_.insert(&schema);
  }

  const Value& root_;
  const Value& value_;
  std::string_view name_;
  std::set<std::string> keys_;
  std::set<const Value*> open_;
  std::set<const Value*> acyclic_;
};

std::string shown(const Value& value) {
  constexpr std::size_t longest = 80;
  const std::string json = to_json(value, -1);
  return json.size() > longest ? std::string(value.type_name()) : json;
}

std::string type_problem(const std::vector<std::string>& types, const Value& value) {
  const double number = value.number().value_or(0.5);
  std::vector<std::string> wanted;
  for (const std::string& type : types) {
    if (type == "integer" ? std::floor(number) == number : type_in_words(type) == value.type_name())
      return {};
    wanted.emplace_back(type_in_words(type));
  }
  return types.empty() ? "" : "is " + shown(value) + ", but should be " + join(wanted, " or ");
}

std::string_view format_pattern(std::string_view format) {
  if (format == "date") return R"(^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$)";
  if (format == "time") return R"(^\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+-]\d\d:\d\d)$)";
  if (format == "date-time") return R"(^\d{4}-\d\d-\d\d[Tt]\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+-]\d\d:\d\d)$)";
  return {};
}

}  // namespace

Value prepare_schema(const Value& schema, const Value& value, std::string_view name) {
  return Preparer(schema, value, name).prepare(schema);
}

std::string own_keywords_problem(const Value& keywords, const Value& value) {
  if (std::string problem = type_problem(keywords["type"].texts(), value); !problem.empty()) return problem;
  const auto but = [&](const std::string& wanted) { return "is " + shown(value) + ", but should " + wanted; };
  if (keywords.has("const") && keywords["const"] != value) return but("be " + shown(keywords["const"]));
  const auto allowed = keywords["enum"].items();
  if (keywords.has("enum") && std::ranges::find(allowed, value) == allowed.end()) {
    std::vector<std::string> names;
    for (const Value& choice : allowed) names.push_back(choice.is_string() ? choice.text() : shown(choice));
    return but("be one of " + join(names, ", "));
  }
  if (!value.is_string()) return {};
  const std::string& pattern = keywords["pattern"].text();
  if (!pattern.empty() && !has_match(pattern, value.text())) return but("match " + pattern);
  if (keywords["format"].text() == "re2" && !pattern_fault(value.text()).empty())
    return but("be an RE2 pattern");
  const std::string form(format_pattern(keywords["format"].text()));
  if (!form.empty() && !has_match(form, value.text())) {
    return but("be an ISO 8601 " + keywords["format"].text());
  }
  return {};
}

}  // namespace rl
