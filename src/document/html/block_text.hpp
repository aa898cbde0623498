// Gathers one block's visible text, with its map and marks, from text nodes and the tags between them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "document/html/seams.hpp"

namespace rl::html {

class BlockText {
 public:
  // Code keeps its white space.
  BlockText(Block& block, std::string_view html) : block_(block), html_(html) {}

  void add_text(const Node& node);
  void break_line();
  void open(const Node& element);
  void close(const Node& element);
  void finish();

 private:
  void add_piece(std::string_view text, std::optional<SourceSpan> source, bool exact);
  void add_space(std::optional<SourceSpan> source, bool exact);
  void add_visible(std::string_view text, std::optional<SourceSpan> source, bool exact);
  void append(std::string_view text, std::optional<SourceSpan> source, bool exact);
  void trim_code();

  Block& block_;
  std::string_view html_;
  std::vector<std::size_t> open_marks_;
  Seam seam_;

  // White space waits until text follows it.
  char gap_ = '\0';
  std::optional<SourceSpan> gap_source_;
  bool gap_exact_ = false;
};

}  // namespace rl::html
