// The table of what follows from what: identities.toml, and a user's own entries.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "data/value.hpp"
#include "language/lexicon.hpp"
#include "ledger/formula.hpp"

namespace rl::ledger {

// What a figure says of its metric. A `change` is that of a rate, and a `share` is one of revenue.
enum class Aspect : std::uint8_t { level, growth, change, cagr, surprise, share };

// Which figure of a metric an operand is, given the result's period. `years` lie between first and last.
enum class Relation : std::uint8_t { same, prior, consensus, q1, q2, q3, q4, first, last, years };

// "revenue", "eps.growth", "x.prior"
struct Name {
  std::string metric;  // empty for "x", the result's own
  Aspect aspect = Aspect::level;
  Relation relation = Relation::same;
};

struct Definition {
  Formula formula;          // in which a percentage is a fraction
  std::vector<Name> names;  // one for each of the formula's
};

struct Identity {
  Name result;
  std::vector<Definition> definitions;  // any of them passes
  double slack = 0;                     // a share of the result, for definitions that are not listed
  double furthest = 0;    // a result that is off by a greater factor is another figure; 0 for no limit
  bool questions = true;  // else it only ticks
  std::string working;    // a format for the operands' values, in place of the formula
};

const std::vector<Identity>& built_in_identities();

// A table of entries like those of identities.toml. Throws Error for a bad formula or an unknown metric.
std::vector<Identity> read_identities(const Value& table, const Lexicon& lexicon);

}  // namespace rl::ledger
