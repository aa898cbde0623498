// Whether a number has a fact's value, once scale, sign, rounding and currency are accounted for.
#pragma once

#include <optional>

#include "claims/known_facts.hpp"
#include "claims/reading.hpp"

namespace rl {

struct Comparison {
  double expected = 0;  // on the number's scale, and with its sign if either sign will do
  bool matches = false;
  bool wrong_currency = false;
  bool scale_unchecked = false;
  double scale = 1;  // what the fact's stored value was taken to be in
};

// `settled_scale` is what the report's other figures show a fact with no unit to be in.
Comparison compare(const Reading& reading, const KnownFact& known, const Fact& fact, const Facts& facts,
                   std::optional<double> settled_scale);

// How far apart the two are, as a factor of at least 1. Signs are ignored.
double factor_between(double shown, double expected);

// Whether the number is the right digits, or nearly, with the decimal point in the wrong place.
bool is_slip_of_scale(const Quantity& quantity, double expected);

// The factor between them, but small for a tenfold slip: the least odd of several values is the one meant.
double oddness(const Quantity& quantity, double expected);

// Whether the number could be the value rounded to tens or hundreds: "$130B" for 132.
bool is_round_figure_for(const Quantity& quantity, double expected);

}  // namespace rl
