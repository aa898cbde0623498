#include "profile/builtin.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "data/embedded.hpp"
#include "data/toml.hpp"
#include "profile/glob.hpp"
#include "rules/registry.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::string_view builtin_folder = "profile/builtin/";

std::string builtin_path(std::string_view name) {
  return std::string(builtin_folder).append(name).append(".toml");
}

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
    if (file.name.starts_with(builtin_folder)) names.emplace_back(stem_of(file.name));
  }
  return names;
}

const Value& builtin_profile(std::string_view name) {
  return embedded_or_null(builtin_path(name))["profiles"][name];
}

const Value& builtin_selectors(const std::string& name) {
  static std::mutex mutex;
  static std::map<std::string, Value> selectors;
  const std::lock_guard lock(mutex);
  const auto [entry, is_new] = selectors.try_emplace(name);
  if (is_new) {
    std::string lines;
    for (const std::string_view line : split(embedded_text(builtin_path(name)), '\n')) {
      if (line.starts_with("files =") || line.starts_with("closing_line =")) lines.append(line).append("\n");
    }
    entry->second = parse_toml(lines, name);
  }
  return entry->second;
}

const Value& default_options(std::string_view rule) {
  const Value& options = embedded_or_null("profile/rules/" + std::string(rule) + ".toml");
  if (!options.is_null()) return options;
  std::string file(rule);
  std::ranges::replace(file, '-', '_');
  return embedded_or_null("profile/rules/" + file + ".toml");
}

bool composes_rule(const Value& table) {
  constexpr auto keys = std::to_array<std::string_view>({"section", "extends", "json", "front_matter",
                                                         "field", "columns", "column", "each", "require",
                                                         "forbid", "schema", "covers", "all", "any"});
  return std::ranges::any_of(keys, [&](std::string_view key) { return table.has(key); });
}

std::vector<std::string> known_rule_names(const Value& settings) {
  std::vector<std::string> names;
  for (const RuleEntry& rule : all_rules()) names.emplace_back(rule.name);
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
