// One entry of a quality report's `items`, while it is being judged.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/value.hpp"
#include "profile/profile.hpp"

namespace rl::gate {

using Problems = std::vector<std::string>;

struct Item {
  Problems errors;    // any makes the status FAIL
  Problems warnings;  // any makes it PASS_WITH_FLAGS
  std::optional<Severity> severity;
  bool critical = false;  // the status is CRITICAL_FLAG
  bool terminal = false;  // a blocker that another pass over the report cannot mend
  std::string skipped;    // why it could not be judged; the status is SKIP unless something was found
  Value details;          // the item's own keys

  void fail(std::string message, Severity level = Severity::blocker);
  void fail_all(const Problems& messages, Severity level = Severity::blocker);
  void flag(std::string message, Severity level = Severity::minor);
};

inline Item skipped(std::string reason) { return {.skipped = std::move(reason)}; }

Value to_value(const Item& item);

}  // namespace rl::gate
