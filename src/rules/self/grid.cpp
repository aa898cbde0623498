#include "rules/self/grid.hpp"

#include <algorithm>

#include "claims/table_frame.hpp"
#include "rules/self/word_list.hpp"
#include "text/strings.hpp"

namespace rl::self {

namespace {
constexpr std::size_t longest_label = 120;  // bytes
}

Grid::Grid(const Figures& figures, const Table& table, bool turned)
    : figures_(figures),
      table_(table),
      turned_(turned),
      header_rows_(count_header_rows(figures.document, table)) {}

BlockId Grid::cell(std::size_t line, std::size_t slot) const {
  if (line >= lines() || slot >= slots()) return no_index;
  return turned_ ? table_.at(slot, line) : table_.at(line, slot);
}

std::string_view Grid::text(std::size_t line, std::size_t slot) const {
  const BlockId block = cell(line, slot);
  return block == no_index ? std::string_view()
                           : first_bytes(figures_.document.blocks[block].text, longest_label);
}

bool Grid::repeats(std::size_t line, std::size_t slot) const {
  return slot > 0 && cell(line, slot) == cell(line, slot - 1);
}

const Figure* Grid::value(std::size_t line, std::size_t slot) const {
  static const WordList about("about");
  const FigureSpan figures = figures_.in(cell(line, slot));
  if (figures.empty() || !figures.front().is_point()) return nullptr;
  const Figure& figure = figures.front();
  const std::string_view before =
      bare(figure.block_text.substr(0, std::min(figure.quantity.span.start, longest_label)));
  if (!before.empty() && !about.is(before)) return nullptr;
  const std::string_view joint = trim(figure.tail_text());
  const bool is_one_of_several = figures.size() > 1 && !contains(joint, "(") && !contains(joint, "[");
  return is_one_of_several ? nullptr : &figure;
}

BlockId Grid::label_cell(std::size_t line) const {
  if (turned_) return header_rows_ == 0 ? no_index : cell(line, header_rows_ - 1);
  // The first column may only number the rows.
  return std::ranges::all_of(text(line, 0), is_digit) && value(line, 1) == nullptr && text(line, 0).size() < 3
             ? cell(line, 1)
             : cell(line, 0);
}

std::string_view Grid::label(std::size_t line) const {
  const BlockId block = label_cell(line);
  return block == no_index ? std::string_view()
                           : first_bytes(figures_.document.blocks[block].text, longest_label);
}

std::string_view Grid::header(std::size_t slot) const {
  return first_line() == 0 ? std::string_view() : text(first_line() - 1, slot);
}

}  // namespace rl::self
