// Changes and flags as edits to a Word file's XML.
//
// A hidden bookmark marks a shaded flag, and its author a comment. Revisions and comments carry no date, so
// the same input gives the same file. A text box's copy for older programs is corrected with it. A plain-text
// content control can hold no comment, so its comment goes on a paragraph next to it. No change is made to a
// non-breaking hyphen or a Symbol-font character.
#pragma once

#include "document/formats.hpp"

namespace rl {

std::optional<std::vector<Edit>> write_docx_change(const ParsedReport& report, const Change& change,
                                                   const WriteOptions& options);

// Shaded paragraphs, or comments with WriteOptions::track_changes.
std::vector<Edit> write_docx_flags(const ParsedReport& report, std::span<const Flag> flags,
                                   const WriteOptions& options);

std::vector<Edit> remove_docx_flags(const ParsedReport& report);

// A line for each paragraph, table row and flag.
std::string visible_docx_text(const ParsedReport& report);

}  // namespace rl
