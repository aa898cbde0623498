// Reads a quantity out of running text.
#pragma once

#include <optional>
#include <string_view>

#include "quantity/numeral.hpp"
#include "quantity/quantity.hpp"

namespace rl {

// The quantity whose numeral starts at `at`. Its sign and currency are looked for no earlier than `floor`.
// Nothing if the digits are part of a name ("5G", "10-K", "1.2.3").
std::optional<Quantity> scan_quantity(std::string_view text, std::size_t at, std::size_t floor = 0,
                                      DecimalMark mark = DecimalMark::point);

// The far end, if `low` opens a range ("31-33%", "$4.1 to 4.3B"). The two ends then share their unit.
std::optional<Quantity> scan_range_end(std::string_view text, Quantity& low,
                                       DecimalMark mark = DecimalMark::point);

}  // namespace rl
