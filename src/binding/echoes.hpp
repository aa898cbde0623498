// The facts whose values a number has, with all that the binder noticed of each. It judges nothing.
#pragma once

#include <vector>

#include "binding/pairing.hpp"

namespace rl {

struct Echo {
  Candidate candidate;
  Support support;
  bool is_plain = false;     // its label names this fact, and no other so well
  bool is_at_odds = false;   // its label clearly names a fact with another value
  bool is_quote = false;     // the fact moves with the market
  bool is_price = false;     // it is the price of a share
  bool is_reported = false;  // the fact is of a period that has ended
};

struct Echoes {
  std::vector<std::vector<Echo>> of_claim;  // the aptest first
};

Echoes echoes_of(const Pairing& pairing);

}  // namespace rl
