// Every rule by name.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rules/rule.hpp"

namespace rl {

struct RuleEntry {
  std::string_view name;
  RuleFunction* function = nullptr;
  std::string_view title;  // for its line of the summary: "Price and date"
};

// The named rules, in the order they run.
std::span<const RuleEntry> all_rules();

// By name, or by RuleSettings::kind, which always succeeds. Null if there is none.
const RuleEntry* find_rule(std::string_view name);

// The registry's title, or a composed rule's name as words.
std::string rule_title(const RuleSettings& settings);

// The text of docs/rules/NAME.md, and its first paragraph on one line. Empty if there is no such page.
std::string_view rule_page(std::string_view name);
std::string rule_summary(std::string_view name);

}  // namespace rl
