// A page less what bears on no decision of the parser's: its indentation, its class attributes and all but
// the first character of plain text. gumbo is slow by the byte, so it reads this; we read the rest ourselves.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/span.hpp"

namespace rl::html {

// The indentation, or the rest of the plain text, that is all there is between two tags; else empty.
SourceSpan omission_between(std::string_view html, SourceSpan tags);

// ` class="…"`, if that follows a tag's name and its value means just what it says; else empty.
SourceSpan class_attribute_at(std::string_view html, std::size_t name_end);

std::string_view classes_in(std::string_view class_attribute);

class Abridged {
 public:
  // `omissions` are such spans, in order.
  Abridged(std::string_view html, std::span<const SourceSpan> omissions);

  std::string_view text() const { return omissions_.empty() ? html_ : text_; }

  // Where a part of text() is in the page, with whatever was left out inside it or at its end.
  SourceSpan in_source(std::string_view part) const;

 private:
  std::size_t in_source(std::size_t offset) const;

  std::string_view html_;
  std::span<const SourceSpan> omissions_;
  std::vector<std::size_t> places_;  // of each omission, in text()
  std::vector<std::size_t> passed_;  // how many of those lie before each stretch of text()
  std::string text_;
};

}  // namespace rl::html
