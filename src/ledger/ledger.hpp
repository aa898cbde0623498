// Works out which of a report's numbers follow from others, and which should but do not.
#pragma once

#include "ledger/entries.hpp"

namespace rl::ledger {

// `identities` are the user's own. A number's own words are heard first, then its table, then the identities.
Calculations calculate(const Figures& figures, const Data& data, const Lexicon& lexicon,
                       const Value& identities);

}  // namespace rl::ledger
