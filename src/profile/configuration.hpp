// A project's reportlint.toml: finding it, validating it, and what it says about a path.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "data/value.hpp"

namespace rl {

constexpr std::string_view configuration_file_name = "reportlint.toml";

// A default-constructed one stands for no configuration.
struct Configuration {
  std::string path;    // as messages show it
  std::string folder;  // absolute; its own paths are relative to this
  Value settings;      // validated

  bool excludes(const std::string& report_path) const;

  // From the first [[reports]] entry that matches the path and gives one; else empty.
  std::string profile_for(const std::string& report_path) const;
  // Paths that can be opened from the working directory, with {stem} and the like filled in.
  std::vector<std::string> data_for(const std::string& report_path) const;
  std::vector<std::string> paths_for(const std::string& report_path, std::string_view key) const;
};

// Throws Error, with the line and a suggestion, for anything unknown or malformed.
Configuration parse_configuration(std::string_view text, const std::string& path);

// Finds the nearest reportlint.toml above each report, reading each folder and file once.
class ConfigurationFinder {
 public:
  // With a path (--config), that file serves every report. Throws Error.
  explicit ConfigurationFinder(const std::string& path = {});

  // The report need not exist. The result lives as long as the finder. Throws Error.
  const Configuration& find(const std::string& report_path);

 private:
  std::shared_ptr<const Configuration> in_folder(const std::string& folder);

  std::shared_ptr<const Configuration> chosen_;
  std::map<std::string, std::shared_ptr<const Configuration>> by_folder_;
};

}  // namespace rl
