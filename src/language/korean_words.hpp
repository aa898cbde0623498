// Splits a Korean word into the vocabulary's terms and the particle or verb ending that closes it.
#pragma once

#include "language/tokens.hpp"

namespace rl {

// Appends the tokens of the syllables at `at` and returns where they end. `attached` says that they follow a
// number or a Latin word with no space, as a particle does.
std::size_t read_korean_word(const Lexicon& lexicon, std::string_view text, std::size_t at, bool attached,
                             std::vector<Token>& tokens);

// The token for a phrase of the vocabulary.
Token token_of(const Term& term, std::string_view text);

}  // namespace rl
