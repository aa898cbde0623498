#include "document/table_view.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl {

BlockId TableView::cell(std::size_t line, std::size_t slot) const {
  if (line >= lines() || slot >= slots()) return no_index;
  return turned_ ? table_.at(slot, line) : table_.at(line, slot);
}

std::string_view TableView::text_of(BlockId block) const {
  constexpr std::size_t longest_text = 250;  // in bytes
  return block == no_index ? std::string_view() : first_bytes(document_.blocks[block].text, longest_text);
}

std::string_view TableView::text(std::size_t line, std::size_t slot) const {
  return text_of(cell(line, slot));
}

bool TableView::holds_figure(std::size_t line, std::size_t slot) const {
  const BlockId block = cell(line, slot);
  return block != no_index && document_.blocks[block].opens_with_figure;
}

bool TableView::has_figure(std::size_t line, std::size_t from_slot) const {
  for (std::size_t slot = from_slot; slot < slots(); ++slot) {
    if (!repeats(line, slot) && holds_figure(line, slot)) return true;
  }
  return false;
}

BlockId TableView::label_cell(std::size_t line) const {
  if (turned_) return cell(line, table_.header_rows - 1);
  return cell(line, is_rank(text(line, 0)) && !holds_figure(line, 1) ? 1 : 0);
}

bool is_rank(std::string_view text) { return text.size() <= 2 && std::ranges::all_of(text, is_digit); }

std::size_t count_header_rows(const TableView& rows) {
  constexpr std::size_t most_header_rows = 6;
  std::size_t count = 0;
  for (std::size_t row = 0; row < std::min(rows.lines(), most_header_rows); ++row) {
    if (rows.has_figure(row, 1)) return rows.slots() == 2 && count > 1 ? 0 : count;
    for (std::size_t column = 1; column < rows.slots(); ++column) {
      if (rows.starts_text(row, column)) count = row + 1;
    }
  }
  return std::min<std::size_t>(count, rows.slots() > 2 ? 1 : 0);
}

}  // namespace rl
