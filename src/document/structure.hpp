// What every format shares once its reader has made the blocks, tables and boxes.
#pragma once

#include "document/document.hpp"

namespace rl {

// Finds the figures in cells, the tiles, the sections and the language.
void find_structure(Document& document);

}  // namespace rl
