#include "profile/profile.hpp"

#include <algorithm>

namespace rl {

const RuleSettings* Profile::rule(std::string_view rule_name) const {
  const auto found = std::ranges::find(rules, rule_name, &RuleSettings::name);
  return found == rules.end() ? nullptr : &*found;
}

}  // namespace rl
