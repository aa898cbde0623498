// Reads GitHub Flavored Markdown, with front matter and embedded HTML, into a Document.
#pragma once

#include "document/document.hpp"
#include "text/source.hpp"

namespace rl {

// The blocks, tables and boxes; find_structure adds the rest. Throws Error past a limit.
Document read_markdown(const Source& source);

}  // namespace rl
