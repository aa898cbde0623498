// A position in a text that moves only over what it is asked for. The scanners copy it to try a reading.
#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

#include "text/strings.hpp"

namespace rl {

struct Cursor {
  std::string_view text;
  std::size_t at = 0;

  char peek(std::size_t ahead = 0) const { return at + ahead < text.size() ? text[at + ahead] : '\0'; }
  bool at_word_end() const { return !is_alnum(peek()); }

  bool take(std::string_view literal) {
    if (peek() != literal.front() || !text.substr(at).starts_with(literal)) return false;
    at += literal.size();
    return true;
  }

  bool take_any(std::initializer_list<std::string_view> literals) {
    for (const std::string_view literal : literals) {
      if (take(literal)) return true;
    }
    return false;
  }

  // In any case, and only if no letter follows. `word` is lowercase.
  bool take_word(std::string_view word) {
    for (std::size_t i = 0; i < word.size(); ++i) {
      if (to_lower(peek(i)) != word[i]) return false;
    }
    if (is_letter(word.back()) && is_letter(peek(word.size()))) return false;
    at += word.size();
    return true;
  }

  bool take_any_word(std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
      if (take_word(word)) return true;
    }
    return false;
  }

  std::size_t digits_ahead(std::size_t from = 0) const {
    std::size_t count = 0;
    while (is_digit(peek(from + count))) ++count;
    return count;
  }

  // A whole run of digits, of a length and value within the limits.
  std::optional<int> take_integer(std::size_t fewest, std::size_t most, int lowest, int highest) {
    const std::size_t count = digits_ahead();
    if (count < fewest || count > most) return std::nullopt;
    int value = 0;
    for (std::size_t i = 0; i < count; ++i) value = value * 10 + (peek(i) - '0');
    if (value < lowest || value > highest) return std::nullopt;
    at += count;
    return value;
  }
};

}  // namespace rl
