// How a number with no label of its own takes one from the number, or the list of labels, before it.
#pragma once

#include "reading/reading.hpp"

namespace rl {

// What a number hands on to one that has no label: "$11B" in "rose 13% to $11B", "+13%" in "$11B (+13%)".
struct Antecedent {
  Evidence evidence;
  Kind kind = Kind::plain;
  std::size_t reading = no_index;  // no_index: a label that still waits for its number
  bool moved = false;              // "47% 증가한" and "+4% (", which lead to the new level
};

// The antecedent's label, under what the number's own words say.
Evidence inherit(Evidence own, const Antecedent& antecedent, Kind kind);

// Gives the reading the antecedent's label, and notes how the words between them join the two.
void continue_from(const Antecedent& antecedent, const Lead& lead, const Link& link, Reading& reading);

// In "net income of $5M (12% margin)", the amount says which margin it is.
void name_margin(Reading& reading, const Antecedent& antecedent);

// One label for each of the `numbers` in a row, as in "ROE and ROA are 18% and 9%"; otherwise none. The
// labels may be those of the numbers `named` so far: "revenue was $5B and profit $1B, +9% and +12%".
std::vector<Evidence> pair_labels(const Sentence& sentence, Words lead, Words numbers,
                                  std::span<const Antecedent> named);

// Whether the number is the start of "18% → 24%". `after` follows its tail.
bool opens_movement(const Sentence& sentence, Words after, const Quantity& quantity);

}  // namespace rl
