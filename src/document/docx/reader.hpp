// Reads a Word file into a Document.
#pragma once

#include <string>

#include "document/formats.hpp"

namespace rl {

// The blocks, tables and boxes; find_structure adds the rest. A block's source is its paragraphs, and
// Document::flags has one span for each flag, though a comment has several. Throws Error.
ParsedReport read_docx(StoredReport stored);

}  // namespace rl
