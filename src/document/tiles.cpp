#include "document/tiles.hpp"

#include <algorithm>

#include "language/phrases.hpp"
#include "quantity/scan.hpp"
#include "quantity/scan_period.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_figure = 70;
constexpr std::size_t longest_label = 90;
constexpr std::size_t most_tile_blocks = 6;

// `note` is a tag, a grade or an icon beside a figure.
enum class Part : std::uint8_t { other, figure, label, note };

// Letters outside square brackets, a Hangul syllable counting as two.
std::size_t count_letters(std::string_view text) {
  std::size_t letters = 0;
  bool in_tag = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '[' || text[at] == ']') in_tag = text[at] == '[';
    if (in_tag) continue;
    if (is_letter(text[at])) ++letters;
    if (!is_ascii(text[at]) && is_hangul(character_at(text, at).code)) letters += 2;
  }
  return letters;
}

Part part_of(const Block& block) {
  if (block.kind == BlockKind::image) return Part::note;
  if (block.kind == BlockKind::cell || block.kind == BlockKind::code) return Part::other;
  if (is_figure(block.text)) return Part::figure;
  if (block.text.size() > longest_label || (block.kind == BlockKind::heading && block.level < 3))
    return Part::other;
  const std::size_t letters = count_letters(block.text);
  const bool is_grade = letters == 6 && contains(block.text, "Grade ");
  return (letters < 2 && !scan_period(block.text, 0)) || is_grade ? Part::note : Part::label;
}

class TileFinder {
 public:
  explicit TileFinder(Document& document) : document_(document) {
    parts_.reserve(document.blocks.size());
    for (const Block& block : document.blocks) parts_.push_back(part_of(block));
  }

  void find_in(const Box& box) {
    if (box.end - box.first <= most_tile_blocks && add_lone_tile(box)) return;
    add_pairs(box);
  }

 private:
  bool is_free(BlockId block, Part part) const {
    return parts_[block] == part && document_.blocks[block].tile == no_index;
  }

  void add(Tile tile) {
    for (BlockId block = tile.first; block < tile.end; ++block)
      document_.blocks[block].tile = document_.tiles.size();
    document_.tiles.push_back(tile);
  }

  // A box that is one tile: its first figure, named by the label before it or else the one after it.
  bool add_lone_tile(const Box& box) {
    Tile tile{.first = box.first, .end = box.end};
    std::size_t figures = 0;
    std::size_t labels = 0;
    for (BlockId block = box.first; block < box.end; ++block) {
      if (document_.blocks[block].tile != no_index) return false;
      if (parts_[block] == Part::figure && figures++ == 0) tile.value = block;
      if (parts_[block] == Part::label) ++labels;
      if (parts_[block] == Part::label && (figures == 0 || tile.label == no_index)) tile.label = block;
      if (parts_[block] == Part::other && (figures == 0 || labels == 0)) return false;
    }
    if (figures == 0 || labels == 0 || (figures > 1 && labels > 1 && alternates(box))) return false;
    add(tile);
    return true;
  }

  bool alternates(const Box& box) const {
    Part last = Part::note;
    for (BlockId block = box.first; block < box.end; ++block) {
      if (parts_[block] == last && last == Part::figure) return false;
      if (parts_[block] != Part::note) last = parts_[block];
    }
    return true;
  }

  // Whether the block is in the box itself, or is all of a box in it. A figure may share its box with its
  // notes.
  bool is_child(BlockId block, std::size_t parent, bool may_share) const {
    for (std::size_t index = document_.blocks[block].box; index != parent;
         index = document_.boxes[index].parent) {
      const Box& box = document_.boxes[index];
      if (box.first != block || (box.end != block + 1 && (!may_share || parts_[box.end - 1] != Part::note)))
        return false;
    }
    return true;
  }

  // Labels and figures that are siblings in one grid or definition list. The first two set their order.
  void add_pairs(const Box& box) {
    const auto index = static_cast<std::size_t>(&box - document_.boxes.data());
    const bool figure_first = box.end - box.first >= 4 && parts_[box.first] == Part::figure;
    for (BlockId block = box.first; block + 1 < box.end; ++block) {
      const BlockId label = figure_first ? block + 1 : block;
      const BlockId value = figure_first ? block : block + 1;
      if (!is_child(label, index, false) || !is_child(value, index, true)) continue;
      if (document_.blocks[label].kind == BlockKind::list_item || !is_free(label, Part::label) ||
          !is_free(value, Part::figure))
        continue;
      BlockId end = block + 2;
      while (end < box.end && is_free(end, Part::note)) ++end;
      add({.label = label, .value = value, .first = block, .end = end});
    }
  }

  Document& document_;
  std::vector<Part> parts_;
};

}  // namespace

bool is_blank(std::string_view text) {
  if (text.empty() || text.size() > longest_figure) return false;
  const std::string_view rest = text.substr(blanks().size_at(text));
  return rest.size() < text.size() && (rest.empty() || rest.front() == ' ') && count_letters(rest) <= 1 &&
         std::ranges::none_of(text, is_digit);
}

bool is_figure(std::string_view text) {
  if (text.size() > longest_figure) return false;
  const auto digit = static_cast<std::size_t>(std::ranges::find_if(text, is_digit) - text.begin());
  if (digit == text.size()) return is_blank(text);
  const auto quantity = scan_quantity(text, digit);
  if (!quantity || quantity->kind == Kind::duration) return false;
  const std::string_view before = text.substr(0, quantity->span.start);
  if (count_letters(before) > 0 && trim(before) != "약") return false;
  if (before.ends_with('#') || (text[digit] == '0' && digit + 1 < text.size() && is_digit(text[digit + 1])))
    return false;
  if (scan_period(text, before == "'" ? 0 : quantity->span.start)) return false;
  constexpr std::size_t most_other_letters = 12;
  const std::size_t other_letters = count_letters(text.substr(quantity->span.end));
  const bool is_bare_integer = quantity->span == quantity->numeral && quantity->decimals == 0;
  return other_letters <= (is_bare_integer ? 1 : most_other_letters);
}

void find_tiles(Document& document) {
  if (document.boxes.empty()) return;
  TileFinder finder(document);
  for (std::size_t index = document.boxes.size(); index-- > 0;) finder.find_in(document.boxes[index]);
  std::ranges::sort(document.tiles, {}, &Tile::first);
  for (std::size_t index = 0; index < document.tiles.size(); ++index) {
    const Tile& tile = document.tiles[index];
    for (BlockId block = tile.first; block < tile.end; ++block) document.blocks[block].tile = index;
  }
}

}  // namespace rl
