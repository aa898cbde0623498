// The named parts of a report (sections and labelled fields), and the items and tables that a part holds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reading/lines.hpp"

namespace rl {

// What stands under a heading, after a label, or in a table's row or column.
struct Passage {
  TextStretch title;
  std::vector<Line> lines;  // first, whatever the title's own line says after the name
  bool has_content = false;
};

// Names, as name_keys gives them.
using Names = std::vector<std::string>;

// The parts whose title holds one of `names`: the highest headings that do, or else the labels. For one
// of a report's main sections, `siblings` are the names of the others: a title that one of them explains
// better does not count, and nor does a table's label.
std::vector<Passage> find_sections(Lines lines, const Names& names, const Names* siblings = nullptr);

// The parts whose label or heading is one of `names` and no more.
std::vector<Passage> find_fields(Lines lines, const Names& names);

// The lines' text on one line.
TextStretch text_of(const Passage& passage);

// The outermost list items, each with all that is nested in it.
std::vector<TextStretch> items_in(Lines lines, bool numbered_only = false);
// The same, and each paragraph with the code or quotation that it introduces, between backticks.
std::vector<TextStretch> paragraphs_in(Lines lines);
std::vector<TextStretch> rows_in(Lines lines);  // less the headers

// The things listed, in whichever form holds most: items, rows, subsections, labelled paragraphs, or a
// sentence in numbered or semicolon-separated parts (after a label, commas serve too).
std::vector<TextStretch> entries_in(Lines lines);

// Each table's rows, the header first.
std::vector<Lines> tables_in(Lines lines);

// The column whose header holds the name, or is exactly that.
std::optional<std::size_t> find_column(const Line& header, const Names& names);

// Nothing but a dash, "TBD" or the like.
bool says_nothing(std::string_view text);

}  // namespace rl
