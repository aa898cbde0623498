// One turn under review: its input, and what the checks have found so far.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/value.hpp"
#include "workflows/turn/workflow.hpp"

namespace rl::turn {

constexpr std::string_view architect_review = "requiresarchitectreview";

struct Violation {
  std::string check;  // a key of workflow.toml's [checks]
  bool blocking = false;
  std::string detail;
};

// What earlier turns of the same run leave to this one.
struct Carried {
  std::optional<Tier> tier_cap;
  bool escalated = false;
};

struct Review {
  Value input;         // with its keys spelt as in input.schema.json
  std::string folder;  // that its paths start from: empty, or ending in a slash
  Carried carried;

  std::vector<Violation> violations;
  std::vector<std::string> flags;
  std::vector<std::string> stale_experts;  // whose confidence is lowered
  std::vector<std::string> borderline;     // data that is nearly too old
  std::optional<Tier> tier_cap;
  std::string escalation_check;  // the analyst's, in turns 5 and 6: lowercase, with no underscores

  const Value& data() const { return input["turn_data"]; }
  const Value& context() const { return input["framework_context"]; }

  void block(std::string check, std::string detail) {
    violations.push_back({std::move(check), true, std::move(detail)});
  }
  void warn(std::string check, std::string detail) {
    violations.push_back({std::move(check), false, std::move(detail)});
  }
  void cap(Tier tier) { tier_cap = tier_cap && *tier_cap < tier ? *tier_cap : tier; }
};

// The checks of each turn. The schema reports a field that is absent or of the wrong type, so these pass over
// it.
void check_context(Review& review);       // 1, in evidence.cpp
void check_fundamentals(Review& review);  // 2
void check_signals(Review& review);       // 3
void check_conviction(Review& review);    // 4, in conviction.cpp
void check_sizing(Review& review);        // 5, in sizing.cpp
void check_output(Review& review);        // 6, in output.cpp; throws Error for a file that cannot be read

// For turns 4 and 5. Whether the stated tier is above the cap.
bool check_carried_cap(Tier stated, Review& review);

// A count, given as a number or as the list of things counted.
inline std::optional<double> count_of(const Value& value) {
  return value.is_array() ? std::optional(static_cast<double>(value.items().size())) : value.number();
}

}  // namespace rl::turn
