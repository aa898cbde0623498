// The word lists of the rules that judge a report by itself.
#pragma once

#include "data/embedded.hpp"
#include "language/phrases.hpp"

namespace rl::rules {

// One of the lists of words.toml.
inline Phrases listed(std::string_view key) {
  return Phrases::literal(embedded_value("rules/words.toml")[key].text());
}

}  // namespace rl::rules
