// Ties written in a report's own markup: <span data-fact="pe_ratio">28.3x</span>.
#pragma once

#include <string_view>

#include "document/document.hpp"

namespace rl {

constexpr std::string_view fact_attribute = "data-fact";

// Ties the text of `block` from `start` to its present end, unless that is blank. `id` is the block's, or
// will be once it is added.
void add_fact_span(Document& document, const Block& block, BlockId id, std::size_t start,
                   std::string_view fact);

}  // namespace rl
