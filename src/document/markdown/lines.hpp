// Lines of Markdown source, and the container marks that open them.
#pragma once

#include <algorithm>
#include <string_view>

#include "text/span.hpp"

namespace rl::markdown {

constexpr char at(std::string_view text, std::size_t offset) {
  return offset < text.size() ? text[offset] : '\0';
}
constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_punctuation(char c) {
  return (c >= '!' && c <= '/') || (c >= ':' && c <= '@') || (c >= '[' && c <= '`') || (c >= '{' && c <= '~');
}

constexpr std::size_t skip_blanks(std::string_view text, std::size_t offset) {
  while (is_blank(at(text, offset))) ++offset;
  return offset;
}

// Whether only blanks lie between `offset` and the end of its line.
constexpr bool ends_line(std::string_view text, std::size_t offset) {
  offset = skip_blanks(text, offset);
  return offset >= text.size() || is_line_end(text[offset]);
}

constexpr std::size_t line_start(std::string_view text, std::size_t offset) {
  while (offset > 0 && !is_line_end(text[offset - 1])) --offset;
  return offset;
}

constexpr std::size_t line_end(std::string_view text, std::size_t offset) {
  while (offset < text.size() && !is_line_end(text[offset])) ++offset;
  return offset;
}

// Past the line end at `offset`, if there is one.
constexpr std::size_t skip_newline(std::string_view text, std::size_t offset) {
  if (at(text, offset) == '\r') ++offset;
  return at(text, offset) == '\n' ? offset + 1 : offset;
}

constexpr std::size_t next_line(std::string_view text, std::size_t offset) {
  return skip_newline(text, line_end(text, offset));
}

// Past a line's indentation and up to `quotes` of its ">" marks.
constexpr std::size_t skip_prefix(std::string_view text, std::size_t offset, std::size_t quotes) {
  offset = skip_blanks(text, offset);
  for (; quotes > 0 && at(text, offset) == '>'; --quotes) offset = skip_blanks(text, offset + 1);
  return offset;
}

// The size of the list marker that `text` opens with, or 0.
constexpr std::size_t list_marker_size(std::string_view text) {
  const std::size_t digits = std::min(text.substr(0, 9).find_first_not_of("0123456789"), std::size_t{9});
  const std::string_view marks = digits == 0 ? "-+*" : ".)";
  const bool marked = marks.find(at(text, digits)) != std::string_view::npos;
  return marked && (text.size() == digits + 1 || is_blank(text[digits + 1])) ? digits + 1 : 0;
}

// The line under a table's header, less its container marks.
constexpr bool is_delimiter_row(std::string_view line) {
  return line.find_first_not_of("|-: \t") == std::string_view::npos &&
         line.find('-') != std::string_view::npos && line.find_first_of("|:") != std::string_view::npos;
}

}  // namespace rl::markdown
