// A report as a flat list of lines, so that a rule need not care whether its author chose a heading, a bold
// label, a list or a table.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "document/document.hpp"

namespace rl {

// Some text, and where to point at it. Text gathered from several places points at the first.
struct TextStretch {
  std::string text;
  Place place;

  // The place of part of the text, or of the whole where that part lies elsewhere.
  Place place_of(TextSpan part) const;
  TextStretch part(TextSpan span) const;
  void append(std::string_view separator, std::string_view more);
};

enum class LineKind : std::uint8_t { heading, text, item, row, code, image };

// A block, a table's row, or the part of a block between line breaks and labels. Prose that is merely wrapped
// stays one line.
struct Line : TextStretch {
  LineKind kind = LineKind::text;
  int level = 0;           // a heading's, as in Section; an item's depth
  bool numbered = false;   // an item
  bool continues = false;  // the block or item of the line before
  bool is_title = false;   // the report's own, or the rest of a passage's heading
  bool is_value = false;   // what follows a passage's label
  bool in_footer = false;
  bool quoted = false;

  TextSpan label;               // "Owner" in "Owner: Kim", or a bold opening; empty if there is none
  std::size_t value_start = 0;  // what follows the label

  std::vector<TextStretch> cells;  // a row's; its text is theirs, joined by " | "
  std::size_t table = no_index;
  bool is_header = false;

  TextStretch value() const { return part({value_start, text.size()}); }
};

using Lines = std::span<const Line>;

std::vector<Line> read_lines(const Document& document);

// The heading that names the whole report, if it has one; else no_index.
BlockId title_block(const Document& document);

// The label that opens a block's text at `start`, in the block's offsets; empty if there is none.
TextSpan label_at(const Block& block, std::size_t start = 0);

}  // namespace rl
