// A folder with Acme's data, in which only wrong numbers are findings.
#pragma once

#include "support/acme.hpp"
#include "support/program.hpp"

namespace rl::test {

constexpr const char* right_note = "# ACME\n\nP/E: 20.0x [Calc]\n\nThis note is not investment advice.\n";
constexpr const char* wrong_note = "# ACME\n\nP/E: 25.0x [Calc]\n\nThis note is not investment advice.\n";
constexpr const char* fixed_note =
    "# ACME\n\nP/E: 20.0x [corrected] [Calc]\n\nThis note is not investment advice.\n";

struct Project : TempFolder {
  Project() { write("validated-data.json", acme_data); }

  Run run(const std::vector<std::string>& words, RunOptions options = {}) const {
    options.folder = path();
    return run_reportlint(words, options);
  }
};

}  // namespace rl::test
