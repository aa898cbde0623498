#include "document/place_name.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "text/strings.hpp"

namespace rl {
namespace {

std::string quoted_title(std::string_view text) {
  constexpr int longest = 40;
  std::size_t size = 0;
  for (int count = 0; count < longest && size < text.size() && text[size] != '\n'; ++count) {
    size += character_at(text, size).size;
  }
  return fmt::format("\"{}{}\"", trim(text.substr(0, size)), size < text.size() ? "…" : "");
}

// Tables and paragraphs are counted from the block `first`, so that a reader can find them by eye.
std::string place_after(const Document& document, BlockId first, BlockId id) {
  const Block& block = document.blocks[id];
  const auto first_table = std::ranges::upper_bound(document.tables, first, {}, &Table::end);
  if (block.table != no_index) {
    const auto table = static_cast<std::ptrdiff_t>(block.table) - (first_table - document.tables.begin()) + 1;
    if (block.kind != BlockKind::cell) return fmt::format("caption of table {}", table);
    return fmt::format("table {}, row {}, column {}", table, block.row + 1, block.column + 1);
  }
  std::size_t number = id - first + 1;
  for (auto table = first_table; table != document.tables.end() && table->end <= id; ++table) {
    number -= table->end - std::max(table->first, first);
  }
  return fmt::format("paragraph {}", number);
}

}  // namespace

std::string place_name(const Document& document, BlockId id) {
  const Block& block = document.blocks[id];
  if (block.region == Region::header) return "page header";
  if (block.region == Region::footer) return "page footer";
  if (block.region == Region::footnote) return "note " + quoted_title(block.text);
  if (block.kind == BlockKind::heading) return "heading " + quoted_title(block.text);

  // Sections are in reading order, so the last to start is the nearest.
  const auto next = std::ranges::upper_bound(document.sections, id, {}, &Section::first);
  if (next != document.sections.end() && next->heading == id) return "heading " + quoted_title(block.text);
  if (next == document.sections.begin() || std::prev(next)->heading == no_index) {
    BlockId first = 0;
    while (document.blocks[first].region == Region::header) ++first;
    return place_after(document, first, id);
  }
  const Section& section = *std::prev(next);
  return fmt::format("section {}, {}", quoted_title(document.blocks[section.heading].text),
                     place_after(document, section.first, id));
}

}  // namespace rl
