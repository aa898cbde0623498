// Walks a sentence from number to number.
#pragma once

#include "reading/antecedent.hpp"
#include "reading/scope.hpp"

namespace rl {

// Appends a reading for each number, and returns what the last one hands on.
std::optional<Antecedent> read_sentence(const Lexicon& lexicon, const Sentence& sentence, const Frame& frame,
                                        SentenceScope& scope, std::vector<Reading>& readings);

}  // namespace rl
