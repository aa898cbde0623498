// A number with all that its surroundings say about it, before any fact is considered.
#pragma once

#include <vector>

#include "claims/clause.hpp"
#include "claims/evidence.hpp"

namespace rl {

struct Reading {
  BlockId block = 0;
  TextSpan sentence;
  Quantity quantity;
  Evidence evidence;  // its senses are those that the number's unit allows
  bool sign_in_words = false;
  bool any_sign = false;   // its mark means a minus to some authors
  bool own_label = false;  // named in its own sentence, rather than by a header or the number before
  bool is_score = false;   // "8 / 10"
};

// What stands around a block: its table's headers, its tile's label, the headings above it.
struct Frame {
  Evidence context;              // holds for every number in the block
  std::vector<Evidence> labels;  // of its first number; of each in turn if there are several ("ROE / ROA")
};

// Settles what the number's unit and the words that link it make of its label: a level, a growth rate, a
// change.
void settle(Reading& reading, const Link& link, const Lexicon& lexicon);

// Appends a reading for each number in the block.
void read_block(const Lexer& lexer, const Document& document, BlockId id, Frame frame,
                std::vector<Reading>& readings);

// Both in reading order.
struct Readings {
  std::vector<Reading> numbers;
  std::vector<Reading> blanks;  // tiles and cells that have a label but no number
  DecimalMark decimal_mark = DecimalMark::point;
};

Readings read_numbers(const Lexicon& lexicon, const Document& document, std::size_t companies);

}  // namespace rl
