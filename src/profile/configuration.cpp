#include "profile/configuration.hpp"

#include <algorithm>
#include <filesystem>

#include "data/json.hpp"
#include "data/toml.hpp"
#include "profile/validate.hpp"
#include "text/error.hpp"
#include "text/files.hpp"
#include "text/glob.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

namespace fs = std::filesystem;

fs::path absolute_path(const std::string& path) {
  std::error_code ignored;
  return fs::absolute(path, ignored).lexically_normal();
}

// Relative to the working directory if it lies below it.
std::string shown_path(const fs::path& path) {
  std::error_code ignored;
  const std::string relative = path.lexically_relative(fs::current_path(ignored)).string();
  return relative.empty() || relative.starts_with("../") ? path.string() : relative;
}

std::string path_from(const Configuration& configuration, const std::string& relative) {
  return shown_path((fs::path(configuration.folder) / relative).lexically_normal());
}

// As in .gitignore: a pattern with no folder matches at any depth, and a folder stands for all it holds.
std::optional<GlobCaptures> match_path(const Configuration& configuration, std::string glob,
                                       const std::string& report_path) {
  const std::string path = absolute_path(report_path).lexically_relative(configuration.folder).string();
  if (glob.ends_with('/')) glob.pop_back();
  if (!contains(glob, "/")) glob.insert(0, "**/");
  if (glob.starts_with("./")) glob.erase(0, 2);
  if (glob.starts_with('/')) glob.erase(0, 1);
  if (auto captures = match_glob(glob, path)) return captures;
  return match_glob(glob + "/**", path);
}

// The value of `key` in the first [[reports]] entry that matches and has it, with its captures filled in.
std::vector<std::string> entry_value(const Configuration& configuration, const std::string& report_path,
                                     std::string_view key) {
  for (const Value& entry : configuration.settings["reports"].items()) {
    if (!entry.has(key)) continue;
    for (const std::string& glob : entry["match"].texts()) {
      auto captures = match_path(configuration, glob, report_path);
      if (!captures) continue;
      captures->emplace("stem", file_stem(report_path));
      captures->emplace("dir", absolute_path(report_path).parent_path().string());
      std::vector<std::string> values = entry[key].texts();
      for (std::string& value : values) value = fill_in(std::move(value), *captures);
      return values;
    }
  }
  return {};
}

// Rules read no files, so each `schema` that is a path becomes the schema itself.
void read_schemas(Value& value, const Configuration& configuration) {
  if (value.is_array()) {
    std::vector<Value> items(value.items().begin(), value.items().end());
    for (Value& item : items) read_schemas(item, configuration);
    const std::uint32_t line = value.line();
    value = Value::array(std::move(items));
    value.set_line(line);
  }
  for (const Member& member : value.members()) {
    Value& inner = *value.find(member.key);
    if (member.key != "schema") {
      read_schemas(inner, configuration);
    } else if (inner.is_string()) {
      const std::string path = path_from(configuration, inner.text());
      inner = parse_json(read_file(path), path);
    }
  }
}

Configuration load_configuration(const std::string& path) {
  return parse_configuration(read_file(path), path);
}

}  // namespace

bool Configuration::excludes(const std::string& report_path) const {
  return std::ranges::any_of(settings["exclude"].texts(), [&](const std::string& glob) {
    return match_path(*this, glob, report_path).has_value();
  });
}

std::string Configuration::profile_for(const std::string& report_path) const {
  const std::vector<std::string> names = entry_value(*this, report_path, "profile");
  return names.empty() ? std::string() : names.front();
}

std::vector<std::string> Configuration::data_for(const std::string& report_path) const {
  return paths_for(report_path, "data");
}

std::vector<std::string> Configuration::paths_for(const std::string& report_path,
                                                  std::string_view key) const {
  std::vector<std::string> paths = entry_value(*this, report_path, key);
  for (std::string& data : paths) data = path_from(*this, data);
  return paths;
}

Configuration parse_configuration(std::string_view text, const std::string& path) {
  Configuration configuration{path, absolute_path(path).parent_path().string(), parse_toml(text, path)};
  validate_configuration(configuration);
  read_schemas(configuration.settings, configuration);
  return configuration;
}

ConfigurationFinder::ConfigurationFinder(const std::string& path) {
  if (!path.empty()) chosen_ = std::make_shared<const Configuration>(load_configuration(path));
}

const Configuration& ConfigurationFinder::find(const std::string& report_path) {
  return chosen_ ? *chosen_ : *in_folder(absolute_path(report_path).parent_path().string());
}

std::shared_ptr<const Configuration> ConfigurationFinder::in_folder(const std::string& folder) {
  if (const auto known = by_folder_.find(folder); known != by_folder_.end()) return known->second;
  const fs::path candidate = fs::path(folder) / configuration_file_name;
  const std::string parent = fs::path(folder).parent_path().string();
  std::error_code ignored;
  std::shared_ptr<const Configuration> found;
  if (fs::exists(candidate, ignored)) {
    found = std::make_shared<const Configuration>(load_configuration(shown_path(candidate)));
  } else {
    found = parent == folder ? std::make_shared<const Configuration>() : in_folder(parent);
  }
  return by_folder_[folder] = found;
}

}  // namespace rl
