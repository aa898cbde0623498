// Gathers one block's visible text from text nodes and the tags between them.
#pragma once

#include <string_view>

#include "document/block_text.hpp"
#include "document/html/seams.hpp"

namespace rl::html {

class ElementText {
 public:
  ElementText(Block& block, std::string_view html) : block_(block), text_(block), html_(html) {}

  void add(const Node& text);
  void break_line();
  void open(const Node& element);
  void close(const Node& element);
  void finish();

 private:
  bool is_code() const { return block_.kind == BlockKind::code; }
  void add_piece(std::string_view text, SourceSpan source, bool exact);
  void add_code(std::string_view text, SourceSpan source, bool exact);

  Block& block_;
  BlockText text_;
  std::string_view html_;
  Seam seam_;
};

}  // namespace rl::html
