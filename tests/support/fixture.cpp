#include "support/fixture.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <sstream>

#include "document/formats.hpp"
#include "support/paths.hpp"
#include "text/files.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

bool is_report(std::string_view name) { return has_report_extension(name) && name != "README.md"; }

// Beside a companion, such as a list of requirements, the report is the one that says so in its name.
std::string report_among(std::vector<std::string> names) {
  std::erase_if(names, [](const std::string& name) { return !is_report(name); });
  const auto named =
      std::ranges::find_if(names, [](const std::string& name) { return contains(name, "report"); });
  if (named != names.end()) return *named;
  return names.empty() ? "" : names.front();
}

std::vector<std::string> words_in(const std::string& path) {
  std::vector<std::string> words;
  std::istringstream text(path_exists(path) ? read_file(path) : "");
  for (std::string word; text >> word;) words.push_back(word);
  return words;
}

}  // namespace

std::string Fixture::path(std::string_view file) const {
  return project_path("fixtures/" + name + "/" + std::string(file));
}

bool Fixture::updating() const {
  const char* wanted = std::getenv("REPORTLINT_UPDATE");
  return wanted != nullptr && contains("fixtures/" + name + "/", wanted);
}

std::vector<Fixture> all_fixtures() {
  std::map<std::string, std::vector<std::string>> folders;
  for (const std::string& path : files_below(project_path("fixtures"))) {
    if (contains(path, "/")) folders[path.substr(0, path.rfind('/'))].emplace_back(file_name(path));
  }
  std::vector<Fixture> fixtures;
  for (const auto& [folder, names] : folders) {
    Fixture fixture{folder, report_among(names)};
    const bool expected = folder.starts_with("rules/") || std::ranges::count(names, "expected.txt") > 0;
    if (fixture.report.empty() || !(expected || fixture.updating())) continue;
    fixture.options = words_in(fixture.path("options"));
    fixtures.push_back(std::move(fixture));
  }
  return fixtures;
}

Trial::Trial(const Fixture& fixture) : fixture_(fixture) { folder_.copy_from(fixture.path()); }

Trial::Trial(const Fixture& fixture, std::string_view report) : Trial(fixture) {
  folder_.write(fixture.report, report);
}

Run Trial::run(std::vector<std::string> words) const {
  for (const std::string& word : fixture_.options) {
    const bool is_for_fix = word == "--no-flags" || word == "--no-marks" || word == "--unsafe-fixes";
    if (!is_for_fix || words.front() == "fix") words.push_back(word);
  }
  words.push_back(fixture_.report);
  return run_reportlint(words, folder_);
}

std::string Trial::content() const {
  return fixture_.is_archive() ? diffable_text(parse_report(fixture_.report, bytes())) : bytes();
}

}  // namespace rl::test
