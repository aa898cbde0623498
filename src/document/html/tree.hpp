// gumbo's tree as a flat list of what a reader can see, so that no later pass needs recursion or gumbo.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "document/html/scan.hpp"
#include "document/html/style.hpp"

namespace rl::html {

using NodeId = std::uint32_t;

// What a node holds, itself included. survey() in layout.hpp fills it in.
struct Contents {
  std::uint32_t text_size = 0;
  std::uint32_t paragraphs = 0;
  bool block : 1 = false;
  bool table : 1 = false;
  bool heading : 1 = false;
  bool title : 1 = false;  // an <h1>
  bool header_cell : 1 = false;
};

struct Node {
  TagKey tag = 0;
  std::string_view text;  // of a text or comment, decoded; a code element's language
  SourceSpan source;
  NodeId parent = 0;
  NodeId end = 0;             // its descendants follow it, up to here
  std::uint32_t fact = 0;     // among Tree::facts
  std::uint32_t ordinal = 1;  // of a list's first item, or of an item
  std::uint16_t columns = 1;
  std::uint16_t rows = 1;
  Role role = Role::text;
  MarkKind mark = MarkKind::element;
  std::uint8_t level = 0;
  Region landmark = Region::body;  // what its name or ARIA role says
  Style style;
  bool starts_item = false;  // inline, but a block begins with it
  Contents holds;
};

struct Tree {
  std::vector<Node> nodes;             // in document order; the first is the root
  std::vector<std::string> facts{""};  // what `data-fact` attributes say; the first stands for none
  std::string title;
  std::vector<SourceSpan> flags;
  std::deque<std::string> decoded;  // the texts that differ from their source
};

// Leaves out our own flags and the inside of whatever is unseen. Throws Error past the memory budget.
Tree parse_tree(std::string_view html, const Scan& outline, std::string_view name);

// The decoded value of a start tag's attribute; empty if it has none.
std::string attribute_in(std::string_view start_tag, std::string_view name);

// The ids of a node's children, for a range-based loop.
struct Children {
  struct Iterator {
    const Node* nodes = nullptr;
    NodeId id = 0;
    NodeId operator*() const { return id; }
    void operator++() { id = nodes[id].end; }
    bool operator==(const Iterator&) const = default;
  };

  const std::vector<Node>& nodes;
  NodeId parent = 0;
  Iterator begin() const { return {nodes.data(), parent + 1}; }
  Iterator end() const { return {nodes.data(), nodes[parent].end}; }
};

}  // namespace rl::html
