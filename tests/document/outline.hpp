// A document as one short string, and changes made by naming the text that they concern.
#pragma once

#include <array>
#include <string>

#include "document/formats.hpp"

namespace rl::test {

// "h2:Risks|li1:Debt|td0.1:5%", with ">" before a quoted block.
inline std::string outline(const Document& document) {
  constexpr std::array kinds{"h", "p", "li", "td", "caption", "code", "image"};
  std::string text;
  for (const Block& block : document.blocks) {
    text.append(text.empty() ? "" : "|").append(block.quoted ? ">" : "");
    text += kinds.at(static_cast<std::size_t>(block.kind));
    if (block.level > 0) text += std::to_string(block.level);
    if (block.kind == BlockKind::cell) text += std::to_string(block.row) + "." + std::to_string(block.column);
    text += ":" + block.text;
  }
  return text;
}

inline std::string marked(const Document& document, MarkKind kind) {
  std::string text;
  for (const Block& block : document.blocks) {
    for (const Mark& mark : block.marks) {
      if (mark.kind == kind) text.append(text.empty() ? "" : "|").append(mark.span.of(block.text));
    }
  }
  return text;
}

inline Place first_place(const Document& document, std::string_view text) {
  for (BlockId id = 0;; ++id) {
    const std::size_t start = document.blocks.at(id).text.find(text);
    if (start != std::string::npos) return {id, {start, start + text.size()}};
  }
}

// The file's new bytes, or "refused".
inline std::string after(const ParsedReport& report, const Change& change, const WriteOptions& options = {}) {
  const auto edits = write_change(report, change, options);
  return edits ? apply_edits(report, *edits) : "refused";
}

}  // namespace rl::test
