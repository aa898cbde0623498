// Addresses shown as text, in which nothing is a word or a number.
#pragma once

#include "document/document.hpp"

namespace rl {

// Adds a `url` mark for each web address in the block's text, keeping the marks in order.
void mark_urls(Block& block);

}  // namespace rl
