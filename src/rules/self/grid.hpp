// A table's cells by line and slot, so that a check is written once for tables that run either way.
#pragma once

#include <string_view>

#include "rules/self/figures.hpp"

namespace rl::self {

// The lines are the table's rows or, turned, its columns.
class Grid {
 public:
  Grid(const Figures& figures, const Table& table, bool turned);

  std::size_t lines() const { return turned_ ? table_.columns : table_.rows; }
  std::size_t slots() const { return turned_ ? table_.rows : table_.columns; }
  // The lines and slots before these hold headers.
  std::size_t first_line() const { return turned_ ? 1 : header_rows_; }
  std::size_t first_slot() const { return turned_ ? header_rows_ : 1; }
  bool is_turned() const { return turned_; }

  BlockId cell(std::size_t line, std::size_t slot) const;
  std::string_view text(std::size_t line, std::size_t slot) const;
  // Whether the cell is one that spans the slot before too.
  bool repeats(std::size_t line, std::size_t slot) const;

  // The figure that the cell opens with, if that is the cell's value.
  const Figure* value(std::size_t line, std::size_t slot) const;

  BlockId label_cell(std::size_t line) const;
  std::string_view label(std::size_t line) const;
  std::string_view header(std::size_t slot) const;

 private:
  const Figures& figures_;
  const Table& table_;
  bool turned_;
  std::size_t header_rows_ = 0;
};

}  // namespace rl::self
