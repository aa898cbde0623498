#include "text/decimal.hpp"

#include <random>
#include <string>
#include <tuple>

#include "support/catch.hpp"

namespace rl {
namespace {

template <class Reader>
std::tuple<std::ptrdiff_t, int, double> reading(const Reader& read, const std::string& text) {
  double value = -1;
  const auto [end, error] = read(text.data(), text.data() + text.size(), value);
  return {end - text.data(), static_cast<int>(error), value};
}

}  // namespace

TEST_CASE("a decimal is read without from_chars") {
  CHECK(reading(read_decimal_portably, "-28.26e+2x") == std::tuple(9, 0, -2826.0));
  CHECK(reading(read_decimal_portably, ".5e") == std::tuple(2, 0, 0.5));
  CHECK(reading(read_decimal_portably, "1e999") ==
        std::tuple(5, static_cast<int>(std::errc::result_out_of_range), -1.0));
}

TEST_CASE("both ways of reading a decimal agree") {
  std::mt19937 random(1);
  const std::string characters = "0012345789..eE-+x";
  for (int i = 0; i < 3000; ++i) {
    std::string text;
    for (std::size_t size = random() % 9; size > 0; --size) text += characters[random() % characters.size()];
    CAPTURE(text);
    REQUIRE(reading(read_decimal_portably, text) == reading(read_decimal, text));
  }
}

}  // namespace rl
