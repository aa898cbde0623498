// A fixture is a folder under fixtures/ with one report, perhaps its data, a reportlint.toml and a file of
// command-line words named `options`, and the snapshots expected.txt and expected.fixed.
#pragma once

#include <string>
#include <vector>

#include "support/program.hpp"

namespace rl::test {

struct Fixture {
  std::string name;    // below fixtures/
  std::string report;  // its file name
  std::vector<std::string> options;

  std::string path(std::string_view file = {}) const;
  bool is_archive() const { return report.ends_with(".docx"); }
  // REPORTLINT_UPDATE=SUBSTRING asks for the snapshots of matching fixtures to be written.
  bool updating() const;
};

std::vector<Fixture> all_fixtures();

// A copy of a fixture to run the program on.
class Trial {
 public:
  explicit Trial(const Fixture& fixture);
  Trial(const Fixture& fixture, std::string_view report);

  Run run(std::vector<std::string> words) const;  // adds the fixture's options and report
  std::string bytes() const { return folder_.read(fixture_.report); }
  // The bytes; for an archive, whose compression may differ between systems, its text.
  std::string content() const;
  const TempFolder& folder() const { return folder_; }

 private:
  const Fixture& fixture_;
  TempFolder folder_;
};

}  // namespace rl::test
