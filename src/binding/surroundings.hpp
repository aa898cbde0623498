// All the text that could say what a number is, found by layout alone.
#pragma once

#include <vector>

#include "document/document.hpp"

namespace rl {

// A label and its value: two cells, the lines of a tile, or the two sides of a colon.
struct Field {
  Place label;
  Place value;
  bool is_figure = false;
};

struct Surroundings {
  Place statement;                // the sentence, or the part of a line, that holds the number
  std::vector<Place> headers;     // of its cell, or its tile's label
  std::vector<Place> notes;       // the rest of its row, tile or line, and the caption or note of its table
  std::vector<Field> line_mates;  // the other fields of its line
  std::vector<Field> siblings;    // those of its table, list or group of tiles
  std::vector<Place> lead_in;     // what introduces it
  std::vector<Place> earlier;     // the other prose above it in its section
  std::vector<Place> headings;    // nearest first, with a table's corner and group rows; not the title
  std::optional<Place> title;
  std::optional<Place> sequel;    // the first sentence after its paragraph, list or table
  BlockId line_under = no_index;  // the short paragraph that follows its table or list
};

Surroundings surroundings_of(const Document& document, Place number);

// The heading that opens the report, or no_index.
BlockId title_of(const Document& document);

}  // namespace rl
