// Runs Poppler's pdftotext. It is under the GPL, so it is run and never linked.
#pragma once

#include <string>
#include <string_view>

namespace rl::pdf {

// Its XHTML of pages, blocks, lines and words with their boxes. Throws Error, naming `name`, if the program
// is missing or cannot read `bytes`.
std::string word_boxes(std::string_view bytes, std::string_view name);

}  // namespace rl::pdf
