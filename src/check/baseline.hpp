// The findings that a repository already had, kept in a file so that only new ones count.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "check/result.hpp"

namespace rl {

class Baseline {
 public:
  // Empty, until it is read or given entries.
  explicit Baseline(std::string path) : path_(std::move(path)) {}

  // These two throw Error. Writing drops the reports that no longer exist.
  void read();
  void write() const;

  std::vector<std::string> fingerprints_for(const std::string& report_path) const;

  // `entries` come from baseline_entries(), and take the place of those that the report had.
  void replace(const std::string& report_path, Value entries);

 private:
  std::string key_for(const std::string& report_path) const;

  std::string path_;
  std::map<std::string, Value> reports_;  // by their paths from the baseline's folder
};

Value baseline_entries(const FileResult& result);

// Removes one finding for each of Setup::baseline that it has, and counts them.
void set_aside_baseline(CheckedReport& report);

}  // namespace rl
