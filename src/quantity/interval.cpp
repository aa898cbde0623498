#include "quantity/interval.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rl {
namespace {

constexpr double unbounded = std::numeric_limits<double>::max() / 1e200;
constexpr double about_tolerance = 0.05;

double last_unit(const Quantity& quantity) {
  double padding = 1;
  while (quantity.decimals == 0 && quantity.shown >= 1000 * padding &&
         std::fmod(quantity.shown, 10 * padding) == 0) {
    padding *= 10;
  }
  return quantity.step() * padding;
}

}  // namespace

bool Interval::overlaps(Interval other) const {
  const double noise = 1e-9 * std::max(std::abs(value), std::abs(other.value));
  return !(low > other.high + noise || other.low > high + noise);
}

Interval operator-(Interval a) { return {-a.value, -a.high, -a.low}; }
Interval operator+(Interval a, Interval b) { return {a.value + b.value, a.low + b.low, a.high + b.high}; }
Interval operator-(Interval a, Interval b) { return a + -b; }

Interval operator*(Interval a, Interval b) {
  const auto [low, high] = std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
  return {a.value * b.value, low, high};
}

Interval operator*(Interval a, double factor) { return a * Interval::exactly(factor); }

Interval operator/(Interval a, Interval b) {
  if (b.low <= 0 && b.high >= 0) return Interval::around(0, unbounded);
  return a * Interval{1 / b.value, 1 / b.high, 1 / b.low};
}

Interval magnitude(Interval a) {
  if (a.value < 0) a = -a;
  return {a.value, std::max(a.low, 0.0), std::max(a.high, -a.low)};
}

Interval change(Interval from, Interval to) { return (to / from - Interval::exactly(1)) * 100; }

Interval interval_of(const Quantity& quantity) {
  const double half = last_unit(quantity) / 2;
  if (quantity.bound == Bound::exact) return Interval::around(quantity.value(), half);
  return Interval::around(quantity.value(), std::max(2 * half, std::abs(quantity.value()) * about_tolerance));
}

Interval result_interval(const Quantity& quantity) {
  Interval size = magnitude(interval_of(quantity));
  size.high = std::max(size.high, size.value + last_unit(quantity) * 0.999);
  if (size.value == 0) size.low = -size.high;
  if (quantity.bound == Bound::at_least) size.high = unbounded;
  if (quantity.bound == Bound::at_most) size.low = 0;
  return quantity.negative() ? -size : size;
}

}  // namespace rl
