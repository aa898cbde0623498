// Reads HTML, a whole page or a fragment of another format, into a Document.
//
// <header>, <footer> and <nav>, or their ARIA roles, are the page's own unless they are inside a card (an
// article, section, figure or list item) or a quotation. A picture or chart is content, and a small icon is
// not. A table that holds tables, or has no <th> and holds headings or long prose, is a layout.
#pragma once

#include <string_view>

#include "document/document.hpp"
#include "text/source.hpp"

namespace rl {

// The blocks, tables and boxes; find_structure adds the rest. Throws Error past a limit.
Document read_html(const Source& source);

struct HtmlFragment {
  std::string_view html;
  TextMap map;  // from offsets in `html` to the source; what it leaves out cannot be patched

  // What the fragment's blocks inherit from their surroundings.
  std::size_t box = no_index;
  Region region = Region::body;
  bool quoted = false;
  std::size_t note_offset = no_index;
};

// Appends the fragment's blocks, tables, boxes and comments, with positions in the source. Leaves the
// document's title, flags, append_offset and cut_off alone. Throws Error, naming `name`, past a limit.
void read_html_fragment(Document& document, const HtmlFragment& fragment, std::string_view name);

}  // namespace rl
