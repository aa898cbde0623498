// A PDF as a document that can be checked but not changed. Its Source is its text, with a part for each page.
//
// A PDF marks no structure. A paragraph is lines that had no room for the next word, and may go on in the
// next column or page. A heading is larger type, or a short line alone with no figure. A list item has a
// bullet or a number. A column is a paragraph of four lines or more with other text beside it. A table is two
// rows or more whose parts line up; its cells may wrap, its headings may span columns, and it may go on over
// a page. Text in the margin that other pages repeat is a header or footer, and is read once.
#pragma once

#include "document/formats.hpp"

namespace rl {

bool is_pdf(const StoredReport& stored);

// Throws Error if pdftotext is missing, or the file is damaged, encrypted or a scan.
ParsedReport read_pdf(StoredReport stored);

}  // namespace rl
