// Text as tokens: numbers, periods, the vocabulary's phrases, punctuation and unknown words.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "language/lexicon.hpp"
#include "quantity/scan.hpp"
#include "text/place.hpp"

namespace rl {

struct Token {
  Role role = Role::unknown;
  bool korean = false;
  bool inflected = false;  // an unknown word that is evidently a verb, adverb or adjective
  bool duration = false;   // a number of days or years
  std::string_view text;
  const Term* term = nullptr;
  Period period;
  // For a number, its index in Sentence::numbers. For an opening bracket, how many tokens on its partner is.
  std::size_t index = 0;

  template <class... Roles>
  bool is(Roles... roles) const {
    return ((role == roles) || ...);
  }
  bool names_metric() const { return term != nullptr && !term->senses.empty(); }
  bool in_family(std::string_view family) const {
    return role == Role::qualifier && term->qualifier->family == family;
  }
  // For an opening bracket, the tokens inside.
  std::span<const Token> inside() const { return {this + 1, index - 1}; }
};

struct Sentence {
  BlockId block = 0;
  std::string_view block_text;
  TextSpan span;
  std::vector<Token> tokens;  // brackets that are left are paired
  std::vector<Quantity> numbers;

  Place place(const Token& first, const Token& last) const;
};

struct Lexer {
  const Lexicon& lexicon;
  DecimalMark decimal_mark = DecimalMark::point;

  // A `label` is a name rather than a sentence, so its capitals mean nothing.
  Sentence read(std::string_view text, TextSpan span, std::span<const Mark> marks, bool label) const;

  // A block of a document, whole.
  Sentence read_label(const auto& document, BlockId block) const {
    const auto& source = document.blocks[block];
    Sentence sentence = read(source.text, {0, source.text.size()}, source.marks, true);
    sentence.block = block;
    return sentence;
  }
};

}  // namespace rl
