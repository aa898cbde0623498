#include "document/html/reader.hpp"

#include <algorithm>
#include <utility>

#include "document/fact_spans.hpp"
#include "document/grid.hpp"
#include "document/html/alignment.hpp"
#include "document/html/charts.hpp"
#include "document/html/element_text.hpp"
#include "document/html/layout.hpp"
#include "document/html/scan.hpp"
#include "document/markdown/front_matter.hpp"
#include "document/tex.hpp"
#include "text/strings.hpp"

namespace rl::html {
namespace {

// What a block takes from the containers around it.
struct Context {
  NodeId node = 0;
  std::size_t box = no_index;
  bool owns_box = false;
  Region region = Region::body;
  bool quoted = false;
  bool in_card = false;  // where a header or footer is not the page's
  bool numbered = false;
  int list_depth = 0;
  std::size_t ordinal = 0;
  BlockId first = 0;
  BlockId item_start = no_index;  // the block that would open the innermost list item
};

struct OpenElement {
  NodeId node = 0;
  std::size_t start = 0;  // in the block's text
};

bool is_card(const Node& node) {
  return node.role == Role::quotation || node.role == Role::item ||
         (node.role == Role::article && !node.holds.title);
}

BlockKind kind_of(Role role) {
  if (role == Role::heading) return BlockKind::heading;
  if (role == Role::caption) return BlockKind::caption;
  if (role == Role::cell) return BlockKind::cell;
  return role == Role::code ? BlockKind::code : BlockKind::paragraph;
}

class Reader {
 public:
  Reader(Document& document, const Tree& tree, std::string_view html, std::size_t content_end,
         std::string_view name)
      : document_(document),
        nodes_(tree.nodes),
        facts_(tree.facts),
        html_(html),
        name_(name),
        notes_(note_offsets(nodes_, content_end)) {}

  void read(const Context& outermost) {
    contexts_.push_back(outermost);
    for (NodeId id = 1; id < nodes_.size();) {
      while (id >= nodes_[contexts_.back().node].end) leave();
      id = read_from(id);
      read_pictures();
    }
    while (!contexts_.empty()) leave();
  }

 private:
  // Returns the next node to read.
  NodeId read_from(NodeId id) {
    const Node& node = nodes_[id];
    if (!is_block(node.role)) return read_run(id);
    if (node.role == Role::table) {
      read_table(id);
    } else if (is_text_block(node.role)) {
      read_element(id);
    } else {
      enter(id);
      return id + 1;
    }
    return node.end;
  }

  void enter(NodeId id) {
    const Node& node = nodes_[id];
    Context context = contexts_.back();
    context.node = id;
    context.first = document_.blocks.size();
    context.owns_box = node.tag != tag_key("html") && node.tag != tag_key("body");
    if (context.owns_box) {
      document_.boxes.push_back({context.box, document_.blocks.size(), 0});
      context.box = document_.boxes.size() - 1;
    }
    const bool page_edge = node.landmark == Region::header || node.landmark == Region::footer;
    if (node.landmark != Region::body &&
        !(page_edge && (context.in_card || context.region != Region::body))) {
      context.region = node.landmark;
    }
    context.in_card |= is_card(node);
    context.quoted |= node.role == Role::quotation;
    if (node.role == Role::item) {
      ++context.list_depth;
      context.numbered = nodes_[node.parent].tag == tag_key("ol");
      context.ordinal = context.numbered ? node.ordinal : 0;
      context.item_start = document_.blocks.size();
    }
    contexts_.push_back(context);
  }

  void leave() {
    const Context context = contexts_.back();
    contexts_.pop_back();
    if (document_.blocks.size() == context.first + 1)
      tie(nodes_[context.node], document_.blocks.back(), context.first, 0);
    if (!context.owns_box) return;
    Box& box = document_.boxes[context.box];
    box.end = document_.blocks.size();
    if (box.first == box.end) document_.boxes.pop_back();
  }

  void tie(const Node& element, const Block& block, BlockId id, std::size_t start) {
    if (element.fact != 0) add_fact_span(document_, block, id, start, facts_[element.fact]);
  }

  Block new_block(BlockKind kind, NodeId last_node) const {
    const Context& context = contexts_.back();
    Block block{.kind = kind, .region = context.region, .quoted = context.quoted};
    block.source = nodes_[last_node].source;
    block.note_offset = notes_[last_node];
    block.box = context.box;
    return block;
  }

  void add_block(Block block) {
    if (block.text.empty() && block.kind != BlockKind::cell) return;
    const Context& context = contexts_.back();
    if (block.kind == BlockKind::paragraph && context.item_start == document_.blocks.size()) {
      block.kind = BlockKind::list_item;
      block.level = context.list_depth;
      block.numbered = context.numbered;
      block.ordinal = context.ordinal;
    }
    document_.blocks.push_back(std::move(block));
  }

  void read_element(NodeId id) {
    const Node& node = nodes_[id];
    Block block = new_block(kind_of(node.role), id);
    if (node.role == Role::heading) block.level = node.level;
    if (node.role == Role::code) {
      const bool wraps_code = node.text.empty() && id + 1 < node.end && nodes_[id + 1].mark == MarkKind::code;
      block.info = nodes_[wraps_code ? id + 1 : id].text;
    }
    read_text(block, id + 1, node.end);
    tie(node, block, document_.blocks.size(), 0);
    add_block(std::move(block));
  }

  // Inline siblings between two blocks are a paragraph.
  NodeId read_run(NodeId first) {
    const NodeId limit = nodes_[contexts_.back().node].end;
    NodeId last_seen = first;
    NodeId end = first;
    do {
      const Node& node = nodes_[end];
      if (node.role != Role::comment && (node.role != Role::text || node.holds.text_size > 0))
        last_seen = end;
      end = node.end;
    } while (end < limit && !is_block(nodes_[end].role) && !nodes_[end].starts_item);
    if (end == first + 1 && nodes_[first].role == Role::text && nodes_[first].holds.text_size == 0)
      return end;

    Block block = new_block(BlockKind::paragraph, last_seen);
    read_text(block, first, end);
    block.source = block.map.enclosing({0, block.text.size()}, block.source);
    add_block(std::move(block));
    return end;
  }

  void read_text(Block& block, NodeId first, NodeId end) {
    ElementText text(block, html_);
    const auto close_ended = [&](NodeId next) {
      for (; !open_.empty() && nodes_[open_.back().node].end <= next; open_.pop_back()) {
        const Node& element = nodes_[open_.back().node];
        tie(element, block, document_.blocks.size(), open_.back().start);
        is_block(element.role) ? text.break_line() : text.close(element);
      }
    };
    for (NodeId id = first; id < end;) {
      close_ended(id);
      const Node& node = nodes_[id];
      const bool element = node.role == Role::phrase || is_block(node.role);
      if (element) {
        is_block(node.role) ? text.break_line() : text.open(node);
        open_.push_back({id, block.text.size()});
      } else if (node.role == Role::text) {
        text.add(node);
      } else if (node.role == Role::line_break) {
        text.break_line();
      } else if (node.role == Role::comment) {
        add_comment(node, block.text.empty() ? 0 : 1);
      } else if (node.role != Role::unseen) {
        pictures_.push_back(id);
        std::ranges::fill(std::span(notes_).subspan(id, node.end - id), block.note_offset);
      }
      id = element ? id + 1 : node.end;
    }
    close_ended(end);
    text.finish();
  }

  void add_comment(const Node& node, std::size_t blocks_begun) {
    document_.comments.push_back(
        {std::string(trim(node.text)), node.source, document_.blocks.size() + blocks_begun});
  }

  // Pictures wait until the block or table that holds them is complete.
  void read_pictures() {
    for (const NodeId id : std::exchange(pictures_, {})) {
      const Node& picture = nodes_[id];
      if (!picture.style.icon) document_.blocks.push_back(new_block(BlockKind::image, id));
      for (NodeId inner = id + 1; inner < picture.end;) {
        const Node& label = nodes_[inner];
        if (label.tag != tag_key("text") && label.tag != tag_key("foreignObject")) {
          ++inner;
          continue;
        }
        Block block = new_block(BlockKind::paragraph, inner);
        block.region = Region::graphic;
        read_text(block, inner + 1, label.end);
        add_block(std::move(block));
        inner = label.end;
      }
    }
    pictures_.clear();
  }

  void read_table(NodeId table_id) {
    Table table{.first = document_.blocks.size()};
    std::vector<GridCell> cells;
    for (const NodeId id : Children{nodes_, table_id}) {
      if (nodes_[id].role == Role::row_group) {
        read_rows(id, table, cells);
      } else if (nodes_[id].role == Role::comment) {
        add_comment(nodes_[id], 0);
      } else if (nodes_[id].role == Role::caption) {
        const BlockId caption = document_.blocks.size();
        read_element(id);
        if (caption < document_.blocks.size()) table.caption = caption;
      }
    }
    table.end = document_.blocks.size();
    if (!cells.empty()) add_table(document_, std::move(table), cells, name_);
  }

  void read_rows(NodeId group, Table& table, std::vector<GridCell>& cells) {
    const std::size_t first_cell = cells.size();
    for (const NodeId row : Children{nodes_, group}) {
      if (nodes_[row].role == Role::comment) add_comment(nodes_[row], 0);
      if (nodes_[row].role != Role::row) continue;
      bool all_headers = nodes_[row].holds.header_cell;
      for (const NodeId id : Children{nodes_, row}) {
        const Node& cell = nodes_[id];
        if (cell.role == Role::comment) add_comment(cell, 0);
        if (cell.role != Role::cell) continue;
        cells.push_back({document_.blocks.size(), table.rows, cell.rows, cell.columns});
        read_element(id);
        all_headers &= cell.tag == tag_key("th") || document_.blocks.back().text.empty();
      }
      if (table.header_rows == table.rows && (all_headers || nodes_[group].tag == tag_key("thead"))) {
        ++table.header_rows;
      }
      ++table.rows;
    }
    for (GridCell& cell : std::span(cells).subspan(first_cell))
      cell.rows = std::min(cell.rows, table.rows - cell.row);
  }

  Document& document_;
  const std::vector<Node>& nodes_;
  const std::vector<std::string>& facts_;
  std::string_view html_;
  std::string_view name_;
  std::vector<std::size_t> notes_;
  std::vector<Context> contexts_;
  std::vector<OpenElement> open_;
  std::vector<NodeId> pictures_;
};

Tree read_tree(std::string_view html, const Scan& outline, std::string_view name) {
  Tree tree = parse_tree(html, outline, name);
  survey(tree.nodes, html);
  return tree;
}

}  // namespace
}  // namespace rl::html

namespace rl {

Document read_html(const Source& source) {
  Document document;
  markdown::read_front_matter(document, source.text, source.name);
  // Spaces in its place keep the offsets and line numbers.
  std::string blanked = document.front_matter_source.empty() ? "" : source.text;
  for (char& c : std::span(blanked).first(document.front_matter_source.end)) c = is_space(c) ? c : ' ';
  const std::string_view page = blanked.empty() ? source.text : blanked;

  const html::Scan outline = html::scan(page, source.name);
  html::Tree tree = html::read_tree(page, outline, source.name);
  document.title = std::move(tree.title);
  document.flags = std::move(tree.flags);
  document.append_offset = std::max(outline.content_end, document.front_matter_source.end);
  document.cut_off = outline.cut_off;
  document.blocks.reserve(tree.nodes.size() / 2);
  html::Reader(document, tree, page, document.append_offset, source.name).read({});
  document.charts = html::read_charts(page);
  mark_tex(document, source.text);
  return document;
}

void read_html_fragment(Document& document, const HtmlFragment& fragment, std::string_view name) {
  const BlockId first_block = document.blocks.size();
  const std::size_t first_comment = document.comments.size();
  const html::Scan outline = html::scan(fragment.html, name);
  const html::Tree tree = html::read_tree(fragment.html, outline, name);
  html::Reader(document, tree, fragment.html, outline.content_end, name)
      .read({.box = fragment.box, .region = fragment.region, .quoted = fragment.quoted});

  const SourceSpan whole = fragment.map.enclosing({0, fragment.html.size()}, {});
  const auto in_source = [&](SourceSpan span) {
    return fragment.map.enclosing({span.start, span.end}, whole);
  };
  for (Block& block : std::span(document.blocks).subspan(first_block)) {
    block.map = html::compose(block.map, fragment.map);
    block.source = in_source(block.source);
    block.note_offset = fragment.note_offset;
  }
  for (Comment& comment : std::span(document.comments).subspan(first_comment)) {
    comment.source = in_source(comment.source);
  }
}

}  // namespace rl
