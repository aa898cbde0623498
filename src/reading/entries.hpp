// What a part of a report lists, whether as items, rows, subsections or clauses.
#pragma once

#include <vector>

#include "reading/passages.hpp"

namespace rl {

// The lines' text on one line.
TextStretch text_of(const Passage& passage);

// The outermost list items, each with all that is nested in it.
std::vector<TextStretch> items_in(Lines lines, bool numbered_only = false);
// The same, and each paragraph with the code or quotation that it introduces, between backticks.
std::vector<TextStretch> paragraphs_in(Lines lines);
std::vector<TextStretch> rows_in(Lines lines);  // less the headers

// The things listed, in whichever form holds most: items, rows, subsections, labelled paragraphs, or a
// sentence in numbered or semicolon-separated parts (after a label, commas serve too).
std::vector<TextStretch> entries_in(Lines lines);

}  // namespace rl
