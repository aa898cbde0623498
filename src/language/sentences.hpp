// Sentence boundaries in a block's visible text.
#pragma once

#include <string_view>
#include <vector>

#include "text/span.hpp"

namespace rl {

// Trimmed, non-empty and in order. A line feed always ends a sentence, an abbreviation ("vs.", "U.S.") never
// does, and bracketed tags after the full stop ("5%. [Filing]") stay with the sentence that they close.
std::vector<TextSpan> split_sentences(std::string_view text);

}  // namespace rl
