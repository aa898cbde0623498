// Changes and flags as edits to an HTML file.
//
// A flag has inline colours that show on light and dark pages with no style sheet. Where the gate corrects a
// styled page, the mark is a small <span>, which in a cell or tile has no width, so that nothing moves. A
// flagged cell or tile gets such a sign too, since the flag can only follow the whole table or row of tiles.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "document/formats.hpp"

namespace rl {

std::optional<std::vector<Edit>> write_html_change(const ParsedReport& report, const Change& change,
                                                   const WriteOptions& options);
std::vector<Edit> write_html_flags(const ParsedReport& report, std::span<const Flag> flags,
                                   const WriteOptions& options);

}  // namespace rl
