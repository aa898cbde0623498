#include "quantity/equality.hpp"

#include <algorithm>
#include <cmath>

namespace rl {

bool are_equal(double found, double expected, Tolerance tolerance) {
  const double allowed =
      std::max({tolerance.step / 2, tolerance.amount, tolerance.share * std::abs(expected)});
  const double gap = std::abs(found - expected);
  return std::isfinite(gap) && !exceeds(gap, allowed);
}

bool exceeds(double value, double bound) {
  constexpr double binary_noise = 1e-9;
  return value > bound + binary_noise * std::max(1.0, std::abs(bound));
}

}  // namespace rl
