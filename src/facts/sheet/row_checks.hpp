// Questions about a row that its neighbours or its header answer.
#pragma once

#include <string>

#include "facts/sheet/row_figures.hpp"

namespace rl::sheet {

const Label* first_label(const Line& line);  // null if it opens with no words

// "Revenue" for "Total revenue", if the rows above it that name no metric add up to it and `at` is one of
// them.
std::string total_of_parts(Lines lines, std::size_t at);

// How many of `lines` are a table of one result for two ranges of inputs; 0 if they open with none.
std::size_t sensitivity_size(Lines lines);

// "Total" where a list has a metric, a date or a company.
bool is_sum(const Row& row, const Header& header);

// Throws Error where an unquoted "1,234" has put its last digits under the next heading.
void refuse_run_on(const Line& line, const Header& header, bool is_in_table, const Book& book);

}  // namespace rl::sheet
