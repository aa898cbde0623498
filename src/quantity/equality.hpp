// The one test of whether two numbers are equal. For the result of a calculation on rounded figures, see
// Interval.
#pragma once

namespace rl {

// How far apart two numbers may be. The widest of the three applies.
struct Tolerance {
  double step = 0;    // one unit of the last digit shown; half of it is rounding
  double amount = 0;  // in the numbers' own unit
  double share = 0;   // of the expected value
};

// 28.3 equals 28.26 with {.step = 0.1}, and 101 equals 100 with {.share = 0.01}. The limit itself is allowed.
bool are_equal(double found, double expected, Tolerance tolerance = {});

// Strictly, but not by the noise of binary arithmetic alone: 0.55 - 0.45 does not exceed 0.1.
bool exceeds(double value, double bound);

}  // namespace rl
