// Lines a text node's decoded text up with its source, of which gumbo gives only the outer range.
#pragma once

#include <string_view>
#include <vector>

#include "document/text_map.hpp"

namespace rl::html {

// Pieces from offsets in `text` to offsets in `html`. Entities and line ends are inexact pieces, and tags
// that the parser ignored are gaps. No pieces if the two cannot be lined up.
TextMap align(std::string_view text, std::string_view html, SourceSpan source);

// A map into a fragment, and the fragment's map into the source, make a map into the source.
TextMap compose(const TextMap& inner, const TextMap& outer);

}  // namespace rl::html
