// Text on a terminal: keeping users' text inert, measuring it and colouring it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/width.hpp"

namespace rl {

struct TextStyle {
  bool color = false;
  std::size_t width = 100;  // in columns
  bool quiet = false;       // one line a finding
};

// Control characters, those that reorder text and malformed bytes are spelt out: "\x1b", "\u202e".
std::string printable(std::string_view text);

// The start or the end of `text`, with "…" where it was cut, in at most `columns`.
std::string keep_start(std::string_view text, std::size_t columns);
std::string keep_end(std::string_view text, std::size_t columns);

// Broken at spaces to fit `width`. The text starts at `column`, and its further lines are indented to it.
std::string wrapped(std::string_view text, std::size_t column, std::size_t width);

enum class Color : std::uint8_t { bold, dim, red, green, yellow, cyan };

std::string paint(std::string_view text, Color color, const TextStyle& style);

// "1 file", "1,200 files".
std::string counted(std::size_t count, std::string_view noun);
std::string grouped(std::size_t count);

}  // namespace rl
