// Questioning in a report with too few right numbers for the model to lean on, where the words alone decide.
#pragma once

#include "binding/pairing.hpp"

namespace rl {

bool is_short_note(const Pairing& pairing);

// The fact that the number's words name with nothing to say otherwise, if it differs from that.
const Pair* named_by_words_alone(std::span<const Pair> pairs);

}  // namespace rl
