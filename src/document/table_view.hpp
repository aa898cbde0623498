// A table's cells by line and slot, so that a reader or a check is written once for tables that run either
// way.
#pragma once

#include <string_view>

#include "document/document.hpp"

namespace rl {

// The lines are the table's rows or, turned, its columns. Past the edge there is no cell and no text.
class TableView {
 public:
  TableView(const Document& document, const Table& table, bool turned = false)
      : document_(document), table_(table), turned_(turned) {}

  std::size_t lines() const { return turned_ ? table_.columns : table_.rows; }
  std::size_t slots() const { return turned_ ? table_.rows : table_.columns; }
  // The lines and slots before these hold headers.
  std::size_t first_line() const { return turned_ ? 1 : table_.header_rows; }
  std::size_t first_slot() const { return turned_ ? table_.header_rows : 1; }
  bool is_turned() const { return turned_; }

  BlockId cell(std::size_t line, std::size_t slot) const;
  std::string_view text(std::size_t line, std::size_t slot) const;  // no more than a label or a note needs
  // Whether the cell is one that spans the slot before too.
  bool repeats(std::size_t line, std::size_t slot) const {
    return slot > 0 && cell(line, slot) == cell(line, slot - 1);
  }
  bool starts_text(std::size_t line, std::size_t slot) const {
    return !repeats(line, slot) && !text(line, slot).empty();
  }
  // A value or a blank, rather than words that name or comment on others.
  bool holds_figure(std::size_t line, std::size_t slot) const;
  bool has_figure(std::size_t line, std::size_t from_slot = 0) const;

  BlockId label_cell(std::size_t line) const;
  std::string_view label(std::size_t line) const { return text_of(label_cell(line)); }
  std::string_view header(std::size_t slot) const { return text(first_line() - 1, slot); }

 private:
  std::string_view text_of(BlockId block) const;

  const Document& document_;
  const Table& table_;
  bool turned_;
};

// A cell that only numbers its row, or is empty.
bool is_rank(std::string_view text);

// The rows at the top that hold no figure, for a table that marks none as its header.
std::size_t count_header_rows(const TableView& rows);

}  // namespace rl
