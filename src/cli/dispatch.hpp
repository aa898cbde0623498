// From a command line to an exit status.
#pragma once

#include <string>
#include <vector>

namespace rl::cli {

// `words` do not include the program's name.
int dispatch(const std::vector<std::string>& words);

}  // namespace rl::cli
