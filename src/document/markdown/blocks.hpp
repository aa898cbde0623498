// The blocks of Markdown that holds none of our flags.
#pragma once

#include <string_view>

#include "document/document.hpp"

namespace rl::markdown {

// A block's note_offset, like append_offset, is the end of the last line of a top-level block, or 0.
Document read_blocks(std::string_view text, std::string_view name);

}  // namespace rl::markdown
