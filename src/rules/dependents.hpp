// The words and numbers that lean on a number, and so may be false once it is corrected.
#pragma once

#include <string_view>

#include "rules/rule.hpp"

namespace rl::rules {

// The first of them in its sentence, its table's row or its heading; empty if there is none.
std::string_view dependent_words(const Claim& claim, const Report& report);

// The same for a value that was blanked, whose mark is at `mark`.
std::string_view dependent_words(Place mark, const Document& document);

}  // namespace rl::rules
