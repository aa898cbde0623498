// Checks or fixes a text in-process, for the tests of rules.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check/checker.hpp"

namespace rl::test {

// check_text("P/E 25.0x", {.rule = "financial-consistency", .data = R"({"pe_ratio": 20})"})
struct Given {
  std::string rule;                // the only one to run; the profile's if empty
  std::string data;                // JSON
  std::string profile;             // "equity" with data, else "plain", if empty
  std::string config;              // as in reportlint.toml
  std::string name = "report.md";  // gives the format
  bool flags = false;              // whether fix_text adds them
  bool force = false;
  bool suggestions = false;  // whether fix_text applies them
  bool marks = true;
};

Setup setup_of(const Given& given);
CheckedReport check_text(std::string_view text, const Given& given = {});
std::string fix_text(std::string_view text, const Given& given = {});

// For each finding: its message, and the text at its place (empty if it has none).
std::vector<std::string> messages_of(const CheckedReport& report);
std::vector<std::string> marked_texts(const CheckedReport& report);

}  // namespace rl::test
