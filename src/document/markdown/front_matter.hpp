// The YAML block that may open a Markdown file, or a page for a site generator.
#pragma once

#include <string_view>

#include "document/document.hpp"

namespace rl::markdown {

// Sets the document's front matter and its source, which ends before the closing line's line end.
void read_front_matter(Document& document, std::string_view text, std::string_view name);

}  // namespace rl::markdown
