// How many columns text takes in a fixed-width font, where Hangul takes two.
#pragma once

#include <cstddef>
#include <string_view>

namespace rl {

std::size_t width_of(char32_t code);
std::size_t display_width(std::string_view text);

}  // namespace rl
