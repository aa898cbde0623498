#include "profile/validate.hpp"

#include <algorithm>

#include "data/embedded.hpp"
#include "data/json.hpp"
#include "profile/builtin.hpp"
#include "profile/load.hpp"
#include "profile/pattern.hpp"
#include "rules/registry.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::vector<std::string> keys_of(const Value& table) {
  std::vector<std::string> keys;
  for (const Member& member : table.members()) keys.push_back(member.key);
  return keys;
}

std::string_view pattern_remedy(std::string_view pattern) {
  if (contains(pattern, "(?=") || contains(pattern, "(?!") || contains(pattern, "(?<")) {
    return "RE2 has no lookahead or lookbehind, so use `only` or `except`";
  }
  return "use RE2 syntax, with a backslash before a literal ( [ * + or ?";
}

// The shape of a rule's option, from its default.
std::string shape_of_option(std::string_view key, const Value& example) {
  const bool is_pattern = key.ends_with("pattern") || key.ends_with("patterns");
  if (key == "sections") return "[section]";
  if (example.is_bool()) return "boolean";
  if (example.is_number()) return "number";
  if (example.is_string()) return is_pattern ? "pattern" : "text";
  if (example.is_object()) return "table";
  if (!std::ranges::all_of(example.items(), &Value::is_string)) return "list";
  return is_pattern ? "[pattern]" : "[text]";
}

Value shape_of_options(const Value& defaults) {
  Value shape = Value::object();
  for (const auto& [key, example] : defaults.members()) shape.set(key, shape_of_option(key, example));
  return shape;
}

// Walks the configuration beside profile/shapes.toml.
class Validator {
 public:
  explicit Validator(const Configuration& configuration)
      : configuration_(configuration), shapes_(embedded_value("profile/shapes.toml")) {}

  void check(const std::string& key, const Value& value, std::string_view shape) const {
    const std::string_view inner = shape.substr(1, shape.size() - 2);
    if (shape.starts_with('[')) {
      if (!value.is_array()) check(key, value, inner);
      for (const Value& item : value.items()) check(key, item, inner);
    } else if (shape.starts_with('{')) {
      expect(value.is_object(), key, value, "a table");
      for (const Member& member : value.members()) check(member.key, member.value, inner);
    } else if (shape == "rule") {
      check_rule(key, value);
    } else if (shape == "condition") {
      if (!value.is_string()) check(key, value, "check");
    } else if (shapes_[shape].is_object()) {
      check_table(key, value, shapes_[shape]);
      check_whole(key, value, shape);
    } else if (shapes_[shape].is_array()) {
      check_choice(key, value, shapes_[shape].texts());
    } else {
      check_plain(key, value, shape);
    }
  }

 private:
  [[noreturn]] void fail(const Value& value, const std::string& cause, std::string_view remedy) const {
    throw Error(configuration_.path + ":" + std::to_string(value.line()), cause, remedy);
  }

  void expect(bool fits, const std::string& key, const Value& value, std::string_view wanted) const {
    if (fits) return;
    const bool is_out_of_range = value.is_number() && contains(wanted, " 0 ");
    const std::string seen(value.is_object() ? "a table" : value.type_name());
    fail(value, "'" + key + "' is " + (is_out_of_range ? to_json(value) : seen),
         "make it " + std::string(wanted));
  }

  void check_table(const std::string& key, const Value& table, const Value& shape) const {
    expect(table.is_object(), key, table, "a table");
    for (const auto& [name, value] : table.members()) {
      if (!shape.has(name)) {
        const Value& advice = shapes_["advice"][name];
        fail(value, "unknown key '" + name + "'" + (key.empty() ? "" : " in '" + key + "'"),
             advice.is_string() && shape.has("forbid") ? advice.text() : suggest(name, keys_of(shape)));
      }
      check(name, value, shape[name].text());
    }
  }

  void check_choice(const std::string& key, const Value& value,
                    const std::vector<std::string>& choices) const {
    expect(value.is_string(), key, value, "one of " + join(choices, ", "));
    const auto is_value = [&](const std::string& choice) {
      return choice == value.text() || (key == "severity" && equals_ignoring_case(choice, value.text()));
    };
    if (std::ranges::none_of(choices, is_value)) {
      fail(value, "unknown " + key + " '" + value.text() + "'", suggest(value.text(), choices));
    }
  }

  void check_plain(const std::string& key, const Value& value, std::string_view shape) const {
    if (shape == "boolean") expect(value.is_bool(), key, value, "true or false");
    if (shape == "number") expect(value.is_number(), key, value, "a number");
    if (shape == "table") expect(value.is_object(), key, value, "a table");
    if (shape == "list") expect(value.is_array(), key, value, "a list");
    if (shape == "schema") expect(value.is_object() || value.is_string(), key, value, "a path or a table");
    if (shape == "text" || shape == "pattern") expect(value.is_string(), key, value, "text in quotes");
    if (shape == "count") {
      expect(value.type() == Value::Type::integer && value.number() >= 0, key, value,
             "a whole number, 0 or more");
    }
    if (shape == "percent") {
      expect(value.number() >= 0 && value.number() <= 100, key, value, "a percentage from 0 to 100");
    }
    if (shape == "profile-name") check_choice("profile", value, profile_names(configuration_));
    if (shape == "pattern") check_pattern(key, value);
  }

  void check_pattern(const std::string& key, const Value& value) const {
    if (contains(value.text(), "\b")) {
      fail(value, "\\b between double quotes is a backspace", "put the pattern between single quotes");
    }
    const std::string fault = pattern_fault(value.text());
    if (!fault.empty()) {
      fail(value, "'" + key + "' is not a valid pattern (" + fault + ")", pattern_remedy(value.text()));
    }
  }

  // What no single key shows.
  void check_whole(const std::string& key, const Value& table, std::string_view shape) const {
    for (const std::string& needed : shapes_["needed"][shape].texts()) {
      if (!table.has(needed)) fail(table, "'" + key + "' has no '" + needed + "'", "add it");
    }
    if (shape == "profile" && table.has("extends") && !builtin_profile(key).is_null() &&
        table["extends"] != builtin_profile(key)["extends"]) {
      fail(table["extends"], "'" + key + "' is built in, so it cannot extend another profile",
           "give your profile a name of its own");
    }
    std::vector<std::string> subjects = shapes_["subjects"].texts();
    std::erase_if(subjects, [&](const std::string& subject) { return !table.has(subject); });
    if (shape == "check" && subjects.size() > 1) {
      fail(table, "'" + key + "' has both '" + subjects[0] + "' and '" + subjects[1] + "'",
           "keep one, and put the other in a rule of its own or under `all`");
    }
  }

  void check_rule(const std::string& name, const Value& table) const {
    if (name != general_rule_kind && find_rule(name) != nullptr) {
      Value shape = shape_of_options(default_options(name));
      for (const auto& [key, special] : shapes_["options"][name].members()) shape.set(key, special);
      shape.set("severity", "severity");
      check_table(name, table, shape);
      for (const auto& [key, value] : table.members()) {
        if (shape[key].text() == "table")
          check_table(key, value, shape_of_options(default_options(name)[key]));
      }
      return;
    }
    if (!composes_rule(table)) require_known_rule(name, table);
    check(name, table, "check");
  }

  void require_known_rule(const std::string& name, const Value& table) const {
    const std::vector<std::string> known = known_rule_names(configuration_.settings);
    if (std::ranges::find(known, name) != known.end()) return;
    if (!nearest_spelling(name, known).empty()) {
      fail(table, "unknown rule '" + name + "'", suggest(name, known));
    }
    check(name, table, "check");
    fail(table, "unknown rule '" + name + "'",
         "`reportlint rules` lists them, and a rule of your own needs a key such as `require` or `forbid`");
  }

  const Configuration& configuration_;
  const Value& shapes_;
};

}  // namespace

void validate_configuration(const Configuration& configuration) {
  Validator(configuration).check("", configuration.settings, "file");
  // Building a profile finds what depends on its lineage: a cycle, a rule or a condition that it lacks.
  load_profile("plain", configuration);
  for (const Member& profile : configuration.settings["profiles"].members()) {
    load_profile(profile.key, configuration);
  }
}

}  // namespace rl
