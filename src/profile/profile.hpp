// The contract for one kind of report: which rules run, how severely, and with what options.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/value.hpp"
#include "language/vocabulary.hpp"

namespace rl {

enum class Severity : std::uint8_t { minor, major, blocker };

struct RuleSettings {
  std::string name;                  // as findings show it
  std::string kind;                  // the registry's rule that runs; the name, unless a profile composed it
  bool enabled = true;               // --select can still turn on a rule that is off
  std::optional<Severity> severity;  // replaces that of each of its findings
  Value options;                     // the rule's defaults, then the profile's and the user's
};

struct Profile {
  std::string name;
  std::string mode;  // the pipeline's letter, A to E; empty for other profiles
  bool needs_data = false;
  std::vector<RuleSettings> rules;  // every rule, on or off, in the order they run
  std::vector<MetricNames> metrics;
  std::vector<std::string> files;  // the file names that select it: "qa-report-{slug}.md"

  const RuleSettings* rule(std::string_view rule_name) const;
};

}  // namespace rl
