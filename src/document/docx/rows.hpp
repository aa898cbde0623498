// The cells of a Word table, with merges resolved and deleted rows left out.
#pragma once

#include <vector>

#include "document/docx/styles.hpp"
#include "document/grid.hpp"

namespace rl::docx {

struct Cell {
  Node node;  // null for the gap before a row that starts late
  GridCell place;
  std::vector<Node> paragraphs;
  bool patchable = true;
  bool holds_table = false;
};

struct Rows {
  std::vector<Cell> cells;  // in reading order
  std::size_t count = 0;
  std::size_t header_count = 0;  // those that repeat on each page
};

Rows read_rows(const Xml& xml, Node table);

// Whether the table only arranges the page: a lone cell, or cells that hold tables or whole sections.
bool is_layout(const Xml& xml, const Styles& styles, const Rows& rows);

}  // namespace rl::docx
