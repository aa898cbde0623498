// What the fuzzers try. Each takes any bytes, and throws std::logic_error if an invariant does not hold.
// An rl::Error is a fair answer to bad input, and is not passed on.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace rl::fuzz {

void quantities(std::string_view input);
void source_maps(std::string_view input);
void csv(std::string_view input);
void workbook(std::string_view input);
void data_file(std::string_view input);
void fix_then_check(std::string_view input);

inline void require(bool holds, const char* invariant) {
  if (!holds) throw std::logic_error(invariant);
}

}  // namespace rl::fuzz
