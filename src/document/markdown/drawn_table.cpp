#include "document/markdown/drawn_table.hpp"

#include <algorithm>

#include "document/block_text.hpp"
#include "document/grid.hpp"
#include "text/strings.hpp"

namespace rl::markdown {
namespace {

using Row = std::vector<std::string_view>;

bool is_rule(std::string_view line) {
  for (std::size_t i = 0; i < line.size(); i += character_at(line, i).size) {
    const char32_t c = character_at(line, i).code;
    if ((c < 0x2500 || c > 0x257F) && !contains("+-=:| ", line.substr(i, 1))) return false;
  }
  return contains(line, "--") || contains(line, "==") || contains(line, "─") || contains(line, "━") ||
         contains(line, "═");
}

// Empty unless the line opens and closes with a border.
Row cells_of(std::string_view line) {
  if (!is_border(character_at(line, 0).code)) return {};
  Row cells;
  std::size_t start = character_at(line, 0).size;
  for (std::size_t i = start; i < line.size();) {
    const auto [code, size] = character_at(line, i);
    if (is_border(code)) cells.push_back(trim(line.substr(start, i - start)));
    i += size;
    if (is_border(code)) start = i;
  }
  return start == line.size() ? cells : Row{};
}

// Empty if a cell may be wrapped over two lines: half a label would bind its number to the wrong metric.
std::vector<Row> rows_of(std::string_view text) {
  std::vector<Row> rows;
  std::vector<std::size_t> bands{0};  // the number of rows between each two rules
  for (const std::string_view line : split(text, '\n')) {
    if (is_rule(trim(line))) {
      if (bands.back() > 0) bands.push_back(0);
      continue;
    }
    const Row& row = rows.emplace_back(cells_of(trim(line)));
    ++bands.back();
    const bool gap = rows.size() > 1 && std::ranges::any_of(row, &std::string_view::empty);
    if (row.size() < 2 || row.size() != rows.front().size() || gap) return {};
  }
  std::erase(bands, 0);
  const bool one_line_rows = bands.size() == 2 ? bands.front() == 1 : bands.size() == rows.size();
  return rows.size() > 1 && one_line_rows ? rows : std::vector<Row>{};
}

}  // namespace

bool add_drawn_table(Document& document, const Block& code, std::string_view name) {
  if (!code.info.empty() && code.info != "text") return false;
  const std::vector<Row> rows = rows_of(code.text);
  if (rows.empty()) return false;
  check_cell_count(rows.size() * rows.front().size(), name);
  Table table{.rows = rows.size(), .header_rows = 1, .first = document.blocks.size()};
  std::vector<GridCell> cells;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const std::string_view content : rows[row]) {
      const auto start = static_cast<std::size_t>(content.data() - code.text.data());
      cells.push_back({document.blocks.size(), row});
      Block& cell = document.blocks.emplace_back(Block{.kind = BlockKind::cell,
                                                       .region = code.region,
                                                       .quoted = code.quoted,
                                                       .info = "text",
                                                       .box = code.box});
      cell.source = code.map.enclosing({start, start + content.size()}, code.source);
      BlockText text(cell);
      text.add(content, cell.source, cell.source.size() == content.size());
      text.finish();
    }
  }
  table.end = document.blocks.size();
  add_table(document, std::move(table), cells, name);
  return true;
}

}  // namespace rl::markdown
