// Small pages for the HTML tests, and their blocks as one line of text.
#pragma once

#include <stdexcept>
#include <string>

#include "document/formats.hpp"

namespace rl::test {

inline ParsedReport page(std::string html) { return parse_report("report.html", std::move(html)); }

inline std::string block_texts(const Document& document) {
  std::string texts;
  for (const Block& block : document.blocks) {
    if (&block != &document.blocks.front()) texts += '|';
    texts += block.kind == BlockKind::image ? "(image)" : block.text;
  }
  return texts;
}

// The first place that reads `text`.
inline Place place_of(const Document& document, std::string_view text) {
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    const std::size_t start = document.blocks[id].text.find(text);
    if (start != std::string::npos) return {id, {start, start + text.size()}};
  }
  throw std::logic_error("no block holds " + std::string(text));
}

}  // namespace rl::test
