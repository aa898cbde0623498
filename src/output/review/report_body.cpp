#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "output/review/parts.hpp"
#include "text/strings.hpp"
#include "text/width.hpp"

namespace rl::review {
namespace {

// Short paragraphs of one container, such as a row of badges, share a line.
constexpr std::size_t longest_line_item = 48;

class BodyWriter {
 public:
  BodyWriter(const Document& document, const std::vector<std::string>& texts, const Words& words)
      : document_(document), blocks_(document.blocks), texts_(texts), words_(words) {}

  std::string write() {
    for (BlockId id = 0; id < blocks_.size();) {
      id = write_group(id);
      html_ += '\n';
    }
    return std::move(html_);
  }

 private:
  // Each of these returns the block after those it wrote.
  BlockId write_group(BlockId id) {
    const Block& block = blocks_[id];
    if (block.table != no_index) return write_table(document_.tables[block.table]);
    if (opens_tile(id)) return write_tiles(id);
    if (block.kind == BlockKind::list_item) return write_list(id);
    if (shares_line(id, id + 1)) return write_line(id);
    write_block(id);
    return id + 1;
  }

  void write_element(std::string_view tag, BlockId id, std::string_view attributes = {}) {
    html_ += fmt::format(R"(<{0} id="block-{1}"{2}>{3}</{0}>)", tag, id, attributes, texts_[id]);
  }

  bool serves_as_heading(BlockId id) const {
    const auto section = std::lower_bound(document_.sections.begin() + (document_.sections.empty() ? 0 : 1),
                                          document_.sections.end(), id,
                                          [](const Section& s, BlockId block) { return s.heading < block; });
    return section != document_.sections.end() && section->heading == id;
  }

  void write_block(BlockId id) {
    const Block& block = blocks_[id];
    if (block.kind == BlockKind::heading) {
      // The page's own title is the only <h1>.
      write_element(fmt::format("h{}", std::clamp(block.level + 1, 2, 6)), id);
    } else if (block.kind == BlockKind::code) {
      write_element("pre", id);
    } else if (block.kind == BlockKind::image) {
      html_ += fmt::format(R"(<p id="block-{}" class="picture">{}</p>)", id, words_["picture"]);
    } else if (block.quoted) {
      write_element("blockquote", id);
    } else if (serves_as_heading(id)) {
      write_element("p", id, R"( class="lead")");
    } else if (labels_box(id)) {
      write_element("p", id, R"( class="label")");
    } else {
      const bool aside = block.kind == BlockKind::caption || block.region > Region::header;
      write_element("p", id, aside ? R"( class="aside")" : "");
    }
  }

  bool is_line_item(BlockId id) const {
    const Block& block = blocks_[id];
    return block.kind == BlockKind::paragraph && block.tile == no_index && !block.quoted &&
           block.text.size() <= longest_line_item && !serves_as_heading(id);
  }

  // A few words that open a card.
  bool labels_box(BlockId id) const {
    if (!is_line_item(id) || blocks_[id].box == no_index || shares_line(id, id + 1)) return false;
    const Box& box = document_.boxes[blocks_[id].box];
    return box.first == id && box.end > id + 1 && !contains(blocks_[id].text, ":");
  }

  bool shares_line(BlockId first, BlockId other) const {
    if (other >= blocks_.size() || !is_line_item(first) || !is_line_item(other)) return false;
    return blocks_[first].box != no_index && blocks_[first].box == blocks_[other].box;
  }

  BlockId write_line(BlockId first) {
    html_ += R"(<div class="line">)";
    BlockId id = first;
    while (shares_line(first, id)) write_block(id++);
    html_ += "</div>";
    return id;
  }

  bool opens_tile(BlockId id) const {
    return id < blocks_.size() && blocks_[id].table == no_index && blocks_[id].tile != no_index &&
           document_.tiles[blocks_[id].tile].first == id;
  }

  BlockId write_tiles(BlockId id) {
    html_ += R"(<div class="tiles">)";
    while (opens_tile(id)) {
      const Tile& tile = document_.tiles[blocks_[id].tile];
      html_ += R"(<div class="tile">)";
      for (; id < tile.end; ++id) write_element("p", id, id == tile.value ? R"( class="figure")" : "");
      html_ += "</div>";
    }
    html_ += "</div>";
    return id;
  }

  BlockId write_list(BlockId id) {
    std::vector<std::string_view> open;
    const auto close_to = [&](std::size_t depth) {
      for (; open.size() > depth; open.pop_back()) html_ += fmt::format("</li></{}>", open.back());
    };
    for (; id < blocks_.size() && blocks_[id].kind == BlockKind::list_item && !opens_tile(id); ++id) {
      const std::string_view tag = blocks_[id].numbered ? "ol" : "ul";
      const auto depth = std::min(static_cast<std::size_t>(std::max(blocks_[id].level, 1)), open.size() + 1);
      close_to(depth);
      if (open.size() == depth && open.back() != tag) close_to(depth - 1);
      if (open.size() == depth) {
        html_ += "</li>";
      } else {
        html_ += fmt::format("<{}>", open.emplace_back(tag));
      }
      html_ += blocks_[id].numbered ? fmt::format(R"(<li value="{}">)", blocks_[id].ordinal) : "<li>";
      write_element("p", id);
    }
    close_to(0);
    return id;
  }

  void write_cell(const Table& table, std::size_t row, std::size_t column) {
    const BlockId id = table.at(row, column);
    if (id == no_index) {
      html_ += "<td></td>";
      return;
    }
    if (blocks_[id].row != row || blocks_[id].column != column) return;
    std::size_t rows = 1;
    std::size_t columns = 1;
    while (row + rows < table.rows && table.at(row + rows, column) == id) ++rows;
    while (column + columns < table.columns && table.at(row, column + columns) == id) ++columns;
    const std::string spans =
        rows * columns == 1 ? "" : fmt::format(R"( rowspan="{}" colspan="{}")", rows, columns);
    write_element(row < table.header_rows ? "th" : "td", id, spans);
  }

  // In characters, with every line broken at every space. Print scales a table by it to fit the paper.
  std::size_t least_width(const Table& table) const {
    constexpr std::size_t padding_and_sign = 3;
    std::vector<std::size_t> widths(table.columns);
    for (BlockId id = table.first; id < table.end; ++id) {
      const Block& cell = blocks_[id];
      if (cell.kind != BlockKind::cell || cell.column >= widths.size()) continue;
      for (const std::string_view line : split(cell.text, '\n')) {
        for (const std::string_view word : split(line, ' '))
          widths[cell.column] = std::max(widths[cell.column], display_width(word));
      }
    }
    return std::accumulate(widths.begin(), widths.end(), widths.size() * padding_and_sign);
  }

  BlockId write_table(const Table& table) {
    html_ += fmt::format(R"(<div class="table"><table style="--width:{}">)", least_width(table));
    if (table.caption != no_index) write_element("caption", table.caption);
    for (std::size_t row = 0; row < table.rows; ++row) {
      html_ += "<tr>";
      for (std::size_t column = 0; column < table.columns; ++column) write_cell(table, row, column);
      html_ += "</tr>\n";
    }
    html_ += "</table></div>";
    return table.end;
  }

  const Document& document_;
  const std::vector<Block>& blocks_;
  const std::vector<std::string>& texts_;
  const Words& words_;
  std::string html_;
};

}  // namespace

std::string report_body(const Document& document, const std::vector<std::string>& texts, const Words& words) {
  return BodyWriter(document, texts, words).write();
}

}  // namespace rl::review
