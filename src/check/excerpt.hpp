// The words by which a person knows a place in a report.
#pragma once

#include <string>

#include "document/document.hpp"

namespace rl {

// Visible text around a place, on one line and at most a few hundred bytes long.
struct Excerpt {
  std::string before;
  std::string text;
  std::string after;
};

Excerpt excerpt_of(const Document& document, Place place);

// After its label, if it stands in a cell or a tile.
std::string sentence_at(const Document& document, Place place);

}  // namespace rl
