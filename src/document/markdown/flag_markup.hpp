// Our inline flags as Markdown: how they are spelt, and how they are found again.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/flags.hpp"
#include "text/source.hpp"

namespace rl::markdown {

// What to insert at the group's offset.
std::string flag_markup(const FlagGroup& group, const Source& source, const Document& document);

// In order. Deleting them gives back the bytes from before they were inserted.
std::vector<SourceSpan> find_flags(std::string_view text);

}  // namespace rl::markdown
