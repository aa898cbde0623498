// Cuts a page into the parts that are each read from top to bottom: its columns, and what spans them.
#pragma once

#include <vector>

#include "document/pdf/page.hpp"

namespace rl::pdf {

// In reading order.
std::vector<std::vector<Run>> split_columns(std::vector<Run> runs);

}  // namespace rl::pdf
