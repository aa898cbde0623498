#include "quantity/equality.hpp"

#include <cmath>

#include "support/catch.hpp"

namespace rl {

TEST_CASE("numbers are equal within the widest part of a tolerance") {
  CHECK(are_equal(28.3, 28.25, {.step = 0.1}));
  CHECK_FALSE(are_equal(28.3, 28.24, {.step = 0.1}));
  CHECK(are_equal(-101, -100, {.amount = 0.1, .share = 0.01}));
  CHECK_FALSE(are_equal(100, 99, {.amount = 0.1, .share = 0.01}));
  CHECK(are_equal(1.1, 1, {.amount = 0.1, .share = 0.01}));
  CHECK_FALSE(are_equal(1, HUGE_VAL, {.share = 0.01}));
}

TEST_CASE("the noise of binary arithmetic is no difference") {
  CHECK(are_equal(0.1 + 0.2, 0.3));
  CHECK_FALSE(exceeds(0.55 - 0.45, 0.1));
  CHECK(exceeds(0.100001, 0.1));
}

}  // namespace rl
