// What a number or a fact is said to measure, as a plain value.
#pragma once

#include <string>
#include <vector>

#include "quantity/period.hpp"

namespace rl {

// Only a level or a change can state a fact as it is today.
enum class Stance : std::uint8_t { level, change, forecast, threshold, range, scenario, operand, share };

// What a number or a fact measures. Equal descriptions name the same figure.
struct Description {
  std::string metric;                   // the vocabulary's key ("pe_ratio"); empty if none is named
  std::vector<std::string> qualifiers;  // sorted: its basis ("adjusted", "forward"), segment and the like
  std::string entity;                   // a ticker or a name; empty for the report's subject
  std::string scenario;                 // "bull", "base", "bear" and their kin
  Period period;
  Stance stance = Stance::level;

  bool operator==(const Description&) const = default;
};

}  // namespace rl
