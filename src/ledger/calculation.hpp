// How one number of a report follows from others, or fails to.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rl::ledger {

struct Operand {
  std::size_t index = 0;  // among the report's numbers, or its facts
  bool is_fact = false;
  std::string_view role;  // "the starting value"; in static storage
};

// What says that it should follow: the author's words, the other cells of its table, or a known identity.
enum class Ground : std::uint8_t { written, table, identity };

struct Calculation {
  std::size_t result = 0;  // among the report's numbers
  Ground ground = Ground::written;
  std::string formula;  // a Formula, in which x1 is the first operand in base units, x2 the second, and so on
  std::vector<Operand> operands;
  std::string fault;  // what is wrong, with the working; empty if it holds
};

}  // namespace rl::ledger
