// A report as its reader sees it, whatever its format: blocks of visible text in reading order, and the
// sections, tables, boxes and tiles that group them. Everything refers to blocks by index.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "data/value.hpp"
#include "document/text_map.hpp"
#include "text/place.hpp"

namespace rl {

enum class Language : std::uint8_t { english, korean };

// `image` stands for a picture or chart, and has no text.
enum class BlockKind : std::uint8_t { heading, paragraph, list_item, cell, caption, code, image };

// `header` and `footer` are the page's own: <header> and <footer>, or Word's. `graphic` is text in a drawing.
enum class Region : std::uint8_t { body, header, footer, navigation, footnote, graphic };

// How far a block can be changed without breaking something else.
enum class Leeway : std::uint8_t {
  any,
  no_flag,     // its text may change, but it cannot hold a flag
  same_width,  // spaces keep its columns in line
  none,        // a link finds it by its words
};

struct Block {
  BlockKind kind = BlockKind::paragraph;
  Region region = Region::body;
  bool quoted = false;             // inside a block quotation
  bool numbered = false;           // an item of an ordered list
  bool embedded = false;           // written in HTML, in a report of another format
  bool opens_with_figure = false;  // a cell whose first line is a value or a blank
  Leeway leeway = Leeway::any;
  int level = 0;            // a heading's, 1 to 6; a list item's depth, from 1
  std::size_t ordinal = 0;  // the number that a numbered item shows

  // Trimmed. Outside code, each run of white space (no-break spaces too) is one space, and a line feed is a
  // hard break or the border of two paragraphs in a cell. Only cells and images may have no text.
  std::string text;
  TextMap map;
  std::vector<Mark> marks;  // by start
  std::string info;         // a code block's language

  SourceSpan source;
  std::size_t note_offset = no_index;  // where in the source a note on this block may go; the writer's own
  std::size_t box = no_index;          // the innermost one
  std::size_t section = 0;
  std::size_t table = no_index;  // of a cell or a table's caption
  std::size_t row = 0;           // a cell's top left slot
  std::size_t column = 0;
  std::size_t tile = no_index;
};

struct Table {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t header_rows = 0;  // as marked up, or else the rows at the top that hold no figure
  std::vector<BlockId> grid;    // row by row; a spanning cell fills all its slots, and a gap is no_index
  BlockId caption = no_index;
  BlockId first = 0;  // its blocks are [first, end)
  BlockId end = 0;

  BlockId at(std::size_t row, std::size_t column) const { return grid[row * columns + column]; }
};

// A container that holds the blocks [first, end): a <div>, a list, a quotation. A parent precedes its
// children.
struct Box {
  std::size_t parent = no_index;
  BlockId first = 0;
  BlockId end = 0;
};

// A figure in a block of its own, and the short blocks beside it that name and annotate it.
struct Tile {
  BlockId label = no_index;
  BlockId value = no_index;
  BlockId first = 0;  // its blocks are [first, end)
  BlockId end = 0;
};

// Section 0 is the whole report and has no heading. A section's blocks [first, end) follow its heading and
// include its subsections.
struct Section {
  BlockId heading = no_index;  // a heading, or a short bold or ornamented line that serves as one
  int level = 0;               // the heading's; more than 6 for such a line
  std::size_t parent = no_index;
  BlockId first = 0;
  BlockId end = 0;
};

struct Comment {
  std::string text;  // trimmed, without its delimiters
  SourceSpan source;
  BlockId next_block = 0;  // the number of blocks, if none follows
};

// A block's text where the file stores it a second time, as Word does a text box's.
struct TextCopy {
  BlockId block = 0;
  TextMap map;
};

// A chart's points, where a page's script lists them outright.
struct ChartSeries {
  std::string name;
  std::vector<std::string> labels;
  std::vector<std::string> values;  // as written; one for each label
};

// The text of an element with a `data-fact` attribute, and the attribute's value.
struct FactSpan {
  Place place;
  std::string fact;
};

// What sets one format's reports apart from another's. The table in formats.cpp gives each format its own.
struct FormatTraits {
  bool has_lines = true;      // else a place is named in words
  bool zipped = false;        // a file inflates to many times its size
  bool shows_markup = false;  // people and programs read the source as it stands
  bool web_page = false;      // style sheets arrange the blocks, and a banner may precede the title
  bool title_style = false;   // the title has a style of its own, so sections start at level 1
  bool revisions = false;     // changes can be tracked
};

struct Document {
  FormatTraits traits;
  Language language = Language::english;  // by its text, not by what it declares
  std::string title;                      // HTML's <title>
  Value front_matter;
  SourceSpan front_matter_source;

  std::vector<Block> blocks;
  std::vector<Table> tables;
  std::vector<Box> boxes;
  std::vector<Tile> tiles;
  std::vector<Section> sections;
  std::vector<Comment> comments;
  std::vector<ChartSeries> charts;
  std::vector<FactSpan> fact_spans;  // in reading order, an outer one before those inside it

  std::vector<SourceSpan> flags;  // our own inline flags, in order: deleting these bytes undoes them exactly
  std::size_t append_offset = 0;  // where in the source a closing section may go; the writer's own
  bool cut_off = false;           // the source ends inside a table, a tag or a code fence
  bool tracks_changes = false;    // its author has turned Track Changes on, or enforces it
  std::vector<TextCopy> copies;   // by block; the writer's own
  std::vector<std::string>
      link_labels;  // what Markdown defines as links, folded and sorted; the writer's own

  std::string_view text(Place place) const { return place.span.of(blocks[place.block].text); }
  Place whole(BlockId block) const { return {block, {0, blocks[block].text.size()}}; }
};

}  // namespace rl
