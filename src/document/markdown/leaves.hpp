// Reads the nodes that hold text: paragraphs, headings, tables, code and embedded HTML.
#pragma once

#include <vector>

#include "document/document.hpp"
#include "document/markdown/prepare.hpp"
#include "document/markdown/replay.hpp"

namespace rl::markdown {

// What a block takes from the containers around it.
struct Surroundings {
  std::size_t box = no_index;
  std::size_t quotes = 0;
  int list_depth = 0;
  bool numbered = false;
  std::size_t ordinal = 0;
  Region region = Region::body;
};

// Each call appends blocks to the document and returns the node's last line. Lines count from 1.
class LeafReader {
 public:
  LeafReader(Document& document, std::string_view source, const Prepared& prepared, std::string_view name)
      : document_(document), source_(source), prepared_(prepared), name_(name) {}

  std::size_t paragraph(cmark_node* node, const Surroundings& around);
  std::size_t heading(cmark_node* node, const Surroundings& around);
  std::size_t table(cmark_node* node, const Surroundings& around);
  std::size_t code(cmark_node* node, const Surroundings& around);

  // The sibling HTML blocks from `first` to `last`, as one fragment.
  std::size_t html(cmark_node* first, cmark_node* last, const Surroundings& around);

  SourceSpan line(std::size_t number) const;
  bool unclosed_fence() const { return unclosed_fence_; }

 private:
  std::size_t start_of(cmark_node* node) const;
  std::size_t line_at(std::size_t offset) const;
  std::size_t header_line(cmark_node* table, const Surroundings& around) const;
  std::size_t add_prose(cmark_node* node, Block block, std::size_t start, std::size_t last_line,
                        const Surroundings& around);
  bool add_row(cmark_node* row, SourceSpan span, Table& table, const Surroundings& around);
  void map_lines(std::string_view literal, std::size_t first_line, std::string& text, TextMap& map) const;

  Document& document_;
  std::string_view source_;
  const Prepared& prepared_;
  std::string_view name_;
  std::vector<Token> tokens_;
  bool unclosed_fence_ = false;
};

std::size_t first_line_of(cmark_node* node);

}  // namespace rl::markdown
