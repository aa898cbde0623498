// A block's text and marks from its inline tokens, with inline HTML read as a browser would show it.
#pragma once

#include <vector>

#include "document/document.hpp"
#include "document/markdown/replay.hpp"

namespace rl::markdown {

// Adds the tokens' comments to `document`, which `block` has yet to join. Returns whether they hold an image.
bool set_inline_text(Block& block, std::vector<Token>& tokens, Document& document);

}  // namespace rl::markdown
