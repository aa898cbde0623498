// Words reduced to what a key of the data and a report's label may have in common, in either language.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "language/tokens.hpp"

namespace rl {

// Numbered from 0, in order of first sight.
using Stem = std::uint32_t;

class Stems {
 public:
  // All that the token may stand for: its own words, their glosses, and the vocabulary's name for it.
  void add_meanings(const Token& token, std::vector<Stem>& stems);
  // One spelling of it alone, so that a key's words can be counted.
  void add_plainest(const Token& token, std::vector<Stem>& stems);

  std::size_t size() const { return numbers_.size(); }

 private:
  void add_text(std::string_view text, std::vector<Stem>& stems);
  void add_english(std::string_view word, std::vector<Stem>& stems);
  void add_korean(std::string_view word, std::vector<Stem>& stems);
  void add_gloss(std::string_view gloss, std::vector<Stem>& stems);
  void add(std::string_view stem, std::vector<Stem>& stems);

  std::unordered_map<std::string, Stem> numbers_;
  std::unordered_map<std::string_view, std::vector<Stem>> meanings_;  // by a token's text
};

}  // namespace rl
