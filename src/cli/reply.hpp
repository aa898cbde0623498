// What a worker makes of one file, ready to print, and its form on the way to the parent.
#pragma once

#include <string>
#include <vector>

#include "output/tally.hpp"

namespace rl::cli {

struct Reply {
  std::string product;  // a report or a diff, for standard output
  std::string entry;    // the file's results, in the chosen format
  std::string error;    // why there are none
  Tally tally;
  std::vector<std::string> consulted;  // other files on which the results depend
};

std::string encode(const Reply& reply);
Reply decode(std::string_view bytes);

}  // namespace rl::cli
