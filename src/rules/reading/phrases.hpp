// Finds the phrases and names that profiles list, in English and Korean, without compiling a pattern.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/value.hpp"
#include "text/span.hpp"

namespace rl {

// Phrases, in any case. English matches whole words; Korean matches inside a word, with or without its
// spaces, unless the phrase opens with a space. `a|b` is either word, and `*` is a few words of one sentence
// or none.
class Phrases {
 public:
  explicit Phrases(const Value& list);

  std::vector<TextSpan> find_all(std::string_view text) const;  // in order, not overlapping
  bool found_in(std::string_view text) const { return !find_all(text).empty(); }

 private:
  struct Word {
    TextSpan spellings;  // in words_text_: "a|b"
    bool after_gap = false;
    bool starts_word = false;
    bool is_last = false;  // of its phrase
  };

  // Where a phrase may begin: the first two bytes of a spelling of its first word.
  struct Opening {
    char first = 0;
    char second = 0;  // 0 if there is only one
    std::size_t word = 0;
  };

  void add(std::string_view phrase);
  std::optional<std::size_t> end_of(std::size_t index, std::string_view text, std::size_t at) const;
  std::optional<std::size_t> longest_at(std::string_view text, std::size_t at) const;

  std::string words_text_;
  std::vector<Word> words_;
  std::vector<Opening> openings_;
  std::array<std::uint64_t, 256> second_bytes_{};  // for each first byte, a bit for each second, modulo 64
};

// A title or label with case, punctuation, emoji and English plurals gone: " key risk ".
std::string name_key(std::string_view text);

// Where a name's key stands in a title's key.
std::optional<TextSpan> find_name(std::string_view title_key, std::string_view key);

// The keys of a list of names, in which "a | b" counts as two.
std::vector<std::string> name_keys(const Value& names);
bool has_name(std::string_view title, const std::vector<std::string>& keys);

// A title less its ornaments and its own numbering: "3.", "§2", "Q2:", "Section 4 –".
std::string_view without_numbering(std::string_view title);

}  // namespace rl
