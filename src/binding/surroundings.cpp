#include "binding/surroundings.hpp"

#include <algorithm>
#include <tuple>

#include "document/tiles.hpp"
#include "language/sentences.hpp"
#include "reading/side_notes.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t furthest_neighbour = 80;  // in blocks or rows
constexpr std::size_t longest_label = 48;       // in bytes

struct Piece {
  TextSpan span;
  std::size_t line = 0;
};

bool opens_with_figure(std::string_view text) {
  text = trim(text);
  return is_figure(text) || is_figure(text.substr(0, text.find_first_of(" (")));
}

// "P/E: 20x", "Sector: Pumps", "P/E 20x".
std::optional<Field> field_in(const Document& document, Place place) {
  const std::string_view text = document.text(place);
  std::size_t cut = text.find(": ");
  if (cut == std::string_view::npos) {
    const auto digit = static_cast<std::size_t>(std::ranges::find_if(text, is_digit) - text.begin());
    cut = text.rfind(' ', digit);
    if (cut == std::string_view::npos || text.ends_with(':') || !is_figure(text.substr(cut + 1)))
      return std::nullopt;
    if (std::ranges::count(text.substr(0, cut), ' ') > 2) return std::nullopt;
  }
  if (cut > longest_label) return std::nullopt;
  const std::size_t at = place.span.start + cut;
  return Field{{place.block, {place.span.start, at}},
               {place.block, {at + 1, place.span.end}},
               opens_with_figure(text.substr(cut + 1))};
}

// Cuts a line where it lists fields: at bars and dots, and at commas if a field follows.
void cut_line(const Document& document, Place line, std::size_t number, std::vector<Piece>& pieces) {
  const std::string_view text = std::string_view(document.blocks[line.block].text).substr(0, line.span.end);
  std::size_t start = line.span.start;
  int depth = 0;
  for (std::size_t at = start; at < text.size(); ++at) {
    depth += static_cast<int>(text[at] == '(') - static_cast<int>(text[at] == ')');
    if (is_alnum(text[at]) || at + 1 == text.size() || is_alnum(text[at + 1])) continue;
    for (const std::string_view separator : {" | ", " · ", " • ", "; ", ", "}) {
      if (depth > 0 || !text.substr(at).starts_with(separator)) continue;
      const std::size_t next = at + separator.size();
      const Place rest{line.block, {next, std::min(text.find(separator, next), text.size())}};
      if (separator == ", " &&
          (!field_in(document, rest) || (is_lower(text[next]) && !contains(document.text(rest), ":"))))
        continue;
      pieces.push_back({{start, at}, number});
      start = next;
      at = next - 1;
    }
  }
  pieces.push_back({{start, text.size()}, number});
}

std::vector<Piece> pieces_of(const Document& document, BlockId id) {
  const Block& block = document.blocks[id];
  std::vector<Piece> pieces;
  std::size_t line = 0;
  for (TextSpan sentence : split_sentences(block.text)) {
    for (const Mark& mark : block.marks) {
      if (mark.kind != MarkKind::soft_break || !sentence.contains(mark.span)) continue;
      // A line end in running prose is only a wrap.
      if (!field_in(document, {id, {mark.span.end, sentence.end}})) continue;
      cut_line(document, {id, {sentence.start, mark.span.start}}, line++, pieces);
      sentence.start = mark.span.end;
    }
    cut_line(document, {id, sentence}, line++, pieces);
  }
  return pieces;
}

BlockId line_under(const Document& document, BlockId member) {
  constexpr std::size_t furthest = 600;  // in blocks
  constexpr std::size_t longest = 200;   // in bytes
  const Block& own = document.blocks[member];
  if (own.kind != BlockKind::cell && own.kind != BlockKind::list_item) return no_index;
  for (BlockId id = member; id < std::min(document.blocks.size(), member + furthest); ++id) {
    const Block& block = document.blocks[id];
    if (block.kind == own.kind && block.table == own.table) continue;
    return block.kind == BlockKind::paragraph && block.section == own.section && block.text.size() <= longest
               ? id
               : no_index;
  }
  return no_index;
}

class Survey {
 public:
  Survey(const Document& document, Place number)
      : document_(document), number_(number), block_(document.blocks[number.block]) {}

  Surroundings run() {
    BlockId first = number_.block;
    BlockId end = number_.block + 1;
    read_own_block();
    if (block_.kind == BlockKind::cell) {
      const Table& table = document_.tables[block_.table];
      read_table(table);
      std::tie(first, end) = std::pair(table.first, table.end);
    } else if (block_.tile != no_index) {
      const Tile& tile = document_.tiles[block_.tile];
      for (BlockId id = tile.first; id < tile.end; ++id) {
        const bool names_it = id == tile.label && number_.block == tile.value;
        if (id != number_.block) add(names_it ? found_.headers : found_.notes, id);
      }
      std::tie(first, end) = std::pair(tile.first, tile.end);
    }
    read_above(first);
    read_below(end);
    read_headings();
    found_.line_under = line_under(document_, number_.block);
    return std::move(found_);
  }

 private:
  void add(std::vector<Place>& places, BlockId id) const {
    if (id == no_index || document_.blocks[id].text.empty()) return;
    if (std::ranges::find(places, id, &Place::block) == places.end()) places.push_back(document_.whole(id));
  }

  void read_own_block() {
    const std::vector<Piece> pieces = pieces_of(document_, number_.block);
    const auto own = std::ranges::find_if(
        pieces, [&](const Piece& piece) { return piece.span.contains(number_.span.start); });
    found_.statement = own == pieces.end() ? document_.whole(number_.block) : Place{number_.block, own->span};
    for (auto piece = pieces.begin(); piece != pieces.end() && own != pieces.end(); ++piece) {
      if (piece == own) continue;
      const Place place{number_.block, piece->span};
      if (const auto field = field_in(document_, place)) {
        (piece->line == own->line ? found_.line_mates : found_.siblings).push_back(*field);
      } else if (piece->line == own->line || block_.kind == BlockKind::cell) {
        found_.notes.push_back(place);
      } else if (piece < own) {
        found_.lead_in.push_back(place);
      } else if (!found_.sequel) {
        found_.sequel = place;
      }
    }
  }

  bool has_figure(const Table& table, std::size_t row) const {
    for (std::size_t column = 1; column < table.columns; ++column) {
      const BlockId cell = table.at(row, column);
      if (cell != no_index && opens_with_figure(document_.blocks[cell].text)) return true;
    }
    return false;
  }

  void read_table(const Table& table) {
    const std::size_t header_rows = table.header_rows;
    for (std::size_t row = 0; row < std::min(header_rows, block_.row); ++row) {
      add(found_.headers, table.at(row, block_.column));
      if (block_.column > 0) add(found_.headings, table.at(row, 0));
    }
    read_row(table, header_rows);
    const std::size_t first = std::max(header_rows, block_.row - std::min(block_.row, furthest_neighbour));
    BlockId group = no_index;
    for (std::size_t row = first; row < std::min(table.rows, block_.row + furthest_neighbour); ++row) {
      const BlockId label = table.at(row, 0);
      const BlockId value = table.at(row, block_.column);
      if (row == block_.row || label == no_index) continue;
      const bool stands_alone = value == no_index || value == label || document_.blocks[value].text.empty();
      if (!stands_alone) {
        found_.siblings.push_back({document_.whole(label), document_.whole(value), has_figure(table, row)});
      } else if (row < block_.row && !has_figure(table, row)) {
        group = label;
      }
    }
    add(found_.headings, group);
    add(found_.headings, table.caption);
    if (is_note_under(document_, table)) add(found_.notes, table.end);
  }

  // The label is the run of words just before the figures that hold the number; a row may have several.
  void read_row(const Table& table, std::size_t header_rows) {
    const auto is_words = [&](std::size_t column) {
      const BlockId cell = table.at(block_.row, column);
      return cell != no_index && cell != number_.block && !document_.blocks[cell].text.empty() &&
             (column == 0 || !opens_with_figure(document_.blocks[cell].text));
    };
    std::size_t column = block_.column;
    while (column > 0 && !is_words(column - 1)) --column;
    for (; column > 0 && is_words(column - 1); --column)
      add(found_.headers, table.at(block_.row, column - 1));
    for (std::size_t other = 0; other < std::min(table.columns, furthest_neighbour); ++other) {
      if (!is_words(other) || (other >= column && other < block_.column)) continue;
      const BlockId header = header_rows > 0 ? table.at(header_rows - 1, other) : no_index;
      const Place note = document_.whole(table.at(block_.row, other));
      if (header == no_index) {
        found_.notes.push_back(note);
      } else {
        found_.line_mates.push_back({document_.whole(header), note});
      }
    }
  }

  // Returns whether the block has prose.
  bool read_neighbour(BlockId id, std::vector<Place>& prose) {
    const Block& block = document_.blocks[id];
    if (block.kind == BlockKind::cell || block.text.empty()) return false;
    if (block.tile != no_index) {
      const Tile& tile = document_.tiles[block.tile];
      if (id == tile.label)
        found_.siblings.push_back({document_.whole(id), document_.whole(tile.value), true});
      return false;
    }
    const std::size_t count = prose.size();
    for (const Piece& piece : pieces_of(document_, id)) {
      const auto field = field_in(document_, {id, piece.span});
      if (field) found_.siblings.push_back(*field);
      if (!field) prose.push_back({id, piece.span});
    }
    return prose.size() > count;
  }

  void read_above(BlockId end) {
    const BlockId first =
        std::max(document_.sections[block_.section].first, end - std::min(end, furthest_neighbour));
    int depth = block_.kind == BlockKind::list_item ? block_.level : 0;
    bool is_introduced = false;
    for (BlockId id = end; id-- > first;) {
      const Block& block = document_.blocks[id];
      const bool is_item = block.kind == BlockKind::list_item;
      if (is_item && block.level < depth) {
        add(found_.headings, id);
        depth = block.level;
      } else if (is_introduced || (is_item && depth > 0)) {
        read_neighbour(id, found_.earlier);
      } else {
        is_introduced = read_neighbour(id, found_.lead_in);
      }
    }
  }

  void read_below(BlockId first) {
    const BlockId end = std::min(document_.blocks.size(), first + furthest_neighbour);
    bool is_own_item = block_.kind == BlockKind::list_item;
    for (BlockId id = first; id < end && !found_.sequel; ++id) {
      const Block& block = document_.blocks[id];
      if (block.section != block_.section) return;
      is_own_item = is_own_item && block.kind == BlockKind::list_item && block.level > block_.level;
      std::vector<Place> prose;
      if (is_own_item) {
        add(found_.notes, id);
      } else if (read_neighbour(id, prose)) {
        found_.sequel = prose.front();
      }
    }
  }

  void read_headings() {
    const BlockId title = title_of(document_);
    if (title != no_index) found_.title = document_.whole(title);
    for (std::size_t index = block_.section; index != 0; index = document_.sections[index].parent) {
      // A heading with nothing under it heads the next, whatever their levels.
      for (BlockId id = document_.sections[index].heading; id != title; --id) {
        add(found_.headings, id);
        if (id == 0 || document_.sections[document_.blocks[id - 1].section].heading != id - 1) break;
      }
    }
  }

  const Document& document_;
  Place number_;
  const Block& block_;
  Surroundings found_;
};

}  // namespace

BlockId title_of(const Document& document) {
  constexpr BlockId furthest_title = 8;
  if (document.sections.size() < 2) return no_index;
  const Section& first = document.sections[1];
  return first.heading == 0 || (first.level == 1 && first.heading < furthest_title) ? first.heading
                                                                                    : no_index;
}

Surroundings surroundings_of(const Document& document, Place number) {
  return Survey(document, number).run();
}

}  // namespace rl
