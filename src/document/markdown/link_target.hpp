// Finds where a link ends in the source, which cmark does not say.
#pragma once

#include <optional>
#include <string_view>

namespace rl::markdown {

// Past the `(address "title")`, `[label]` or `[]` at `offset`, which follows a link's text; nothing if there
// is none. `quotes` is how many ">" marks may open a further line.
std::optional<std::size_t> link_target_end(std::string_view text, std::size_t offset, std::size_t quotes);

}  // namespace rl::markdown
