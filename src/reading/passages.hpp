// The named parts of a report (sections and labelled fields), and the tables that a part holds.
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

// Past the last line of what the heading, label or item at `index` introduces.
std::size_t end_of_part(Lines lines, std::size_t index);

// Each table's rows, the header first.
std::vector<Lines> tables_in(Lines lines);

// The column whose header holds the name, or is exactly that.
std::optional<std::size_t> find_column(const Line& header, const Names& names);

// Nothing but a dash, "TBD" or the like.
bool says_nothing(std::string_view text);

}  // namespace rl
