#include "profile/validate.hpp"

#include <algorithm>

#include "data/inspect.hpp"
#include "data/json.hpp"
#include "data/schema.hpp"
#include "profile/builtin.hpp"
#include "profile/load.hpp"
#include "text/error.hpp"
#include "text/paths.hpp"
#include "text/pattern.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

struct Mistake {
  const Value* value = nullptr;
  std::string cause;
  std::string remedy;
  bool may_be_consequence = false;  // a misspelt key also leaves its table without the right one
};

// A value in the configuration, with the key that it stands under and the part of the schema that judges it.
struct Setting {
  std::string key;
  const Value* value = nullptr;
  const Value* part = nullptr;
};

// A keyword of this part of the schema, or of the definition that it builds on.
const Value& keyword(const Value& schema, const Value& part, std::string_view name) {
  if (part.has(name)) return part[name];
  const std::string& base = (part.has("allOf") ? part["allOf"].items().front() : part)["$ref"].text();
  return base.empty() ? part[name] : keyword(schema, schema["definitions"][file_name(base)], name);
}

Setting setting_at(const SchemaViolation& violation, const Value& settings, const Value& schema) {
  Setting at{"", &settings, &schema};
  for (const std::string& step : violation.steps) {
    if (at.value->is_array()) {
      at = {at.key, &at.value->items()[std::stoul(step)], &keyword(schema, *at.part, "items")};
    } else {
      const Value& named = keyword(schema, *at.part, "properties")[step];
      at = {step, &(*at.value)[step],
            named.is_null() ? &keyword(schema, *at.part, "additionalProperties") : &named};
    }
  }
  return at;
}

Mistake mistake_in_table(const Setting& table, const Value& schema) {
  const Value& allowed = keyword(schema, *table.part, "properties");
  for (const auto& [key, value] : table.value->members()) {
    if (allowed.has(key)) continue;
    const Value& advice = keyword(schema, *table.part, "x-advice")[key];
    return {&value, "unknown key '" + key + "'" + (table.key.empty() ? "" : " in '" + table.key + "'"),
            advice.is_string() ? advice.text() : suggest(key, keys_of(allowed))};
  }
  for (const std::string& key : keyword(schema, *table.part, "required").texts()) {
    if (!table.value->has(key))
      return {table.value, "'" + table.key + "' has no '" + key + "'", "add it", true};
  }
  std::vector<std::string> subjects = keys_of(keyword(schema, *table.part, "dependencies"));
  std::erase_if(subjects, [&](const std::string& subject) { return !table.value->has(subject); });
  return {table.value, "'" + table.key + "' has both '" + subjects.at(0) + "' and '" + subjects.at(1) + "'",
          "keep one, and put the other in a rule of its own or under `all`", true};
}

Mistake mistake_in_pattern(const std::string& key, const Value& value) {
  const std::string& pattern = value.text();
  if (contains(pattern, "\b")) {
    return {&value, "\\b between double quotes is a backspace", "put the pattern between single quotes"};
  }
  return {&value, "'" + key + "' is not a valid pattern (" + pattern_fault(pattern) + ")",
          has_match(R"(\(\?[=!<])", pattern)
              ? "RE2 has no lookahead or lookbehind, so use `only` or `except`"
              : "use RE2 syntax, with a backslash before a literal ( [ * + or ?"};
}

// The schema's `title` says what a value should be.
std::optional<Mistake> mistake_in(const Setting& setting, const Value& schema) {
  const auto part = [&](std::string_view name) -> const Value& {
    return keyword(schema, *setting.part, name);
  };
  const std::string& key = setting.key;
  const Value& value = *setting.value;
  if (value.is_object() && part("properties").is_object()) return mistake_in_table(setting, schema);
  if (value.is_string() && part("format").is_string()) return mistake_in_pattern(key, value);
  const std::vector<std::string> choices = part("enum").texts();
  if (value.is_string() && !choices.empty()) {
    if (key == "severity" && lists(part("enum"), to_lower(value.text()))) return std::nullopt;
    return Mistake{&value, "unknown " + (key == "extends" ? "profile" : key) + " '" + value.text() + "'",
                   suggest(value.text(), choices)};
  }
  std::string wanted = part("title").is_string() ? part("title").text() : "a table";
  if (!choices.empty()) wanted = "one of " + join(choices, ", ");
  std::string seen(value.is_object() ? "a table" : value.type_name());
  if (value.is_number() && part("minimum").is_number()) seen = to_json(value);
  return Mistake{&value, "'" + key + "' is " + seen, "make it " + wanted};
}

void add_schema_mistakes(const Configuration& configuration, std::vector<Mistake>& mistakes) {
  Value schema = configuration_schema();
  schema.find("definitions")->find("profile-name")->set("enum", profile_names(configuration));
  for (const SchemaViolation& violation :
       validate_schema(configuration.settings, schema, "reportlint.schema.json")) {
    const auto mistake = mistake_in(setting_at(violation, configuration.settings, schema), schema);
    if (mistake) mistakes.push_back(*mistake);
  }
}

// To the schema, any table under a new name is a rule of the user's own.
void add_unknown_rules(const Value& rules, const std::vector<std::string>& known,
                       std::vector<Mistake>& mistakes) {
  for (const auto& [name, table] : rules.members()) {
    if (composes_rule(table) || std::ranges::find(known, name) != known.end()) continue;
    const bool is_near = !nearest_spelling(name, known).empty();
    mistakes.push_back({&table, "unknown rule '" + name + "'",
                        is_near ? suggest(name, known)
                                : "`reportlint rules` lists them, and a rule of your own needs a key such as "
                                  "`require` or `forbid`",
                        !is_near});
  }
}

}  // namespace

void validate_configuration(const Configuration& configuration) {
  const auto profiles = configuration.settings["profiles"].members();
  const std::vector<std::string> known_rules = known_rule_names(configuration.settings);
  std::vector<Mistake> mistakes;
  add_unknown_rules(configuration.settings["rules"], known_rules, mistakes);
  for (const auto& [name, profile] : profiles) {
    add_unknown_rules(profile["rules"], known_rules, mistakes);
    const Value& builtin = builtin_profile(name);
    if (builtin.is_null() || !profile.has("extends") || profile["extends"] == builtin["extends"]) continue;
    mistakes.push_back({&profile["extends"],
                        "'" + name + "' is built in, so it cannot extend another profile",
                        "give your profile a name of its own", true});
  }
  add_schema_mistakes(configuration, mistakes);
  const auto first = std::ranges::min_element(mistakes, {}, [](const Mistake& mistake) {
    return std::pair(mistake.may_be_consequence, mistake.value->line());
  });
  if (first != mistakes.end()) {
    throw Error(configuration.path + ":" + std::to_string(first->value->line()), first->cause, first->remedy);
  }
  // Building a profile finds what depends on its lineage: a cycle, a rule or a condition that it lacks.
  load_profile("plain", configuration);
  for (const Member& profile : profiles) load_profile(profile.key, configuration);
}

}  // namespace rl
