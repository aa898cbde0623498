// TeX in running text, as MathJax, KaTeX and pandoc find it.
#pragma once

#include <string_view>

#include "document/document.hpp"

namespace rl {

// Adds a `math` mark for each formula, delimiters included. Where a display formula runs over several blocks,
// their notes go after the last. `source` is the text that the blocks' maps lead to.
void mark_tex(Document& document, std::string_view source);

}  // namespace rl
