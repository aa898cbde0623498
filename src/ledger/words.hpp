// The word lists of the ledger.
#pragma once

#include "data/embedded.hpp"
#include "language/phrases.hpp"

namespace rl::ledger {

// One of the lists of words.toml.
inline Phrases listed(std::string_view key) {
  return Phrases::literal(embedded_value("ledger/words.toml")[key].text());
}

}  // namespace rl::ledger
