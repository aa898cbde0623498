#include "document/pdf/tables.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "language/tokens.hpp"
#include "quantity/scan_period.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl::pdf {
namespace {

constexpr std::size_t most_lone_lines = 5;

using Rows = std::span<const Row>;

struct Column {
  double left = 0;
  double right = 0;

  double overlap(const Run& run) const { return std::min(right, run.right) - std::max(left, run.left); }
};

// In heights of a line.
double gap_between(const Row& above, const Row& below) {
  return (below.front().top - above.front().bottom) /
         std::min(above.front().height(), below.front().height());
}

bool has_value(const Row& row) {
  return std::ranges::any_of(row, [](const Run& run) { return is_value(run.text); });
}

// The lines of one row stand closer than rows do.
bool is_within_row(double gap, double row_gap) {
  return (gap < 0.7 && gap < row_gap - 0.25) || (gap < 1 && gap < row_gap / 2);
}

// A line alone is a cell's next line or a subheading if it keeps to one column of the row above.
bool keeps_to_column(const Run& run, const Row& above) {
  const auto crossed = std::ranges::count_if(
      above, [&](const Run& cell) { return Column{cell.left, cell.right}.overlap(run) > 0; });
  return crossed <= 1 && run.height() < 1.12 * above.front().height();
}

std::size_t extent_of(Rows rows) {
  std::size_t end = 1;
  const Row* full = rows.data();
  double widest_gap = 0;
  std::size_t rows_of_values = has_value(rows.front()) ? 1 : 0;
  for (std::size_t i = 1; i < rows.size() && i < end + most_lone_lines; ++i) {
    const double gap = gap_between(rows[i - 1], rows[i]);
    // Rows are evenly spaced, so a much wider gap ends the table.
    if (gap > 3 || (rows_of_values > 1 && gap > 1.6 * widest_gap + (widest_gap > 0.3 ? 0.5 : 1.5))) break;
    rows_of_values += has_value(rows[i]) ? 1U : 0U;
    if (rows[i].size() > 1) {
      full = &rows[i];
      end = i + 1;
    } else if (!keeps_to_column(rows[i].front(), *full)) {
      break;
    } else if (end == i &&
               ((gap < 0.5 && (rows[i].front().left > full->front().right || gap < widest_gap - 0.25)) ||
                (gap < 1 && gap < widest_gap / 2 && rows[i].front().words < 3))) {
      end = i + 1;
    }
    widest_gap = std::max(widest_gap, gap);
  }
  return full == rows.data() ? 0 : end;
}

// The fullest rows set the columns. A run that lies over two of them spans them.
std::vector<Column> columns_of(Rows rows) {
  std::vector<const Row*> fullest;
  for (const Row& row : rows) fullest.push_back(&row);
  std::ranges::stable_sort(fullest, std::greater(),
                           [](const Row* row) { return std::pair(row->size(), has_value(*row)); });
  std::vector<Column> columns;
  for (const Row* row : fullest) {
    for (std::size_t i = 0; i < row->size(); ++i) {
      const Run& run = (*row)[i];
      const auto is_under = [&](const Column& column) { return column.overlap(run) > 0; };
      auto column = std::ranges::find_if(columns, is_under);
      const auto crossed = std::ranges::count_if(columns, is_under);
      // A heading set to the left may miss its figures, which are set to the right.
      if (crossed == 0 && row != fullest.front() && row->size() == columns.size())
        column = columns.begin() + static_cast<std::ptrdiff_t>(i);
      const bool is_between = column != columns.end() &&
                              (column == columns.begin() || (column - 1)->right < run.left) &&
                              (column + 1 == columns.end() || (column + 1)->left > run.right);
      if (is_between) {
        *column = {std::min(column->left, run.left), std::max(column->right, run.right)};
      } else if (crossed == 0 && columns.size() < limits::table_columns) {
        columns.insert(std::ranges::upper_bound(columns, run.left, {}, &Column::left), {run.left, run.right});
      }
    }
  }
  return columns;
}

// Where the figure or the period begins that a long label has run into; 0 if there is none.
std::size_t last_cell_in(std::string_view text, bool among_values) {
  const std::size_t start = text.find_last_of(among_values ? ' ' : ')') + 1;
  const std::string_view last = text.substr(start);
  const auto period = scan_period(last, 0);
  const bool is_cell = among_values ? is_value(last) : period && period->end == last.size();
  return is_cell ? start : 0;
}

// A narrow cell breaks a date wherever it must.
bool breaks_date(std::string_view text, std::string_view line) {
  const std::string joined = std::string(last_bytes(text, 9)).append(line.substr(0, line.find(' ')));
  const auto date = line.empty() || !is_digit(line.front()) ? std::nullopt : scan_period(joined, 0);
  return date && date->end == joined.size() && joined.size() == 10 && joined[4] == '-' && joined[7] == '-';
}

std::vector<TableCell> cells_of(const Row& row, std::span<const Column> columns) {
  std::vector<TableCell> cells(columns.size());
  for (std::size_t i = 0; i < row.size(); ++i) {
    const Run& run = row[i];
    std::size_t first = 0;
    while (first + 1 < columns.size() && columns[first].right <= run.left) ++first;
    if (row.size() == columns.size()) first = i;
    while (cells[first].columns == 0) --first;
    append_line(cells[first].text, run.text);
    const double limit = i + 1 < row.size() ? row[i + 1].left : columns.back().right + 1;
    for (std::size_t next = first + cells[first].columns;
         row.size() < columns.size() && next < columns.size() && columns[next].overlap(run) > 0 &&
         columns[next].right < limit;
         ++next) {
      ++cells[first].columns;
      cells[next].columns = 0;
    }
    std::string& text = cells[first].text;
    if (const std::size_t last =
            cells[first].columns == 2 && row.size() > 1 ? last_cell_in(text, has_value(row)) : 0;
        last > 0) {
      cells[first + 1] = {text.substr(last)};
      cells[first] = {std::string(trim(text.substr(0, last)))};
    }
  }
  return cells;
}

// Where all lines are evenly spaced, words with nothing in the first column, or that open in lower case, go
// on from the line above.
bool goes_on(const std::vector<TableCell>& above, const std::vector<TableCell>& line, double gap,
             double row_gap) {
  bool has_values = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool is_figure = is_value(line[i].text);
    if ((is_figure && is_value(above[i].text)) ||
        (!line[i].text.empty() && above[i].columns != line[i].columns))
      return false;
    has_values |= is_figure;
  }
  const std::string& label = line.front().text;
  return gap < 0 || is_within_row(gap, row_gap) ||
         (gap < 0.7 && !has_values && (label.empty() || is_lower(label.front()) || label.front() == '('));
}

bool holds_metrics(const FoundTable& table, std::size_t column) {
  static const Lexer lexer{BuiltInVocabulary::lexicon()};
  std::size_t labels = 0;
  std::size_t metrics = 0;
  for (const std::vector<TableCell>& row : table.rows) {
    const std::string& text = row[column].text;
    if (row[column].columns != 1) return false;
    if (text.empty()) continue;
    ++labels;
    if (is_value(row[column + 1].text) &&
        std::ranges::any_of(lexer.read(text, {0, text.size()}, {}, true).tokens, &Token::names_metric))
      ++metrics;
  }
  return metrics > 1 && 2 * metrics >= labels;
}

}  // namespace

std::vector<FoundTable> side_by_side(const FoundTable& table) {
  std::vector<FoundTable> parts;
  const std::size_t width = table.rows.empty() ? 0 : table.rows.front().size();
  for (std::size_t first = 0, end = 1; end <= width; ++end) {
    const auto follows_value = [&](const std::vector<TableCell>& row) { return is_value(row[end - 1].text); };
    if (end < width && (end < first + 2 || end + 1 == width ||
                        std::ranges::none_of(table.rows, follows_value) || !holds_metrics(table, end)))
      continue;
    FoundTable& part = parts.emplace_back();
    for (const std::vector<TableCell>& row : table.rows) {
      const auto cells = std::span(row).subspan(first, end - first);
      if (!std::ranges::all_of(cells, &std::string::empty, &TableCell::text))
        part.rows.emplace_back(cells.begin(), cells.end());
    }
    first = end;
  }
  std::erase_if(parts, [](const FoundTable& part) { return part.rows.empty(); });
  return parts;
}

void append_line(std::string& text, std::string_view line) {
  const bool is_hyphenated = text.size() > 1 && text.back() == '-' && text[text.size() - 2] != ' ';
  if (!text.empty() && !line.empty() && !is_hyphenated && !breaks_date(text, line)) text += ' ';
  text += line;
}

FoundTable find_table(Rows rows) {
  // The first line of a row may hold only the cell that wraps.
  const bool opens_early = rows.size() > 1 && rows[0].size() == 1 && gap_between(rows[0], rows[1]) < -0.1;
  const std::size_t lead = opens_early ? 1 : 0;
  const std::size_t extent = rows[lead].size() < 2 ? 0 : extent_of(rows.subspan(lead));
  if (extent == 0) return {};
  rows = rows.first(lead + extent);
  const std::vector<Column> columns = columns_of(rows);
  std::vector<double> gaps = {0};
  for (std::size_t i = 1; i < rows.size(); ++i) gaps.push_back(gap_between(rows[i - 1], rows[i]));
  // The gap above a row of figures is a gap between rows.
  std::vector<double> row_gaps;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    if (std::ranges::any_of(rows[i], is_amount, &Run::text) && gaps[i] > 0) row_gaps.push_back(gaps[i]);
  }
  std::ranges::sort(row_gaps);
  const double row_gap = row_gaps.empty() ? std::ranges::max(gaps) : row_gaps[row_gaps.size() / 2];

  FoundTable table{.lines = rows.size()};
  for (std::size_t i = 0; i < rows.size(); ++i) {
    std::vector<TableCell> cells = cells_of(rows[i], columns);
    if (i == 0 || !goes_on(table.rows.back(), cells, gaps[i], row_gap)) {
      table.rows.push_back(std::move(cells));
      continue;
    }
    for (std::size_t column = 0; column < cells.size(); ++column)
      append_line(table.rows.back()[column].text, cells[column].text);
  }
  return table;
}

}  // namespace rl::pdf
