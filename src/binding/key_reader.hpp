// Reads each key of the data with the words that a report's labels are read with.
#pragma once

#include "binding/known_facts.hpp"

namespace rl {

// One for each fact. Teaches `lexicon` the user's names, and the words of keys that it does not know.
std::vector<KnownFact> read_keys(const Facts& facts, std::span<const MetricNames> names, Lexicon& lexicon,
                                 Stems& stems);

}  // namespace rl
