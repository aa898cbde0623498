// The second half of a general rule: what must hold of the texts that it selected.
#pragma once

#include <string>
#include <vector>

#include "rules/general/selection.hpp"
#include "rules/rule.hpp"

namespace rl {

// Where a check is looking.
struct Scope {
  Lines lines;
  std::string name = "the report";
  std::optional<Place> place;  // of its title
};

// A finding with the check's own `message` and `severity`, where it has them. `seen` fills {text}.
Finding fault(const Value& check, const std::string& message, std::optional<Place> place,
              std::string_view seen = {}, std::string_view name = {});

std::vector<Finding> test(const Value& check, const Selection& selection, const Scope& scope,
                          const Report& report);

// The file that `covers` names; null if it is not there.
const Companion* companion_of(const Value& check, const Report& report);

}  // namespace rl
