#include "document/html/layout.hpp"

#include <algorithm>

#include "document/html/seams.hpp"
#include "text/strings.hpp"

namespace rl::html {
namespace {

// Sizes in bytes of visible text.
constexpr std::size_t longest_item = 80;
constexpr std::size_t longest_tile = 200;
constexpr std::size_t longest_heading = 1000;
constexpr std::size_t longest_cell = 600;
constexpr std::size_t longest_row = 4000;

using Nodes = std::vector<Node>;

void add_own_contents(Node& node) {
  if (node.role == Role::text) node.holds.text_size = static_cast<std::uint32_t>(trim(node.text).size());
  node.holds.paragraphs += node.role == Role::paragraph || node.role == Role::division ? 1 : 0;
  node.holds.block |= is_block(node.role);
  node.holds.table |= node.role == Role::table;
  node.holds.heading |= node.role == Role::heading;
  node.holds.title |= node.level == 1;
  node.holds.header_cell |= node.tag == tag_key("th");
}

void add_contents(Contents& whole, const Contents& part) {
  whole.text_size += part.text_size;
  whole.paragraphs += part.paragraphs;
  whole.block |= part.block;
  whole.table |= part.table;
  whole.heading |= part.heading;
  whole.title |= part.title;
  whole.header_cell |= part.header_cell;
}

void extend(SourceSpan& whole, const Node& part, std::string_view html) {
  SourceSpan span = part.source;
  while (part.role == Role::text && !span.empty() && is_space(html[span.end - 1])) --span.end;
  if (span.empty()) return;
  whole = whole.empty() ? span : SourceSpan{whole.start, std::max(whole.end, span.end)};
}

// Before the table's own contents are added, so that `holds.table` means one inside it.
bool is_layout_table(const Nodes& nodes, NodeId table) {
  const Contents& holds = nodes[table].holds;
  if (holds.table || nodes[table].style.display == Display::row) return true;
  if (holds.header_cell) return false;
  return std::any_of(nodes.begin() + table, nodes.begin() + nodes[table].end, [](const Node& cell) {
    return cell.role == Role::cell &&
           (cell.holds.heading || (cell.holds.paragraphs > 3 && cell.holds.text_size > longest_cell));
  });
}

void unmake_table(Nodes& nodes, NodeId table) {
  for (NodeId id = table; id < nodes[table].end;) {
    Node& part = nodes[id];
    if (part.role >= Role::table) {
      id = part.role == Role::cell ? part.end : id + 1;
      // Like a list, a table and its rows can hold nothing but their items.
      part.role = part.role == Role::cell ? Role::section : Role::list;
    } else {
      id = part.end;
    }
  }
}

void settle_role(Nodes& nodes, NodeId id) {
  Node& node = nodes[id];
  if (node.role == Role::table && is_layout_table(nodes, id)) {
    unmake_table(nodes, id);
    node.holds.table = true;
  } else if (node.role == Role::phrase) {
    const bool own_line = node.style.display != Display::normal && node.holds.text_size > 0;
    if (node.holds.block || (own_line && node.mark != MarkKind::math)) {
      node.role = node.mark == MarkKind::quotation ? Role::quotation : Role::division;
    }
  } else if (is_text_block(node.role) && node.holds.block && node.role != Role::code) {
    // Most likely its end tag is missing.
    if (node.holds.table || (node.role == Role::heading && node.holds.text_size > longest_heading)) {
      node.role = Role::section;
    }
  }
}

// The first and last text of an inline element.
struct Item {
  NodeId id = 0;
  std::string_view first;
  std::string_view last;
  bool after_space = false;
};

Item item_at(const Nodes& nodes, NodeId id, bool after_space) {
  Item item{.id = id, .after_space = after_space};
  for (NodeId inner = id; inner < nodes[id].end; ++inner) {
    if (nodes[inner].role != Role::text || nodes[inner].holds.text_size == 0) continue;
    if (item.first.empty()) item.first = nodes[inner].text;
    item.last = nodes[inner].text;
  }
  return item;
}

bool is_ornament(const Nodes& nodes, const Item& item) {
  const std::string_view text = trim(item.first);
  const Character first = character_at(text, 0);
  const bool blank = first.code == U'—' || first.code == U'–' || first.code == '-';
  return nodes[item.id].holds.text_size == first.size && !is_alnum(text[0]) && !is_hangul(first.code) &&
         !blank;
}

bool reads_as_prose(const Nodes& nodes, std::span<const Item> items) {
  return std::ranges::any_of(items, [&](const Item& item) {
    const Node& node = nodes[item.id];
    if (node.holds.text_size > longest_item) return true;
    if (node.style.classed) return false;
    const bool open_before = &item != &items.front() && (is_space(item.first[0]) || is_lower(item.first[0]));
    return open_before || (&item != &items.back() && is_space(item.last.back()));
  });
}

bool stands_apart(const Nodes& nodes, const Item& left, const Item& right, bool laid_out) {
  Seam seam;
  seam.cross(nodes[left.id]);
  seam.cross(nodes[right.id]);
  const std::string_view before = trim(left.last);
  const std::string_view after = trim(right.first);
  if (before.ends_with(':') || after.starts_with('[') || after.starts_with('(') || seam.raised) return false;
  if (continues_number(before, after, seam) || is_ornament(nodes, left)) return false;
  return laid_out || right.after_space || needs_space(before, after, seam);
}

// A link that is a whole card: <a><span>label</span><span>value</span></a>.
bool is_card(const Nodes& nodes, NodeId id) {
  if (nodes[id].mark != MarkKind::link) return false;
  std::size_t parts = 0;
  for (const NodeId child : Children{nodes, id}) {
    if (nodes[child].holds.text_size == 0) continue;
    if (nodes[child].role == Role::text) return false;
    ++parts;
  }
  return parts > 1;
}

void cut_run(Nodes& nodes, std::span<const Item> items, bool laid_out) {
  if (items.empty()) return;
  if (std::ranges::any_of(items, [&](const Item& item) { return nodes[item.id].role == Role::text; })) return;
  if (!laid_out && items.size() > 1 && reads_as_prose(nodes, items)) return;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (is_card(nodes, items[i].id)) nodes[items[i].id].role = Role::division;
    if (i > 0) nodes[items[i].id].starts_item = stands_apart(nodes, items[i - 1], items[i], laid_out);
  }
}

void cut_into_items(Nodes& nodes, NodeId container, std::vector<Item>& items) {
  const bool laid_out = nodes[container].style.display >= Display::column;
  bool after_space = false;
  items.clear();
  for (const NodeId id : Children{nodes, container}) {
    const Node& child = nodes[id];
    if (is_block(child.role)) {
      cut_run(nodes, items, laid_out);
      items.clear();
    } else if (child.holds.text_size > 0 && child.role != Role::drawing) {
      items.push_back(item_at(nodes, id, after_space));
      after_space = false;
    } else {
      after_space |= child.role == Role::text || child.role == Role::line_break;
    }
  }
  cut_run(nodes, items, laid_out);
}

// Several small containers and nothing else are tiles, whatever unseen style sheet arranges them.
bool holds_only_tiles(const Nodes& nodes, NodeId id) {
  std::size_t tiles = 0;
  for (const NodeId child_id : Children{nodes, id}) {
    const Node& child = nodes[child_id];
    if (child.holds.text_size == 0) continue;
    if (child.holds.text_size > longest_tile ||
        !(child.role == Role::division || child.starts_item || tiles == 0)) {
      return false;
    }
    ++tiles;
  }
  return tiles > 1;
}

// Neither a note nor anything that holds one may stand here.
bool is_sealed(const Node& node) {
  if (node.role == Role::list)
    return node.tag == tag_key("ul") || node.tag == tag_key("ol") || node.tag == tag_key("dl");
  return !is_block(node.role) || is_text_block(node.role) || node.role == Role::table ||
         node.role == Role::item;
}

// A note among its children would become one more cell, or be squeezed into a tile.
bool takes_notes(const Nodes& nodes, NodeId id) {
  const Node& node = nodes[id];
  if (node.role == Role::list) return false;
  if (node.tag == tag_key("body") || node.holds.text_size > longest_row) return true;
  if (node.style.display == Display::row) return false;
  if (node.role != Role::division && node.role != Role::article) return true;
  const bool tile = node.holds.text_size <= longest_tile && node.tag != tag_key("section");
  return !tile && (node.role == Role::article || !holds_only_tiles(nodes, id));
}

}  // namespace

void survey(Nodes& nodes, std::string_view html) {
  for (auto id = static_cast<NodeId>(nodes.size()); id-- > 0;) {
    Node& node = nodes[id];
    for (const NodeId child : Children{nodes, id}) {
      add_contents(node.holds, nodes[child].holds);
      extend(node.source, nodes[child], html);
    }
    if (node.role == Role::drawing) node.holds = {.text_size = node.holds.text_size};
    settle_role(nodes, id);
    add_own_contents(node);
  }

  std::vector<Item> items;
  for (NodeId id = 0; id < nodes.size();) {
    const Role role = nodes[id].role;
    const bool container = is_block(role) && !is_text_block(role) && role != Role::table;
    if (container && role != Role::term) cut_into_items(nodes, id, items);
    id = container ? id + 1 : nodes[id].end;
  }
}

std::vector<std::size_t> note_offsets(const Nodes& nodes, std::size_t content_end) {
  std::vector<std::size_t> offsets(nodes.size(), content_end);
  for (NodeId id = 0; id < nodes.size();) {
    const Node& node = nodes[id];
    if (is_sealed(node)) {
      std::fill(offsets.begin() + id + 1, offsets.begin() + node.end, offsets[id]);
      id = node.end;
      continue;
    }
    const bool inside = takes_notes(nodes, id);
    for (const NodeId child : Children{nodes, id}) {
      const SourceSpan source = nodes[child].source;
      offsets[child] = inside && !source.empty() ? std::min(source.end, content_end) : offsets[id];
    }
    ++id;
  }
  return offsets;
}

}  // namespace rl::html
