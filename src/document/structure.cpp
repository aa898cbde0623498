#include "document/structure.hpp"

#include <algorithm>

#include "document/table_view.hpp"
#include "document/tiles.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr int ornamented_level = 7;
constexpr int bold_level = 8;
constexpr std::size_t longest_title = 90;

bool is_bold_line(const Block& block) {
  std::string_view text = block.text;
  if (text.ends_with(':')) text.remove_suffix(1);
  const std::size_t start = std::min(text.find_first_not_of("0123456789.) "), text.size());
  return std::ranges::any_of(block.marks, [&](const Mark& mark) {
    return mark.kind == MarkKind::strong && mark.span.contains(TextSpan{start, text.size()});
  });
}

// "Rating: Buy" and "Target $120" in bold say something themselves, where a title only announces it.
bool states_something(std::string_view text) {
  const std::size_t colon = text.find(": ");
  const bool numbered = colon != std::string_view::npos && colon > 0 && is_digit(text[colon - 1]);
  return (colon != std::string_view::npos && !numbered) || text.ends_with('.') || is_figure(text);
}

// 0 for a block that heads nothing.
int heading_level(const Block& block) {
  if (block.kind == BlockKind::heading) return block.level;
  if (block.kind != BlockKind::paragraph || block.tile != no_index || block.quoted ||
      block.region == Region::graphic || block.region == Region::navigation) {
    return 0;
  }
  const std::string_view text = block.text;
  if (text.size() > 3 * longest_title || count_characters(text) > longest_title || contains(text, "\n") ||
      states_something(text)) {
    return 0;
  }
  for (const std::string_view ornament : {"■", "□", "◆", "▣", "§", "【"}) {
    if (text.starts_with(ornament)) return ornamented_level;
  }
  return is_bold_line(block) ? bold_level : 0;
}

void find_sections(Document& document) {
  const std::size_t end = document.blocks.size();
  document.sections = {Section{.end = end}};
  std::size_t current = 0;
  for (BlockId id = 0; id < end; ++id) {
    Block& block = document.blocks[id];
    if (const int level = heading_level(block); level > 0) {
      for (; current != 0 && document.sections[current].level >= level;
           current = document.sections[current].parent) {
        document.sections[current].end = id;
      }
      document.sections.push_back(
          {.heading = id, .level = level, .parent = current, .first = id + 1, .end = end});
      current = document.sections.size() - 1;
    }
    block.section = current;
  }
}

Language find_language(const Document& document) {
  std::size_t syllables = 0;
  std::size_t letters = 0;
  for (const Block& block : document.blocks) {
    for (const char c : block.text) {
      const auto byte = static_cast<unsigned char>(c);
      if (is_letter(c)) ++letters;
      if (byte >= 0xEA && byte <= 0xED) ++syllables;  // the first byte of every Hangul syllable
    }
  }
  // Korean reports are full of English terms, and a syllable says as much as two or three letters.
  return syllables * 6 > letters ? Language::korean : Language::english;
}

}  // namespace

void find_structure(Document& document) {
  for (Block& block : document.blocks) {
    if (block.kind == BlockKind::cell)
      block.opens_with_figure = is_figure(std::string_view(block.text).substr(0, block.text.find('\n')));
  }
  for (Table& table : document.tables) {
    if (table.header_rows == 0) table.header_rows = count_header_rows(TableView(document, table));
  }
  find_tiles(document);
  find_sections(document);
  document.language = find_language(document);
}

}  // namespace rl
