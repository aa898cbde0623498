#include "document/docx/rows.hpp"

#include <algorithm>
#include <map>

#include "document/docx/runs.hpp"

namespace rl::docx {
namespace {

// Content controls and custom XML may wrap rows, cells and paragraphs.
template <class Visit>
void for_each_child(const Xml& xml, Node parent, bool patchable, const Visit& visit) {
  for (const Node node : parent.children()) {
    const std::string_view name = xml.name(node);
    if (name == "sdt" || name == "sdtContent" || name == "customXml") {
      for_each_child(xml, node, patchable && !is_bound_control(xml, node), visit);
    } else {
      visit(node, name, patchable);
    }
  }
}

bool continues(const Xml& xml, Node properties, std::string_view merge) {
  return xml.child(properties, merge) && xml.value(properties, merge) != "restart";
}

Cell read_cell(const Xml& xml, Node node, GridCell place, bool patchable) {
  Cell cell{.node = node, .place = place, .patchable = patchable};
  for_each_child(xml, node, true, [&](Node child, std::string_view name, bool free) {
    if (name == "p") cell.paragraphs.push_back(child);
    cell.holds_table = cell.holds_table || name == "tbl";
    cell.patchable = cell.patchable && free;
  });
  return cell;
}

// `above` has, for each grid column, the cell that starts there and is the last to do so.
void read_row(const Xml& xml, Node row, bool patchable, Rows& rows,
              std::map<std::size_t, std::size_t>& above) {
  const Node row_properties = xml.child(row, "trPr");
  if (xml.child(row_properties, "del")) return;
  if (rows.header_count == rows.count && is_on(xml.child(row_properties, "tblHeader"))) ++rows.header_count;
  std::size_t column = to_count(xml.value(row_properties, "gridBefore"));
  if (column > 0) rows.cells.push_back({.place = {.row = rows.count, .columns = column}});
  for_each_child(xml, row, patchable, [&](Node node, std::string_view name, bool free) {
    const Node properties = xml.child(node, "tcPr");
    if (name != "tc" || xml.child(properties, "cellDel")) return;
    const std::size_t width = std::max<std::size_t>(to_count(xml.value(properties, "gridSpan")), 1);
    const auto top = above.find(column);
    GridCell* const upper = top == above.end() ? nullptr : &rows.cells[top->second].place;
    if (continues(xml, properties, "vMerge") && upper != nullptr && upper->row + upper->rows == rows.count) {
      ++upper->rows;
    } else if (continues(xml, properties, "hMerge") && column > 0) {
      if (rows.cells.back().place.row == rows.count) rows.cells.back().place.columns += width;
    } else {
      above[column] = rows.cells.size();
      rows.cells.push_back(read_cell(xml, node, {.row = rows.count, .columns = width}, free));
    }
    column += width;
  });
  ++rows.count;
}

}  // namespace

Rows read_rows(const Xml& xml, Node table) {
  Rows rows;
  std::map<std::size_t, std::size_t> above;
  for_each_child(xml, table, true, [&](Node node, std::string_view name, bool patchable) {
    if (name == "tr") read_row(xml, node, patchable, rows, above);
  });
  return rows;
}

bool is_layout(const Xml& xml, const Styles& styles, const Rows& rows) {
  const auto is_heading = [&](Node paragraph) {
    return styles.paragraph_format(xml, xml.child(paragraph, "pPr")).kind == BlockKind::heading;
  };
  return rows.cells.size() == 1 || std::ranges::any_of(rows.cells, [&](const Cell& cell) {
           return cell.holds_table ||
                  (cell.paragraphs.size() > 1 && std::ranges::any_of(cell.paragraphs, is_heading));
         });
}

}  // namespace rl::docx
