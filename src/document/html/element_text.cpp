#include "document/html/element_text.hpp"

#include "document/html/alignment.hpp"
#include "text/strings.hpp"

namespace rl::html {

void ElementText::add(const Node& text) {
  if (seam_.present && !text_.in_gap() && needs_space(block_.text, text.text, seam_)) {
    text_.add_gap(BlockText::Gap::space);
  }
  seam_ = {};
  if (text.text.data() == html_.data() + text.source.start && !text.text.starts_with('\n')) {
    add_piece(text.text, text.source, true);
    return;
  }
  if (text.holds.text_size == 0 && block_.text.empty()) return;
  const TextMap map = align(text.text, html_, text.source);
  if (map.pieces.empty()) add_piece(text.text, {}, false);
  for (const TextPiece& piece : map.pieces) add_piece(piece.text.of(text.text), piece.source, piece.exact);
}

void ElementText::add_piece(std::string_view text, SourceSpan source, bool exact) {
  is_code() ? add_code(text, source, exact) : text_.add(text, source, exact);
}

// Code keeps its white space, except at either end.
void ElementText::add_code(std::string_view text, SourceSpan source, bool exact) {
  for (; block_.text.empty() && !text.empty() && is_space(text.front()); text.remove_prefix(1)) {
    if (exact) ++source.start;
  }
  const TextSpan span{block_.text.size(), block_.text.size() + text.size()};
  block_.text += text;
  if (!span.empty() && !source.empty()) block_.map.add({span, source, exact});
}

void ElementText::break_line() {
  is_code() ? add_code("\n", {}, false) : text_.add_gap(BlockText::Gap::hard_break);
}

void ElementText::open(const Node& element) {
  if (is_code()) return;
  seam_.cross(element);
  text_.open(element.mark);
}

void ElementText::close(const Node& element) {
  if (is_code()) return;
  seam_.cross(element);
  text_.close(element.mark);
}

void ElementText::finish() {
  std::vector<TextPiece>& pieces = block_.map.pieces;
  block_.text.resize(trim(block_.text).size());
  while (!pieces.empty() && pieces.back().text.start >= block_.text.size()) pieces.pop_back();
  if (!pieces.empty() && pieces.back().text.end > block_.text.size()) {
    pieces.back().source.end -= pieces.back().text.end - block_.text.size();
    pieces.back().text.end = block_.text.size();
  }
  text_.finish();
}

}  // namespace rl::html
