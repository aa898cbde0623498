// How a page is laid out, as far as reading it and adding to it depend on that.
#pragma once

#include <string_view>
#include <vector>

#include "document/html/tree.hpp"

namespace rl::html {

// Fills in each node's contents and extent, and settles its role: a table used for layout becomes a
// container, as does an inline element that holds blocks. Marks where a row of items is to be cut.
void survey(std::vector<Node>& nodes, std::string_view html);

// Whether all of a node's text is one block.
constexpr bool is_text_block(Role role) {
  return role == Role::paragraph || role == Role::heading || role == Role::caption || role == Role::code;
}

// For each node, the first offset after it at which a note would not upset the page.
std::vector<std::size_t> note_offsets(const std::vector<Node>& nodes, std::size_t content_end);

}  // namespace rl::html
