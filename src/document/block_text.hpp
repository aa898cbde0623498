// Builds a block's visible text, its map and its marks from pieces of source, collapsing white space.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "document/document.hpp"

namespace rl {

class BlockText {
 public:
  explicit BlockText(Block& block) : block_(block) {}

  // With `exact`, `source` holds the same bytes as `text`. An empty `source` leaves the text unmapped.
  void add(std::string_view text, SourceSpan source, bool exact);

  enum class Gap : std::uint8_t { none, space, soft_break, hard_break };  // the strongest of a run wins
  void add_gap(Gap gap, SourceSpan source = {});
  bool in_gap() const { return gap_ != Gap::none; }

  // Closing a mark that is not open does nothing.
  void open(MarkKind kind);
  void close(MarkKind kind);

  // For what stands here and has no text.
  void add_empty_mark(MarkKind kind);

  // Closes what is open, marks addresses and footnote marks, and sorts the marks.
  void finish();

 private:
  void add_visible(std::string_view text, SourceSpan source, bool exact);
  void write_gap();

  Block& block_;
  Gap gap_ = Gap::none;
  SourceSpan gap_source_;
  bool gap_exact_ = false;
  std::vector<Mark> open_;
  std::size_t started_ = 0;  // how many of `open_` have text
};

}  // namespace rl
