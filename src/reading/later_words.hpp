// What the rest of a sentence, beyond a number's own tail, holds over the number.
#pragma once

#include "reading/clause.hpp"

namespace rl {

// A Korean clause gives its numbers a stance by the way it ends: "…로 전망된다", "…이면".
void apply_clause_ending(Evidence& evidence, Words after, bool is_beside_label);

// The next few words may show that the number is no statement of fact: "25% would be", "15% is typical".
void weigh_next_words(Evidence& evidence, Words after);

// Whether a forecast, a condition or an assumption comes later in the sentence.
bool supposes_later(Words after);

}  // namespace rl
