// Recognises tiles by their structure: a figure in a block of its own, beside a short block that names it.
#pragma once

#include <string_view>

#include "document/document.hpp"

namespace rl {

// Whether the text is a number or a blank, with at most a unit and a few marks: "~$4.5B [Est] B", "—".
bool is_figure(std::string_view text);

// Whether the text opens with a dash or "N/A" and holds no number.
bool is_blank(std::string_view text);

void find_tiles(Document& document);

}  // namespace rl
