// Lays a table's cells out on a grid, resolving their spans.
#pragma once

#include <span>
#include <string_view>

#include "document/document.hpp"

namespace rl {

struct GridCell {
  BlockId block = 0;
  std::size_t row = 0;
  std::size_t rows = 1;  // it spans
  std::size_t columns = 1;
};

// Adds `table`, whose rows and blocks are set, and tells its blocks where they are. `cells` are in reading
// order. Throws Error, naming `name`, past a limit.
void add_table(Document& document, Table table, std::span<const GridCell> cells, std::string_view name);

// Throws Error past the limit.
void check_cell_count(std::size_t cells, std::string_view name);

inline bool share_row(const Block& a, const Block& b) {
  return a.kind == BlockKind::cell && b.kind == BlockKind::cell && a.table == b.table && a.row == b.row;
}

}  // namespace rl
