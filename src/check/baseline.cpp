#include "check/baseline.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "check/fingerprint.hpp"
#include "data/json.hpp"
#include "text/error.hpp"
#include "text/files.hpp"
#include "text/paths.hpp"

namespace rl {
namespace {

constexpr int format_version = 1;

bool is_entry_list(const Member& report) {
  return report.value.is_array() && std::ranges::all_of(report.value.items(), [](const Value& one) {
           return one["fingerprint"].is_string();
         });
}

}  // namespace

void Baseline::read() {
  if (!path_exists(path_))
    throw Error(path_, "no such baseline", "make it with `reportlint check --write-baseline " + path_ + "`");
  const Value file = parse_json(read_file(path_), path_);
  const Value& reports = file["baseline"];
  if (file["version"] != Value(format_version) || !reports.is_object() ||
      !std::ranges::all_of(reports.members(), is_entry_list)) {
    throw Error(path_, "is not a baseline", "name another file, or remove this one and use --write-baseline");
  }
  for (const auto& [key, entries] : reports.members()) reports_[key] = entries;
}

// An entry to a line, so that diffs and merges are easy to read.
void Baseline::write() const {
  std::string text = "{\"version\": " + std::to_string(format_version) + ", \"baseline\": {";
  for (const auto& [key, entries] : reports_) {
    if (entries.items().empty() || !path_exists(folder_prefix(path_) + key)) continue;
    text += (text.back() == '{' ? "\n  " : ",\n  ") + to_json(key) + ": [";
    for (const Value& entry : entries.items())
      text += (text.back() == '[' ? "\n    " : ",\n    ") + to_json(entry, one_line);
    text += "\n  ]";
  }
  write_file(path_, text + "\n}}\n");
}

std::string Baseline::key_for(const std::string& report_path) const {
  namespace fs = std::filesystem;
  std::error_code ignored;
  return fs::relative(fs::absolute(report_path, ignored), fs::absolute(path_, ignored).parent_path(), ignored)
      .string();
}

std::vector<std::string> Baseline::fingerprints_for(const std::string& report_path) const {
  std::vector<std::string> fingerprints;
  const auto found = reports_.find(key_for(report_path));
  if (found == reports_.end()) return fingerprints;
  for (const Value& entry : found->second.items()) fingerprints.push_back(entry["fingerprint"].text());
  return fingerprints;
}

void Baseline::replace(const std::string& report_path, Value entries) {
  reports_[key_for(report_path)] = std::move(entries);
}

Value baseline_entries(const FileResult& result) {
  Value entries = Value::array();
  for (const LocatedFinding& finding : result.findings) {
    entries.push(Value::object(
        {{"fingerprint", fingerprint_of(finding)}, {"rule", finding.rule}, {"message", finding.message}}));
  }
  return entries;
}

void set_aside_baseline(CheckedReport& report) {
  std::multiset<std::string> unused(report.setup.baseline.begin(), report.setup.baseline.end());
  report.baselined = std::erase_if(report.findings, [&](const Finding& finding) {
    return !unused.empty() && !unused.extract(fingerprint_of(finding, report.parsed.document)).empty();
  });
}

}  // namespace rl
