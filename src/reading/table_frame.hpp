// What a table's headers say about each cell, whichever way round the table is.
#pragma once

#include <vector>

#include "document/table_view.hpp"
#include "reading/reading.hpp"

namespace rl {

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
  TableView view_;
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
