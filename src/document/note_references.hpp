// Footnote marks that are known by their look alone.
#pragma once

#include "document/document.hpp"

namespace rl {

// Adds a `note_reference` mark for each raised "1" or "a", linked "[1]", "[^1]", "¹", "†" and trailing "*"
// that has none. They go last, whatever the order of the marks.
void mark_note_references(Block& block);

}  // namespace rl
