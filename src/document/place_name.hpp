// A block's place in words, for formats whose users see no lines and columns.
#pragma once

#include <string>

#include "document/document.hpp"

namespace rl {

// `section "Valuation", paragraph 2`; `section "Peers", table 1, row 3, column 2`; `page footer`.
std::string place_name(const Document& document, BlockId id);

}  // namespace rl
