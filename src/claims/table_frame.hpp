// What a table's headers say about each cell, whichever way round the table is.
#pragma once

#include <vector>

#include "claims/reading.hpp"

namespace rl {

// The rows at the top that hold no figure, whether or not they are marked as a header.
std::size_t count_header_rows(const Document& document, const Table& table);

// A cell that holds a value, rather than one that names or comments on others.
bool holds_figure(const Document& document, BlockId cell);

class TableFrames {
 public:
  // `topic` is the metric that the text above the table names, if any.
  TableFrames(const Lexer& lexer, const Document& document, const Table& table, Evidence topic);

  // Cells are asked for in reading order.
  Frame frame_of(BlockId cell);

 private:
  Phrase read_cell(BlockId cell) const;
  void read_row(std::size_t row);
  Phrase row_label_of(std::size_t column) const;
  Evidence context_of(const Block& cell, const Phrase& row, const Evidence& across, bool by_row) const;
  Evidence notes_after(const Block& value) const;
  void weigh_column(Evidence& evidence, BlockId cell, const Phrase& column) const;

  const Lexer& lexer_;
  const Document& document_;
  const Table& table_;
  std::size_t header_rows_;
  Evidence topic_;
  Evidence caption_;
  bool has_estimates_ = false;  // a column of the consensus
  std::vector<Phrase> columns_;

  std::size_t row_ = no_index;
  std::vector<std::pair<std::size_t, Phrase>> row_labels_;  // each with its column
  std::size_t first_figure_ = 0;                            // the column of the row's first value
  std::size_t figures_ = 0;
  Phrase group_;  // the last row that was a label alone
};

}  // namespace rl
