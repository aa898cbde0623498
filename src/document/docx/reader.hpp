// Reads a Word file into a Document.
//
// A heading has a heading style, in any language of Word, or an outline level. A table's first row is its
// header if it repeats on each page or is the only bold one at the top. A table of one cell, or one whose
// cells hold tables or whole sections, is a layout, and is read as paragraphs. Headers that are turned off,
// field codes, page numbers and link targets are not read.
#pragma once

#include <string>

#include "document/formats.hpp"

namespace rl {

// The blocks, tables and boxes; find_structure adds the rest. A block's source is its paragraphs, and
// Document::flags has one span for each flag, though a comment has several. Throws Error.
ParsedReport read_docx(StoredReport stored);

}  // namespace rl
