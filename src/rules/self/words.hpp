// The word lists of the self-checks.
#pragma once

#include "data/embedded.hpp"
#include "language/phrases.hpp"

namespace rl::self {

// One of the lists of words.toml.
inline Phrases listed(std::string_view key) {
  return Phrases::literal(embedded_value("rules/self/words.toml")[key].text());
}

}  // namespace rl::self
