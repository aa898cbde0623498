#include "document/block_text.hpp"

#include <unicode/normalizer2.h>

#include <algorithm>
#include <utility>

#include "document/note_references.hpp"
#include "document/urls.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t most_open_marks = 64;

bool is_white(char32_t c) {
  return c <= ' ' || c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000;
}

bool is_invisible(char32_t c) { return c == 0xAD || c == 0x200B || c == 0x2060 || c == 0xFEFF; }

// An accent, or the vowel or final consonant of a Hangul syllable, stored apart from its letter as macOS
// does.
bool combines(char32_t c) { return (c >= 0x300 && c <= 0x36F) || (c >= 0x1161 && c <= 0x11C2); }

// The end of the letter at `offset` and what combines with it; `offset` if nothing does.
std::size_t decomposed_end(std::string_view text, std::size_t offset) {
  const Character first = character_at(text, offset);
  std::size_t end = offset + first.size;
  while (combines(character_at(text, end).code)) end += character_at(text, end).size;
  const bool decomposed = combines(first.code) || (end > offset + first.size && !is_white(first.code));
  return decomposed ? end : offset;
}

std::string composed(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
  std::string result;
  if (U_SUCCESS(status)) {
    const icu::StringPiece piece(text.data(), static_cast<std::int32_t>(text.size()));
    composer->normalize(icu::UnicodeString::fromUTF8(piece), status).toUTF8String(result);
  }
  return U_SUCCESS(status) ? result : std::string(text);
}

// The size of the colour code that `text` opens with, as a report saved from a terminal has them; or 0.
std::size_t colour_code_size(std::string_view text) {
  if (!text.starts_with("\x1B[")) return 0;
  const std::size_t last = text.find_first_not_of("0123456789;", 2);
  return last != std::string_view::npos && is_letter(text[last]) ? last + 1 : 0;
}

// The end of the words, with single spaces between them, that start at `offset` and show as they are stored.
std::size_t plain_end(std::string_view text, std::size_t offset) {
  const auto is_graphic = [](char c) { return is_ascii(c) && c > ' '; };
  std::size_t end = offset;
  while (end < text.size()) {
    if (is_graphic(text[end]) ||
        (text[end] == ' ' && end > offset && end + 1 < text.size() && is_graphic(text[end + 1]))) {
      ++end;
      continue;
    }
    const Character character = character_at(text, end);
    if (combines(character.code)) return end > offset ? end - character_before(text, end).size : end;
    if (is_white(character.code) || is_invisible(character.code)) break;
    end += character.size;
  }
  return end;
}

}  // namespace

void BlockText::add(std::string_view text, SourceSpan source, bool exact) {
  exact = exact && !source.empty();
  if (!exact && !text.empty() && plain_end(text, 0) == text.size()) {
    add_visible(text, source, false);
    return;
  }
  // Parts of an inexact piece have no source of their own.
  const auto source_of = [&](std::size_t start, std::size_t end) {
    if (exact) return SourceSpan{source.start + start, source.start + end};
    return end - start == text.size() ? source : SourceSpan{};
  };
  for (std::size_t start = 0; start < text.size();) {
    std::size_t end = plain_end(text, start);
    if (end > start) {
      add_visible(text.substr(start, end - start), source_of(start, end), exact);
    } else if (const std::size_t colour = colour_code_size(text.substr(start))) {
      end += colour;
    } else if (end = decomposed_end(text, start); end > start) {
      add_visible(composed(text.substr(start, end - start)), source_of(start, end), false);
    } else {
      const Character character = character_at(text, start);
      end += character.size;
      const bool plain_space = exact && character.code == ' ' && gap_ == Gap::none;
      if (is_white(character.code)) add_gap(Gap::space, source_of(start, end));
      gap_exact_ = gap_exact_ || plain_space;
    }
    start = end;
  }
}

void BlockText::add_gap(Gap gap, SourceSpan source) {
  if (gap_ == Gap::none) {
    gap_source_ = source;
  } else if (!source.empty() && source.start == gap_source_.end) {
    gap_source_.end = source.end;
  }
  gap_exact_ = false;
  gap_ = std::max(gap_, gap);
}

void BlockText::write_gap() {
  const Gap gap = std::exchange(gap_, Gap::none);
  if (gap == Gap::none || block_.text.empty()) return;
  const TextSpan span{block_.text.size(), block_.text.size() + 1};
  block_.text += gap == Gap::hard_break ? '\n' : ' ';
  if (gap == Gap::soft_break) block_.marks.push_back({MarkKind::soft_break, span});
  if (!gap_source_.empty()) block_.map.add({span, gap_source_, gap_exact_});
}

void BlockText::add_visible(std::string_view text, SourceSpan source, bool exact) {
  write_gap();
  const std::size_t start = block_.text.size();
  for (; started_ < open_.size(); ++started_) open_[started_].span.start = start;
  block_.text += text;
  if (!source.empty()) block_.map.add({{start, block_.text.size()}, source, exact});
}

void BlockText::open(MarkKind kind) {
  if (open_.size() < most_open_marks) open_.push_back({kind, {}});
}

void BlockText::close(MarkKind kind) {
  std::size_t index = open_.size();
  while (index > 0 && open_[index - 1].kind != kind) --index;
  if (index-- == 0) return;
  if (index < started_) {
    block_.marks.push_back({kind, {open_[index].span.start, block_.text.size()}});
    --started_;
  }
  open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(index));
}

void BlockText::add_empty_mark(MarkKind kind) {
  block_.marks.push_back({kind, {block_.text.size(), block_.text.size()}});
}

void BlockText::finish() {
  while (!open_.empty()) close(open_.back().kind);
  mark_note_references(block_);
  std::ranges::stable_sort(block_.marks, {}, [](const Mark& mark) { return mark.span.start; });
  mark_urls(block_);
}

}  // namespace rl
