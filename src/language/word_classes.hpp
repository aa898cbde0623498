// Settles the roles that depend on a token's neighbours: brackets, names, and words with two meanings.
#pragma once

#include <span>

#include "language/tokens.hpp"

namespace rl {

// The capitals of a `label` mean nothing.
void settle_word_classes(std::span<Token> tokens, bool label);

}  // namespace rl
