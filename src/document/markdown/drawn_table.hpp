// Tables drawn with box characters or pipes inside a code block.
#pragma once

#include <string_view>

#include "document/document.hpp"

namespace rl::markdown {

constexpr bool is_border(char32_t c) { return c == '|' || c == U'│' || c == U'┃' || c == U'║'; }

// Adds `code` as a table, if it is nothing else and no row can be the rest of the one above. Its cells have
// the `info` "text", since what is written there is code.
bool add_drawn_table(Document& document, const Block& code, std::string_view name);

}  // namespace rl::markdown
