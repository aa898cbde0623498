#include "document/html/block_text.hpp"

#include <algorithm>

#include "document/html/alignment.hpp"
#include "document/urls.hpp"
#include "text/strings.hpp"

namespace rl::html {
namespace {

bool is_blank(char32_t c) {
  return c == ' ' || (c >= '\t' && c <= '\r') || c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F ||
         c == 0x205F || c == 0x3000;
}

bool is_invisible(char32_t c) { return c == 0xAD || c == 0x200B || c == 0x2060 || c == 0xFEFF; }

bool is_plain_ascii(char c) { return c > ' ' && is_ascii(c); }

// The size of the text up to the first white space that is not one plain space between two words.
std::size_t plain_size(std::string_view text) {
  std::size_t end = 0;
  for (std::size_t at = 0; at < text.size();) {
    if (is_plain_ascii(text[at])) {
      end = ++at;
    } else if (text[at] == ' ' && at == end && at > 0) {
      ++at;
    } else {
      const Character character = character_at(text, at);
      if (is_blank(character.code) || is_invisible(character.code)) break;
      end = at += character.size;
    }
  }
  return end;
}

}  // namespace

void BlockText::add_text(const Node& node) {
  if (node.text.data() == html_.data() + node.source.start && !node.text.starts_with('\n')) {
    add_piece(node.text, node.source, true);
    return;
  }
  const bool blank = trim(node.text).empty();
  if (blank && block_.text.empty()) return;
  const TextMap map = align(node.text, html_, node.source);
  if (map.pieces.empty()) add_piece(node.text, std::nullopt, false);
  for (const TextPiece& piece : map.pieces) add_piece(piece.text.of(node.text), piece.source, piece.exact);
}

void BlockText::add_piece(std::string_view text, std::optional<SourceSpan> source, bool exact) {
  if (block_.kind == BlockKind::code) {
    add_visible(text, source, exact);
    return;
  }
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t plain = plain_size(text.substr(at));
    const Character character = character_at(text, at);
    const std::size_t size = plain > 0 ? plain : character.size;
    const auto part = exact ? std::optional(SourceSpan{source->start + at, source->start + at + size}) : source;
    if (plain > 0) {
      add_visible(text.substr(at, size), part, exact);
    } else if (is_blank(character.code)) {
      add_space(part, exact && character.code == ' ');
    }
    at += size;
  }
}

void BlockText::add_space(std::optional<SourceSpan> source, bool exact) {
  if (gap_ == '\0') {
    gap_ = ' ';
    gap_source_ = source;
    gap_exact_ = exact;
  } else if (gap_source_ && source && gap_source_->end == source->start) {
    gap_source_->end = source->end;
    gap_exact_ = false;
  }
}

void BlockText::break_line() {
  gap_ = '\n';
  gap_source_.reset();
}

void BlockText::add_visible(std::string_view text, std::optional<SourceSpan> source, bool exact) {
  if (gap_ == '\0' && seam_.present && block_.kind != BlockKind::code && needs_space(block_.text, text, seam_)) {
    add_space(std::nullopt, false);
  }
  if (gap_ != '\0' && !block_.text.empty()) append({&gap_, 1}, gap_source_, gap_exact_);
  gap_ = '\0';
  seam_ = {};
  append(text, source, exact);
}

void BlockText::append(std::string_view text, std::optional<SourceSpan> source, bool exact) {
  const std::size_t start = block_.text.size();
  block_.text += text;
  if (source) block_.map.add({{start, block_.text.size()}, *source, exact});
}

void BlockText::open(const Node& element) {
  seam_.cross(element);
  open_marks_.push_back(block_.marks.size());
  block_.marks.push_back({element.mark, {block_.text.size(), block_.text.size()}});
}

void BlockText::close(const Node& element) {
  seam_.cross(element);
  block_.marks[open_marks_.back()].span.end = block_.text.size();
  open_marks_.pop_back();
}

void BlockText::trim_code() {
  const std::string_view kept = trim(block_.text);
  const auto start = static_cast<std::size_t>(kept.data() - block_.text.data());
  const auto clamp = [&](TextSpan span) {
    return TextSpan{std::clamp(span.start, start, start + kept.size()) - start,
                    std::clamp(span.end, start, start + kept.size()) - start};
  };
  TextMap map;
  for (const TextPiece& piece : block_.map.pieces) {
    const TextSpan span = clamp(piece.text);
    if (span.empty()) continue;
    map.add({span, block_.map.enclosing({span.start + start, span.end + start}, {}), piece.exact});
  }
  for (Mark& mark : block_.marks) mark.span = clamp(mark.span);
  block_.map = std::move(map);
  block_.text = std::string(kept);
}

void BlockText::finish() {
  if (block_.kind == BlockKind::code) trim_code();
  for (Mark& mark : block_.marks) {
    while (!mark.span.empty() && is_space(block_.text[mark.span.start])) ++mark.span.start;
  }
  std::erase_if(block_.marks, [](const Mark& mark) { return mark.span.empty(); });
  mark_urls(block_);
}

}  // namespace rl::html
