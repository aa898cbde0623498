// A sentence as numbers, operators and brackets, and the value of a run of them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ledger/figures.hpp"

namespace rl::ledger {

// `dash` is a minus between numbers and otherwise punctuation. `foreign` is mathematics that is not read: a
// root, a range.
enum class SymbolKind : std::uint8_t {
  number,
  plus,
  minus,
  dash,
  times,
  divide,
  exponent,
  open,
  close,
  equals,
  word,
  stop,
  foreign
};

struct Symbol {
  SymbolKind kind = SymbolKind::word;
  TextSpan span;
  const Figure* figure = nullptr;
  bool sign_is_operator = false;  // "5 +3": the sign has a symbol of its own

  bool is_operator() const { return kind >= SymbolKind::plus && kind <= SymbolKind::exponent; }
};

using Symbols = std::span<const Symbol>;

// `sentence` is all the figures of one. Brackets that only annotate a number are left out.
std::vector<Symbol> read_symbols(FigureSpan sentence);

struct Evaluation {
  bool scaled = true;          // "$4B" is four billion, rather than 4
  bool left_to_right = false;  // as on a calculator
};

// A Formula over x1, x2 and so on.
struct Expression {
  std::string formula;
  std::vector<const Figure*> operands;
};

// Percentages count as fractions. Nothing unless the symbols, less their words, are one whole expression.
std::optional<Expression> expression_of(Symbols symbols, bool left_to_right = false);
std::optional<Interval> evaluate(Symbols symbols, Evaluation how);

}  // namespace rl::ledger
