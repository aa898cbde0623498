// Writing another value in the format of a quantity that an author wrote.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "quantity/quantity.hpp"

namespace rl {

// Replaces `span` of the text, which is the numeral, with its sign if that changes.
struct Respelling {
  TextSpan span;
  std::string text;
};

// `value` is in base units. Keeps the scale, grouping, decimal mark and decimals, adding decimals only where
// too little of the value would be left. Nothing if the sign must change and is not a plain mark.
std::optional<Respelling> respell(std::string_view text, const Quantity& quantity, double value);

}  // namespace rl
