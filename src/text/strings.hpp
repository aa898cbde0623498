// Small, locale-free helpers for UTF-8 strings.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rl {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_alnum(char c) { return is_letter(c) || is_digit(c); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool is_continuation_byte(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80; }
constexpr bool is_hangul(char32_t c) { return c >= 0xAC00 && c <= 0xD7A3; }
constexpr bool is_currency_sign(char32_t c) {
  return c == '$' || c == U'£' || c == U'¥' || (c >= 0x20A0 && c <= 0x20BF);
}
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c + 32) : c; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 32) : c; }

struct Character {
  char32_t code = 0;
  std::size_t size = 0;  // in bytes; 0 past either end of the text
};

// A malformed byte is U+FFFD of size 1.
Character character_at(std::string_view text, std::size_t offset);
Character character_before(std::string_view text, std::size_t offset);
// At most `size` bytes, cut between characters.
std::string_view first_bytes(std::string_view text, std::size_t size);
std::string_view last_bytes(std::string_view text, std::size_t size);
void append_character(std::string& text, char32_t code);
std::size_t count_characters(std::string_view text);
bool has_hangul(std::string_view text);

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}
std::string to_lower(std::string_view text);  // ASCII only, so offsets hold
std::string to_upper(std::string_view text);
bool equals_ignoring_case(std::string_view a, std::string_view b);
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
bool is_among(std::string_view word, std::initializer_list<std::string_view> words);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

std::string letters_and_digits(std::string_view text);  // ASCII and Hangul, without what formats escape

// Case and compatibility folding, for comparing labels. It corrupts numbers ("10²") and moves offsets.
std::string fold(std::string_view label);

// The candidate that `word` is probably a misspelling of, or empty.
std::string nearest_spelling(std::string_view word, std::span<const std::string> candidates);

}  // namespace rl
