// What every step of binding reads.
#pragma once

#include "binding/known_facts.hpp"

namespace rl {

constexpr double default_tolerance = 0.01;

struct BindingInput {
  const Document& document;
  const Facts& facts;
  const KnownFacts& known;
  const Lexicon& lexicon;
  double tolerance = default_tolerance;  // a share of the data's value
};

}  // namespace rl
