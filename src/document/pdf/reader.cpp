#include "document/pdf/reader.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>

#include "document/block_text.hpp"
#include "document/grid.hpp"
#include "document/pdf/columns.hpp"
#include "document/pdf/program.hpp"
#include "document/pdf/style.hpp"
#include "document/pdf/tables.hpp"
#include "text/encoding.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl {
namespace pdf {
namespace {

constexpr std::size_t longest_heading = 140;
constexpr std::size_t longest_plain_heading = 60;

using Rows = std::span<const Row>;

std::size_t numbering_size(std::string_view text) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::string_view rest = text.substr(digits);
  return digits > 0 && digits < 3 && (rest.starts_with(". ") || rest.starts_with(") ")) ? digits + 2 : 0;
}

bool ends_sentence(std::string_view text) {
  return !text.empty() && contains(".!?:;", text.substr(text.size() - 1));
}

// "Net margin: 27%".
bool opens_with_label(std::string_view text) {
  const std::string_view label = text.substr(0, text.find(": "));
  return !label.empty() && label.size() < text.size() && !is_lower(label.front()) &&
         std::ranges::count(label, ' ') < 4 && label.find_first_of(",.)") == std::string_view::npos;
}

// A line goes on from the one above if that had no room for its first word.
bool goes_on(const Run& above, const Run& line, double right_edge) {
  const double height = above.height();
  const double gap = (line.top - above.bottom) / height;
  if (gap > 2.2 || numbering_size(line.text) > 0 || opens_with_label(line.text) ||
      std::abs(line.height() - height) > 0.2 * height || bullet_size(line.text) > 0 ||
      line.left > above.right || line.right < above.left)
    return false;
  const bool is_full = above.words > 3 && above.right + line.first_word + 2 * height > right_edge;
  if (ends_sentence(above.text)) return is_full && gap < 0.9 && line.group == above.group;
  return (is_full && (gap < 0.9 || above.right + 8 * height > right_edge)) ||
         (is_lower(line.text.front()) && above.words > 3);
}

// Bold type is not told, so a heading in the size of prose is known by standing alone.
bool is_plain_heading(std::string_view text) {
  text.remove_prefix(numbering_size(text));
  const auto words = split(text, ' ');
  return count_characters(text) > 1 && text.size() <= longest_plain_heading && !ends_sentence(text) &&
         !contains(text, ":") && !is_lower(text.front()) && text.front() != '(' &&
         std::ranges::none_of(words,
                              [](std::string_view word) {
                                if (word.ends_with('x')) word.remove_suffix(1);
                                return word.size() != 4 && is_digit(word.empty() ? ' ' : word.back());
                              }) &&
         text.find_first_of("$%") == std::string_view::npos;
}

class Builder {
 public:
  Builder(ParsedReport& report, const Style& style)
      : source_(report.source), document_(report.document), style_(style) {}

  void add_page(const Page& page) {
    const std::size_t start = source_.text.size();
    std::vector<Run> body;
    for (const Run& run : page.runs) {
      if (!style_.is_repeated(run, page)) {
        body.push_back(run);
      } else if (said_.insert(without_digits(run.text)).second && !is_value(run.text)) {
        const bool is_header = run.top < page.height / 2;
        (is_header ? headers_ : footers_)
            .push_back(write({.region = is_header ? Region::header : Region::footer}, run.text));
      }
    }
    for (std::vector<Run>& column : split_columns(std::move(body))) add_column(rows_of(std::move(column)));
    source_.parts.push_back(
        {"page " + std::to_string(source_.parts.size() + 1), {start, source_.text.size()}});
    source_.text += '\f';
  }

  // As in Word, they stand apart from the body, so that no sentence is cut by them.
  void add_margins() {
    std::ranges::move(headers_, std::back_inserter(document_.blocks));
    std::ranges::move(footers_, std::back_inserter(document_.blocks));
  }

 private:
  void extend(Block& block, std::string_view text) {
    const SourceSpan span{source_.text.size(), source_.text.size() + text.size()};
    source_.text.append(text).append("\n");
    BlockText builder(block);
    if (!block.text.empty()) builder.add_gap(BlockText::Gap::space);
    builder.add(text, span, true);
    builder.finish();
    block.source.end = span.end;
  }

  Block write(Block block, std::string_view text) {
    block.source.start = source_.text.size();
    extend(block, text);
    return block;
  }

  void add_column(Rows rows) {
    double right_edge = 0;
    for (const Row& row : rows) {
      if (row.size() == 1 && row.front().words > 5) right_edge = std::max(right_edge, row.front().right);
    }
    opens_column_ = true;
    while (!rows.empty()) {
      const FoundTable table = find_table(rows);
      for (const FoundTable& part : side_by_side(table)) {
        add_table(part);
        opens_column_ = false;
      }
      rows = rows.subspan(table.lines > 0 ? table.lines : add_prose(rows, right_edge));
      opens_column_ = false;
    }
  }

  // Rows of figures with no header belong to the table that ended the page before, or to one that stands a
  // spacer above and whose columns have the same units.
  bool goes_on_from_last(const FoundTable& found) const {
    const std::vector<TableCell>& row = found.rows.front();
    const auto is_figure = [](const TableCell& cell) { return is_amount(cell.text); };
    if (document_.tables.empty() || document_.tables.back().end != document_.blocks.size() ||
        document_.tables.back().columns != row.size() || std::ranges::none_of(row, is_figure))
      return false;
    const auto is_like = [&](const TableCell& cell, const Block& above) {
      return is_figure(cell) && is_value(above.text) &&
             without_digits(cell.text) == without_digits(above.text);
    };
    const bool is_labelled = !row.front().text.empty() && !contains(row.front().text, "\\");
    return opens_column_ || (is_labelled && row.size() > 2 && document_.blocks.size() >= row.size() &&
                             std::equal(row.rbegin(), row.rend() - 1, document_.blocks.rbegin(), is_like));
  }

  void add_table(const FoundTable& found) {
    Table table{.first = document_.blocks.size()};
    std::vector<GridCell>& grid = last_grid_;
    if (goes_on_from_last(found)) {
      table = {.rows = document_.tables.back().rows, .first = document_.tables.back().first};
      document_.tables.pop_back();
    } else {
      grid.clear();
    }
    for (const std::vector<TableCell>& row : found.rows) {
      for (const TableCell& cell : row) {
        if (cell.columns == 0) continue;
        grid.push_back({.block = document_.blocks.size(), .row = table.rows, .columns = cell.columns});
        document_.blocks.push_back(write({.kind = BlockKind::cell}, cell.text));
      }
      ++table.rows;
      check_cell_count(grid.size(), source_.name);
    }
    table.end = document_.blocks.size();
    rl::add_table(document_, std::move(table), grid, source_.name);
  }

  // Returns how many rows it took.
  std::size_t add_prose(Rows rows, double right_edge) {
    const Row& first = rows.front();
    std::string text;
    for (const Run& run : first) {
      // "Price" and "$84.62" far apart on a line of their own are a label and its value.
      if (first.size() == 2 && !text.empty() && !ends_sentence(text) && !contains(text, ":") &&
          is_value(run.text) && !is_value(text))
        text += ':';
      if (!text.empty()) text += text.ends_with(':') ? " " : " | ";
      text += run.text;
    }
    std::size_t taken = 1;
    for (; taken < rows.size() && rows[taken].size() == 1 && right_edge > 0 &&
           goes_on(rows[taken - 1].back(), rows[taken].front(), right_edge);
         ++taken)
      append_line(text, rows[taken].front().text);

    Block* last = document_.blocks.empty() ? nullptr : &document_.blocks.back();
    const bool is_open = last != nullptr &&
                         (last->kind == BlockKind::paragraph || last->kind == BlockKind::list_item) &&
                         !ends_sentence(last->text);
    if (opens_column_ && is_open && is_lower(text.front())) {
      extend(*last, text);
    } else {
      add_block(text, first.front(), taken == 1 && first.size() == 1);
    }
    return taken;
  }

  void add_block(std::string_view text, const Run& first, bool is_one_line) {
    const int level = style_.level_of(first);
    Block block;
    if (const std::size_t bullet = bullet_size(text); bullet > 0) {
      block = {.kind = BlockKind::list_item, .level = 1};
      text.remove_prefix(bullet);
    } else if (level > 0 && text.size() <= longest_heading && !is_value(text) && count_characters(text) > 1 &&
               !text.ends_with('.')) {
      block = {.kind = BlockKind::heading, .level = level};
    } else if (is_one_line && !style_.is_small(first) && is_plain_heading(text)) {
      block = {.kind = BlockKind::heading, .level = lowest_level};
    } else if (numbering_size(text) > 0) {
      block = {.kind = BlockKind::list_item, .numbered = true, .level = 1};
      text.remove_prefix(numbering_size(text));
    }
    if (!text.empty()) document_.blocks.push_back(write(std::move(block), text));
  }

  Source& source_;
  Document& document_;
  const Style& style_;
  std::set<std::string> said_;
  std::vector<Block> headers_;
  std::vector<Block> footers_;
  std::vector<GridCell> last_grid_;
  bool opens_column_ = false;
};

}  // namespace
}  // namespace pdf

bool is_pdf(const StoredReport& stored) { return stored.bytes.starts_with("%PDF-"); }

ParsedReport read_pdf(StoredReport stored) {
  const std::vector<pdf::Page> pages =
      pdf::parse_pages(pdf::word_boxes(stored.bytes, stored.name), stored.name);
  // A scan may still have a stamp or a page number as text.
  constexpr std::size_t fewest_words = 4;
  const auto has_text = [](const pdf::Page& page) {
    std::size_t words = 0;
    for (const pdf::Run& run : page.runs) words += run.words;
    return words >= fewest_words;
  };
  if (std::ranges::none_of(pages, has_text)) {
    throw Error(stored.name, "it has no text, so it is probably a scan",
                "check the document that it was made from, or add a text layer with an OCR program");
  }
  ParsedReport report{
      {.name = std::move(stored.name), .bytes = std::move(stored.bytes), .encoding = std::string(utf8_name)}};
  const pdf::Style style(pages);
  pdf::Builder builder(report, style);
  for (const pdf::Page& page : pages) builder.add_page(page);
  builder.add_margins();
  return report;
}

}  // namespace rl
