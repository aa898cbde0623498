// The words next to a number in a sentence: its lead, back to the number before, and its tail.
#pragma once

#include <span>

#include "reading/evidence.hpp"

namespace rl {

// Tokens at one depth of brackets. An opening bracket stands for all that it holds.
using Words = std::span<const Token* const>;

// How a number is joined to its label or to the number before it.
struct Link {
  int direction = 0;  // "rose" 1, "fell" -1
  bool to = false;
  bool from = false;
  bool by = false;
  bool versus = false;
  bool formula = false;
  bool product = false;  // a formula that multiplies, divides or subtracts; a plus may only join two words
  Bound bound = Bound::exact;
};

struct Lead {
  Evidence evidence;  // with senses if it holds a label
  Link link;
  bool adjacent = false;  // nothing but a colon or brackets parts label and number
  bool distinct = false;  // it gives a period, company or qualifier that tells this number from the last
  bool closed = false;    // it shuts out any label from further back
  bool follows_remark = false;  // "Beat: $5B"
  std::size_t unknown = 0;
  // "ROE and ROA" name one number each, in order. A part that names no metric has no senses.
  std::vector<Evidence> paired;
};

// `quantity` is null when the lead is that of brackets, whose numbers are not yet known.
Lead read_lead(const Sentence& sentence, Words words, const Quantity* quantity);

struct Tail {
  Evidence evidence;  // with senses if a label follows the number
  Link link;
  std::size_t size = 0;        // the words that belong to the number
  bool counts_things = false;  // "12 analysts"
};

// `words` run from the number to the end of its sentence or brackets.
Tail read_tail(const Sentence& sentence, Words words, const Quantity& quantity, bool may_have_label);

// A lead and a tail, and what they say together.
struct Clause {
  Lead lead;
  Tail tail;
  Evidence evidence;
  Link link;
  bool label_follows = false;
};

// `label_waits` says that a header or tile already names the number.
Clause read_clause(const Sentence& sentence, Words before, Words after, const Quantity& quantity,
                   bool label_waits);

std::vector<const Token*> outer_words(std::span<const Token> tokens);

bool holds_number(const Token& bracket);

// What brackets with no number in them add. A citation adds nothing.
void absorb_aside(Evidence& evidence, const Sentence& sentence, const Token& bracket);

// Whether a number of this kind can be one of the metrics, or the growth of one.
bool can_name(std::span<const Sense> senses, const Quantity& quantity);

}  // namespace rl
