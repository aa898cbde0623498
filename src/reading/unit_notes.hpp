// Scales, currencies and signs that are written apart from their numbers: "(in millions)", "매출(억원)", a
// "$" cell.
#pragma once

#include <span>

#include "reading/reading.hpp"

namespace rl {

// Gives each number in a table or tile the unit that its headers, caption or an earlier note state.
void apply_unit_notes(const Document& document, std::span<Reading> readings);

}  // namespace rl
