// The values that a rounded figure may stand for, and arithmetic on them.
#pragma once

#include "quantity/quantity.hpp"

namespace rl {

struct Interval {
  double value = 0;  // with every figure taken as shown
  double low = 0;
  double high = 0;

  static Interval exactly(double value) { return {value, value, value}; }
  static Interval around(double value, double error) { return {value, value - error, value + error}; }

  bool overlaps(Interval other) const;
  double error() const { return (high - low) / 2; }
};

Interval operator-(Interval a);
Interval operator+(Interval a, Interval b);
Interval operator-(Interval a, Interval b);
Interval operator*(Interval a, Interval b);
Interval operator*(Interval a, double factor);
Interval operator/(Interval a, Interval b);  // unbounded if `b` may be zero
Interval magnitude(Interval a);

// In percent.
Interval change(Interval from, Interval to);

// Half a unit of the last digit either way, and 5% for "about". Zeros that follow the third digit of a whole
// number ("48,000") are padding.
Interval interval_of(const Quantity& quantity);

// The same for the result of a calculation, which may also be cut short (6.7 as 6) or be a bound ("over 6").
Interval result_interval(const Quantity& quantity);

}  // namespace rl
