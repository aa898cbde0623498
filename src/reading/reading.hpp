// A number with all that its surroundings say about it, before any fact is considered.
#pragma once

#include <deque>
#include <vector>

#include "reading/clause.hpp"
#include "reading/evidence.hpp"

namespace rl {

struct Reading {
  BlockId block = 0;
  TextSpan sentence;
  const Sentence* words = nullptr;          // of its sentence
  const Token* token = nullptr;             // among them
  const Sentence* earlier_words = nullptr;  // of the sentence before, in its block
  Link link;
  Quantity quantity;
  Evidence evidence;  // its senses are those that the number's unit allows
  bool sign_in_words = false;
  bool any_sign = false;      // its mark means a minus to some authors
  bool own_label = false;     // named in its own sentence, rather than by a header or the number before
  bool is_numbering = false;  // "4.1 Valuation"
  bool is_score = false;      // "8 / 10"
};

// What stands around a block: its table's headers, its tile's label, the headings above it.
struct Frame {
  Evidence context;              // holds for every number in the block
  std::vector<Evidence> labels;  // of its first number; of each in turn if there are several ("ROE / ROA")
};

// Settles what the number's unit and the words that link it make of its label: a level, a growth rate, a
// change.
void settle(Reading& reading, const Link& link, const Lexicon& lexicon);

// All in reading order. They point into one another, the document and the lexicon.
struct Readings {
  std::deque<Sentence> sentences;  // of each block, as far as its last number
  std::vector<Reading> numbers;
  std::vector<Reading> blanks;  // tiles and cells that have a label but no number
  DecimalMark decimal_mark = DecimalMark::point;
};

// Appends a reading for each number in the block.
void read_block(const Lexer& lexer, const Document& document, BlockId id, Frame frame, Readings& readings);

Readings read_numbers(const Lexicon& lexicon, const Document& document, std::size_t companies);

}  // namespace rl
