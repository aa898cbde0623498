// The comments by which a report sets findings aside: reportlint-ignore and reportlint-ignore-file.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/rule.hpp"

namespace rl {

// The rule name of a finding about a suppression comment. It is not in the registry.
constexpr std::string_view unused_suppression_rule = "unused-suppression";

struct Suppressed {
  std::size_t count = 0;
  std::vector<Finding> unused;  // MINOR: a comment that covers nothing, or names no known rule
};

// Removes the findings that a comment covers; each has its `rule` and final severity. A comment is only
// called unused if its rule is in `rules_run`: those that were on and did not skip.
// The gate passes false for `honour_for_blockers`.
Suppressed apply_suppressions(std::vector<Finding>& findings, const Document& document,
                              const Profile& profile, std::span<const std::string> rules_run,
                              bool honour_for_blockers = true);

}  // namespace rl
