// A Markdown heading's anchor is made from its words, so changing them breaks the links to it.
#pragma once

#include <string_view>

#include "document/document.hpp"

namespace rl::markdown {

// Sets the leeway of each heading that a link in `source` leads to, or that ends with its own "{#id}".
void protect_anchors(Document& document, std::string_view source);

}  // namespace rl::markdown
