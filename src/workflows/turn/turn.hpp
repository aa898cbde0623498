// Validates one turn of the analyst workflow, or a whole run of them.
#pragma once

#include <string>

#include "data/value.hpp"

namespace rl::turn {

struct Result {
  Value output;
  bool proceed = false;
};

// `input` is a turn, or a list of them in the order they ran. `path` is its file, from whose folder its own
// paths start. Turn 6 parses its report in this process. Throws Error.
Result validate(const Value& input, const std::string& path);

}  // namespace rl::turn
