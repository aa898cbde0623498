#include "document/grid.hpp"

#include <algorithm>

#include "text/error.hpp"
#include "text/limits.hpp"

namespace rl {
namespace {

// Authors write a span wider than this to mean "to the end of the row".
constexpr std::size_t widest_literal_span = 64;

// Smaller tables cost their size in markup, so need not be added up for every table.
constexpr std::size_t small_table_slots = 256;

}  // namespace

void check_cell_count(std::size_t cells, std::string_view name) {
  if (cells > limits::table_cells) {
    throw Error(name, "the tables have more than " + std::to_string(limits::table_cells) + " cells",
                "split the report");
  }
}

void add_table(Document& document, Table table, std::span<const GridCell> cells, std::string_view name) {
  std::vector<std::size_t> free_from;  // for each column, the first row that no cell has reached
  std::vector<std::size_t> widths;
  std::size_t column = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const GridCell& cell = cells[i];
    const auto is_taken = [&](std::size_t at) { return at < free_from.size() && free_from[at] > cell.row; };
    if (i > 0 && cells[i - 1].row != cell.row) column = 0;
    while (is_taken(column)) ++column;
    std::size_t width = 1;
    while (width < std::min(cell.columns, limits::table_columns) && !is_taken(column + width)) ++width;
    table.columns = std::max(table.columns, column + (width > widest_literal_span ? 1 : width));
    check_cell_count(table.rows * table.columns, name);
    free_from.resize(std::max(free_from.size(), column + width));
    std::ranges::fill(std::span(free_from).subspan(column, width), cell.row + cell.rows);
    document.blocks[cell.block].row = cell.row;
    document.blocks[cell.block].column = column;
    widths.push_back(width);
    column += width;
  }

  std::size_t slots = table.rows * table.columns;
  if (slots > small_table_slots) {
    for (const Table& earlier : document.tables) slots += earlier.grid.size();
    check_cell_count(slots, name);
  }

  table.grid.assign(table.rows * table.columns, no_index);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::size_t left = document.blocks[cells[i].block].column;
    const std::size_t width = std::min(widths[i], table.columns - left);
    for (std::size_t row = cells[i].row; row < std::min(table.rows, cells[i].row + cells[i].rows); ++row) {
      std::ranges::fill(std::span(table.grid).subspan(row * table.columns + left, width), cells[i].block);
    }
  }
  for (BlockId id = table.first; id < table.end; ++id) document.blocks[id].table = document.tables.size();
  document.tables.push_back(std::move(table));
}

}  // namespace rl
