// The map from a block's visible text back to the source.
#pragma once

#include <vector>

#include "text/span.hpp"

namespace rl {

// Text and the source that spells it. An exact piece is the same bytes and may be cut anywhere. Any other
// (an entity, an escape, collapsed white space) stands or falls whole. Text in no piece cannot be patched.
struct TextPiece {
  TextSpan text;
  SourceSpan source;
  bool exact = true;
};

struct TextMap {
  std::vector<TextPiece> pieces;  // in text order

  // Appends a piece, joining it to the last where both are exact and adjacent.
  void add(TextPiece piece);

  // From the first to the last source byte of `span`, markup between included; `fallback` if none is mapped.
  SourceSpan enclosing(TextSpan span, SourceSpan fallback) const;

  // The source ranges that spell just `span`. Empty if part of it is unmapped or it cuts an inexact piece.
  std::vector<SourceSpan> spelling(TextSpan span) const;
};

}  // namespace rl
