// The word lists of the self-checks (words.toml), and where their phrases stand in a short text.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/strings.hpp"

namespace rl::self {

// Phrases in any case. English ones match whole words; Korean ones may end inside a word.
class WordList {
 public:
  // One of the lists of words.toml.
  explicit WordList(std::string_view key);

  // The size of the longest phrase that starts at `at`, or that ends the text; 0 if none does.
  std::size_t size_at(std::string_view text, std::size_t at = 0) const;
  std::size_t size_at_end(std::string_view text) const;

  // A quick test by two bytes, which rules out most places.
  bool may_start_at(std::string_view text, std::size_t at) const {
    const std::uint32_t seconds = second_bytes_[static_cast<unsigned char>(to_lower(text[at]))];
    return seconds != 0 && (at + 1 == text.size() || (seconds & bit_of(text[at + 1])) != 0);
  }

  bool opens(std::string_view text) const { return size_at(text) > 0; }
  bool closes(std::string_view text) const { return size_at_end(text) > 0; }
  bool is(std::string_view text) const { return !text.empty() && size_at(text) == text.size(); }
  std::size_t find(std::string_view text) const;  // npos if none is there
  bool found_in(std::string_view text) const { return find(text) != std::string_view::npos; }

 private:
  // The same for both cases of a letter.
  static std::uint32_t bit_of(char byte) { return 1U << (static_cast<unsigned char>(byte) % 32U); }

  std::vector<std::string> phrases_;  // in lower case, sorted
  // For each first byte, a mask of the bytes that may follow it.
  std::array<std::uint32_t, 256> second_bytes_{};
};

// The text from its first letter or digit to its last: no emoji, bullet, colon or bracket around it.
std::string_view bare(std::string_view text);

// At most `size` bytes, cut between characters.
std::string_view first_bytes(std::string_view text, std::size_t size);
std::string_view last_bytes(std::string_view text, std::size_t size);

}  // namespace rl::self
