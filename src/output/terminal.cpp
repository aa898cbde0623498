#include "output/terminal.hpp"

#include <fmt/core.h>

#include <array>

#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::string_view ellipsis = "…";

bool is_layout_control(char32_t code) {
  return (code >= 0x80 && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, size] = character_at(text, at);
    if (code < ' ' || code == 0x7F || (size == 1 && !is_ascii(text[at]))) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[at]));
    } else if (is_layout_control(code)) {
      shown += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      shown.append(text, at, size);
    }
    at += size;
  }
  return shown;
}

std::string keep_start(std::string_view text, std::size_t columns) {
  if (display_width(text) <= columns) return std::string(text);
  std::size_t end = 0;
  for (std::size_t width = 1;;) {
    const Character character = character_at(text, end);
    width += width_of(character.code);
    if (width > columns) break;
    end += character.size;
  }
  return columns == 0 ? "" : std::string(text.substr(0, end)).append(ellipsis);
}

std::string keep_end(std::string_view text, std::size_t columns) {
  if (display_width(text) <= columns) return std::string(text);
  std::size_t start = text.size();
  for (std::size_t width = 1;;) {
    const Character character = character_before(text, start);
    width += width_of(character.code);
    if (width > columns) break;
    start -= character.size;
  }
  return columns == 0 ? "" : std::string(ellipsis).append(text.substr(start));
}

std::string wrapped(std::string_view text, std::size_t column, std::size_t width) {
  std::string lines;
  std::size_t used = column;
  for (const std::string_view word : split(text, ' ')) {
    if (used > column && used + 1 + display_width(word) > width) {
      lines.append("\n").append(column, ' ');
      used = column;
    } else if (used > column) {
      lines += ' ';
      ++used;
    }
    lines += word;
    used += display_width(word);
  }
  return lines;
}

std::string paint(std::string_view text, Color color, const TextStyle& style) {
  constexpr std::array codes = {"1", "2", "31", "32", "33", "36"};
  if (!style.color || text.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(color)), text);
}

std::string grouped(std::size_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string counted(std::size_t count, std::string_view noun) {
  return grouped(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

}  // namespace rl
