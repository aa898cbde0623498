// Tables of small reports, each with the one finding that a rule must give, or with none.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/linting.hpp"

namespace rl::test {

struct Fault {
  std::string report;
  std::string message;
};

inline std::vector<std::string> messages_for(const std::string& rule, const std::string& report) {
  return messages_of(
      check_text(report, {.rule = rule, .name = report.starts_with('<') ? "report.html" : "report.md"}));
}

inline void check_faults(const std::string& rule, std::initializer_list<Fault> faults) {
  for (const Fault& fault : faults) {
    INFO(fault.report);
    CHECK(messages_for(rule, fault.report) == std::vector{fault.message});
  }
}

inline void check_silence(const std::string& rule, std::initializer_list<std::string> reports) {
  for (const std::string& report : reports) {
    INFO(report);
    CHECK(messages_for(rule, report) == std::vector<std::string>{});
  }
}

}  // namespace rl::test
