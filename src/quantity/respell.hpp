// Writing another value in the format of a quantity that an author wrote.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "quantity/quantity.hpp"

namespace rl {

// Replaces `span` of the text, which is the numeral, with its sign and its scale if those change.
struct Respelling {
  TextSpan span;
  std::string text;
  bool changes_scale = false;
};

// How a report writes signs, where the number itself does not show.
struct SignStyle {
  std::string_view minus = "-";
  bool shows_plus = false;
};

// `value` is in base units. Keeps the grouping, decimal mark and decimals, adding decimals until the value is
// right to 1%, and keeps the scale unless another reads far better. Nothing if the sign cannot be changed.
std::optional<Respelling> respell(std::string_view text, const Quantity& quantity, double value,
                                  SignStyle signs = {});

}  // namespace rl
