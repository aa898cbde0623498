#include "profile/builtin.hpp"

#include <algorithm>
#include <array>

#include "data/embedded.hpp"
#include "data/inspect.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::string_view builtin_folder = "profile/builtin/";

const Value& embedded_or_null(std::string_view path) {
  static const Value absent;
  const auto files = embedded_files();
  return std::ranges::find(files, path, &EmbeddedFile::name) == files.end() ? absent : embedded_value(path);
}

void add_composed_names(const Value& rules, std::vector<std::string>& names) {
  for (const auto& [name, table] : rules.members()) {
    if (composes_rule(table) && std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
}

}  // namespace

std::vector<std::string> builtin_profile_names() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.name.starts_with(builtin_folder)) names.emplace_back(file_stem(file.name));
  }
  return names;
}

const Value& builtin_profile(std::string_view name) {
  return embedded_or_null(std::string(builtin_folder).append(name) + ".toml")["profiles"][name];
}

const Value& configuration_schema() { return embedded_value("profile/reportlint.schema.json"); }

std::vector<std::string> builtin_rule_names() {
  return keys_of(configuration_schema()["definitions"]["rules"]["properties"]);
}

const Value& default_options(std::string_view rule) {
  return embedded_or_null("profile/rules/" + std::string(rule) + ".toml");
}

bool composes_rule(const Value& table) {
  constexpr auto keys = std::to_array<std::string_view>({"section", "extends", "json", "front_matter",
                                                         "field", "columns", "column", "each", "require",
                                                         "forbid", "schema", "covers", "all", "any"});
  return std::ranges::any_of(keys, [&](std::string_view key) { return table.has(key); });
}

std::vector<std::string> known_rule_names(const Value& settings) {
  std::vector<std::string> names = builtin_rule_names();
  for (const std::string& profile : builtin_profile_names()) {
    add_composed_names(builtin_profile(profile)["rules"], names);
  }
  add_composed_names(settings["rules"], names);
  for (const Member& profile : settings["profiles"].members()) {
    add_composed_names(profile.value["rules"], names);
  }
  return names;
}

std::string suggest(std::string_view word, const std::vector<std::string>& choices) {
  const std::string nearest = nearest_spelling(to_lower(word), choices);
  if (!nearest.empty()) return "did you mean '" + nearest + "'?";
  return choices.empty() ? "remove it" : "use one of " + join(choices, ", ");
}

}  // namespace rl
