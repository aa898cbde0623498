// Reads a date or a dated period out of running text. Relative ones ("a year ago") are vocabulary.
#pragma once

#include <optional>
#include <string_view>

#include "quantity/period.hpp"

namespace rl {

struct PeriodMention {
  Period period;
  std::size_t end = 0;
  bool iso = false;
};

// What starts at `at`, the start of a word. A span of years ("2018–2021") is PeriodKind::earlier.
std::optional<PeriodMention> scan_period(std::string_view text, std::size_t at);

}  // namespace rl
