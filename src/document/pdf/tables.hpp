// Finds tables by how their text lines up, since a PDF marks none.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "document/pdf/page.hpp"

namespace rl::pdf {

struct TableCell {
  std::string text;
  std::size_t columns = 1;  // 0 under a cell that spans it
};

struct FoundTable {
  std::size_t lines = 0;  // of the page; a row whose cells wrap has several
  std::vector<std::vector<TableCell>> rows;
};

// The table that `rows` open with. It has no lines if they open with none.
FoundTable find_table(std::span<const Row> rows);

// A column of metrics after a column of figures begins another table.
std::vector<FoundTable> side_by_side(const FoundTable& table);

// Adds a line to the text that it goes on from.
void append_line(std::string& text, std::string_view line);

}  // namespace rl::pdf
