// Arithmetic over named operands: "(price_target / price - 1) * 100".
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quantity/interval.hpp"

namespace rl::ledger {

// Has + - * / ^, brackets, abs(a) and median(a, b, ...). A name is letters, digits and _ . ! $, as in
// "IS!I7", or anything between braces: "{Net debt}".
class Formula {
 public:
  // Throws Error, naming `where`.
  Formula(std::string_view text, std::string_view where);

  const std::vector<std::string>& names() const { return names_; }  // each once, as first written
  std::vector<double> constants() const;

  // `values` go with names(). Nothing for a division by what may be zero, or a root of a negative number.
  std::optional<Interval> evaluate(std::span<const Interval> values) const;
  std::optional<double> evaluate(std::span<const double> values) const;

  // Its text with one of `texts` in place of each name.
  std::string written_with(std::span<const std::string> texts) const;

 private:
  enum class Operation : std::uint8_t {
    constant,
    name,
    add,
    subtract,
    multiply,
    divide,
    raise,
    negate,
    abs,
    median
  };
  struct Step {
    Operation operation = Operation::constant;
    double constant = 0;
    std::size_t index = 0;  // of a name; for a median, how many values it has
    TextSpan span;          // of a name
  };
  class Parser;

  std::string text_;
  std::vector<std::string> names_;
  std::vector<Step> steps_;  // operands before their operation
};

std::optional<Interval> power(Interval base, Interval exponent);
Interval median(std::span<const Interval> values);  // of one or more

}  // namespace rl::ledger
