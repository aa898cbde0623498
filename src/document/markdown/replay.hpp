// Exact positions for inline content. cmark's own are wrong on continuation lines and in tables, so we replay
// a block's inline tree over its source, each node consuming the bytes that spelt it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "document/document.hpp"

struct cmark_node;

namespace rl::markdown {

struct Token {
  // `stars` is a "**" that Markdown left as text; `html` is one tag or comment.
  enum class Kind : std::uint8_t { text, stars, soft_break, hard_break, open, close, html, image };

  Kind kind = Kind::text;
  MarkKind mark = MarkKind::element;
  std::string_view text;
  SourceSpan source;  // empty if unknown
  bool exact = true;
};

struct InlineSource {
  std::string_view parsed;  // as cmark saw it; in a cell, up to the cell's end
  std::string_view source;  // as the author wrote it, at the same offsets
  std::size_t start = 0;
  std::size_t quotes = 0;  // the ">" marks that may open each further line
  bool in_table = false;
};

// Sets `tokens` and returns where the content ends; nothing if the source at `start` does not spell it.
std::optional<std::size_t> replay(cmark_node* block, const InlineSource& input, std::vector<Token>& tokens);

// The same tokens with no positions, for a block that could not be replayed.
void unplaced_tokens(cmark_node* block, std::vector<Token>& tokens);

}  // namespace rl::markdown
