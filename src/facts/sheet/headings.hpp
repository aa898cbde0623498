// Joins the rows of a header into one heading for each column.
#pragma once

#include "facts/sheet/header.hpp"

namespace rl::sheet {

// `body` is the first lines of figures below the header's `tiers`.
Header read_headings(Lines tiers, Lines body);

}  // namespace rl::sheet
