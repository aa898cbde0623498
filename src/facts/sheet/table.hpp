// Reads a sheet from top to bottom, keeping track of the titles, notes and headers that govern each row.
#pragma once

#include "facts/sheet/row_figures.hpp"

namespace rl::sheet {

// Reads `book.sheet`. Throws Error for a CSV row whose value runs on into the next cell.
void read_sheet(Book& book);

}  // namespace rl::sheet
