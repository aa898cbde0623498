#include "profile/load.hpp"

#include <algorithm>

#include "data/inspect.hpp"
#include "profile/builtin.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

bool holds(const std::vector<std::string>& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

// Lists add to what is there, tables merge, and anything else replaces.
void add_option(Value& options, const std::string& key, const Value& value) {
  Value* existing = options.find(key);
  if (existing != nullptr && existing->is_array()) {
    if (!value.is_array()) existing->push(value);
    for (const Value& item : value.items()) existing->push(item);
  } else if (existing != nullptr && existing->is_object() && value.is_object()) {
    for (const Member& member : value.members()) add_option(*existing, member.key, member.value);
  } else {
    options.set(key, value);
  }
}

void set_severity(RuleSettings& rule, std::string_view word, bool turns_on) {
  const std::string severity = to_lower(word);
  if (severity == "off") {
    rule.enabled = false;
    return;
  }
  rule.enabled = rule.enabled || turns_on;
  rule.severity = Severity::blocker;
  if (severity == "major") rule.severity = Severity::major;
  if (severity == "minor") rule.severity = Severity::minor;
}

// Lays one table over another: the rules' defaults, the built-in profiles from the base up, the
// configuration's [rules], then the configuration's profiles.
class ProfileBuilder {
 public:
  explicit ProfileBuilder(const Configuration& configuration) : configuration_(configuration) {
    for (const std::string& name : builtin_rule_names()) {
      profile_.rules.push_back({name, name, false, std::nullopt, default_options(name)});
    }
  }

  Profile build(const std::string& name) && {
    const std::vector<std::string> lineage = lineage_of(name);
    for (const std::string& ancestor : lineage) apply_profile(builtin_profile(ancestor));
    apply_rules(configuration_.settings["rules"], false);
    for (const std::string& ancestor : lineage) apply_profile(users(ancestor));
    for (RuleSettings& rule : profile_.rules) {
      if (rule.kind == general_rule_kind) resolve_conditions(rule.options, 0);
    }
    for (const auto& [metric, table] : configuration_.settings["metrics"].members()) {
      profile_.metrics.push_back({metric, table["names"].texts()});
    }
    profile_.name = name;
    return std::move(profile_);
  }

 private:
  const Value& users(std::string_view name) const { return configuration_.settings["profiles"][name]; }

  std::string where(const Value& value) const {
    return configuration_.path + ":" + std::to_string(value.line());
  }

  // The base first.
  std::vector<std::string> lineage_of(const std::string& name) const {
    std::vector<std::string> lineage = {name};
    while (true) {
      const Value& builtin = builtin_profile(lineage.front());
      const Value& parent = (builtin.is_null() ? users(lineage.front()) : builtin)["extends"];
      if (parent.is_null()) return lineage;
      if (holds(lineage, parent.text())) {
        throw Error(where(parent), "profile '" + parent.text() + "' extends itself",
                    "extend a built-in profile, or none");
      }
      lineage.insert(lineage.begin(), parent.text());
    }
  }

  RuleSettings* find(std::string_view name) {
    const auto found = std::ranges::find(profile_.rules, name, &RuleSettings::name);
    return found == profile_.rules.end() ? nullptr : &*found;
  }

  RuleSettings& existing(const std::string& name, const Value& mention) {
    if (RuleSettings* rule = find(name)) return *rule;
    std::vector<std::string> names;
    for (const RuleSettings& rule : profile_.rules) names.push_back(rule.name);
    throw Error(where(mention), "this profile has no rule '" + name + "'", suggest(name, names));
  }

  void apply_profile(const Value& table) {
    if (table.has("mode")) profile_.mode = table["mode"].text();
    if (table.has("needs_data")) profile_.needs_data = table["needs_data"].is_true();
    for (std::string& glob : table["files"].texts()) profile_.files.push_back(std::move(glob));
    for (const auto& [name, condition] : table["conditions"].members()) conditions_.set(name, condition);
    if (table.has("sections")) {
      RuleSettings& rule = existing("required-sections", table);
      rule.enabled = true;
      add_option(rule.options, "sections", table["sections"]);
    }
    apply_rules(table["rules"], true);
    for (const std::string& name : table["enable"].texts()) existing(name, table["enable"]).enabled = true;
    for (const std::string& name : table["disable"].texts()) existing(name, table["disable"]).enabled = false;
  }

  // A severity under [rules] speaks of every profile, so it turns on no rule that a profile leaves off.
  void apply_rules(const Value& tables, bool in_profile) {
    for (const auto& [name, table] : tables.members()) {
      if (find(name) == nullptr && composes_rule(table)) {
        profile_.rules.push_back({name, std::string(general_rule_kind), true, std::nullopt, {}});
      }
      if (find(name) == nullptr && !in_profile) continue;
      RuleSettings& rule = existing(name, table);
      for (const auto& [key, value] : table.members()) {
        if (key == "severity") {
          set_severity(rule, value.text(), in_profile);
        } else if (rule.kind == general_rule_kind && !rule.options[key].is_array()) {
          rule.options.set(key, value);
        } else {
          add_option(rule.options, key, value);
        }
      }
    }
  }

  // Puts each named condition in the place of its name.
  void resolve_conditions(Value& check, int depth) const {
    constexpr int deepest = 16;
    if (check.is_string()) {
      if (!conditions_.has(check.text())) throw unknown_condition(check);
      if (depth > deepest) {
        throw Error(where(check), "condition '" + check.text() + "' depends on itself", "spell it out");
      }
      check = Value(conditions_[check.text()]);
      resolve_conditions(check, depth + 1);
    } else if (check.is_array()) {
      std::vector<Value> items(check.items().begin(), check.items().end());
      for (Value& item : items) resolve_conditions(item, depth);
      check = Value::array(std::move(items));
    } else {
      if (Value base = check["extends"]; base.is_string()) {
        resolve_conditions(base, depth);
        check.erase("extends");
        for (const auto& [key, value] : base.members()) {
          if (!check.has(key)) check.set(key, value);
        }
      }
      for (const char* key : {"when", "unless", "all", "any"}) {
        if (Value* inner = check.find(key)) resolve_conditions(*inner, depth);
      }
    }
  }

  Error unknown_condition(const Value& name) const {
    const std::vector<std::string> names = keys_of(conditions_);
    return {
        where(name), "unknown condition '" + name.text() + "'",
        names.empty() ? "write it as a table, such as { require = 'PATTERN' }" : suggest(name.text(), names)};
  }

  const Configuration& configuration_;
  Profile profile_;
  Value conditions_;
};

// A batch may mix profiles, so another profile's rule is no error.
void require_known(const std::vector<std::string>& names, std::string_view option, const Profile& profile,
                   const Configuration& configuration) {
  for (const std::string& name : names) {
    if (profile.rule(name) != nullptr) continue;
    const std::vector<std::string> known = known_rule_names(configuration.settings);
    if (holds(known, name)) continue;
    const bool is_near = !nearest_spelling(name, known).empty();
    throw Error(option, "unknown rule '" + name + "'",
                is_near ? suggest(name, known) : "`reportlint rules` lists them");
  }
}

}  // namespace

Profile load_profile(std::string_view name, const Configuration& configuration,
                     const RuleSelection& selection, std::string_view named_by) {
  const bool is_users = configuration.settings["profiles"].has(name);
  const std::string of_mode = is_users ? "" : profile_for_mode(name);
  if (!of_mode.empty()) name = of_mode;
  if (!is_users && builtin_profile(name).is_null()) {
    throw Error(named_by, "unknown name '" + std::string(name) + "'",
                suggest(name, profile_names(configuration)));
  }
  Profile profile = ProfileBuilder(configuration).build(std::string(name));
  require_known(selection.select, "--select", profile, configuration);
  require_known(selection.ignore, "--ignore", profile, configuration);
  for (RuleSettings& rule : profile.rules) {
    if (!selection.select.empty()) rule.enabled = holds(selection.select, rule.name);
    if (holds(selection.ignore, rule.name)) rule.enabled = false;
  }
  return profile;
}

std::string profile_for_mode(std::string_view mode) {
  if (mode.empty()) return {};
  for (const std::string& name : builtin_profile_names()) {
    if (equals_ignoring_case(builtin_profile(name)["mode"].text(), mode)) return name;
  }
  return {};
}

std::vector<std::string> profile_names(const Configuration& configuration) {
  std::vector<std::string> names = builtin_profile_names();
  for (const Member& profile : configuration.settings["profiles"].members()) {
    if (!holds(names, profile.key)) names.push_back(profile.key);
  }
  return names;
}

}  // namespace rl
