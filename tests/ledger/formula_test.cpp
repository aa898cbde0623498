#include "ledger/formula.hpp"

#include <string>
#include <vector>

#include "support/catch.hpp"
#include "text/error.hpp"

namespace rl::ledger {
namespace {

std::optional<double> value_of(std::string_view text, const std::vector<double>& values = {}) {
  return Formula(text, "ties.json").evaluate(values);
}

std::string error_of(std::string_view text) {
  try {
    value_of(text);
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

}  // namespace

TEST_CASE("formula: operators bind as in mathematics") {
  CHECK(value_of("2 + 3 * 4") == 14);
  CHECK(value_of("(2 + 3) * 4") == 20);
  CHECK(value_of("8 - 2 - 1") == 5);
  CHECK(value_of("8 / 2 / 2") == 2);
  CHECK(value_of("-2 ^ 2") == -4);
  CHECK(value_of("2 ^ 3 ^ 2") == 512);
  CHECK(value_of("4 ^ -0.5") == 0.5);
  CHECK(value_of("abs(1 - 3) + median(9, 1, 2, 4) + 1e3") == 1005);
}

TEST_CASE("formula: names") {
  const Formula formula("(IS!I7 - 52w_low) / {Net debt} * 100 + IS!I7 * 매출", "ties.json");
  CHECK(formula.names() == std::vector<std::string>{"IS!I7", "52w_low", "Net debt", "매출"});
  CHECK(formula.constants() == std::vector<double>{100});
  CHECK(formula.evaluate(std::vector<double>{5, 1, 8, 2}) == 60);
  CHECK(formula.written_with(std::vector<std::string>{"a", "b", "c", "d"}) == "(a - b) / c * 100 + a * d");
}

TEST_CASE("formula: intervals hold every result") {
  const auto result = Formula("(a / b) ^ 2", "")
                          .evaluate(std::vector<Interval>{Interval::around(6, 2), Interval::exactly(2)});
  REQUIRE(result);
  CHECK(std::vector{result->low, result->value, result->high} == std::vector<double>{4, 9, 16});
}

TEST_CASE("formula: what has no value") {
  CHECK_FALSE(value_of("1 / a", {0}));
  CHECK_FALSE(value_of("a ^ 0.5", {-4}));
  CHECK_FALSE(value_of("10 ^ 400"));
}

TEST_CASE("formula: an error says what is missing, and where") {
  const std::string remedy = "; write it with names, numbers, + - * / ^ and brackets";
  CHECK(error_of("(a + b") ==
        "ties.json: the formula \"(a + b\" needs a closing bracket at its end" + remedy);
  CHECK(error_of("a b") == "ties.json: the formula \"a b\" needs an operator before \"b\"" + remedy);
  CHECK(error_of("a * ") == "ties.json: the formula \"a * \" needs a name or a number at its end" + remedy);
}

TEST_CASE("formula: brackets go as deep as the limit, and no deeper") {
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '(') + "7" + std::string(depth, ')');
  };
  CHECK(value_of(nested(64)) == 7);
  CHECK_THAT(error_of(nested(65)), Catch::Contains("needs at most 64 levels of brackets"));
}

}  // namespace rl::ledger
