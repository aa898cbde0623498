// Where a report is meant to show its price and date, and where a missing one can be put.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "document/change.hpp"

namespace rl::rules {

struct KeyPlace {
  std::string name;   // "the verdict card"; empty for anywhere
  BlockId first = 0;  // its blocks are [first, end)
  BlockId end = 0;
  BlockId anchor = no_index;      // a new line goes after this block
  const Section* also = nullptr;  // a section elsewhere that serves too
  bool cards_only = false;        // only a cell, a tile or a short line counts

  bool holds(const Document& document, BlockId block) const;
};

// What comes before the first section or, if that is the title alone, that section.
KeyPlace opening_of(const Document& document);

// `options` are those of the price-and-date rule. The card is the opening, and a section named for the
// verdict.
KeyPlace verdict_card(const Document& document, const Value& options);
KeyPlace price_place(const Document& document, const Value& options);

// Fills the gap that follows one of `labels` in the place, as in "Price: —" or a tile with no figure.
std::optional<Change> fill_gap(const Document& document, const KeyPlace& place, const Value& labels,
                               const std::string& text);

Change add_line(const KeyPlace& place, std::string text);

}  // namespace rl::rules
