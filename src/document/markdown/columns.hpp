// Tables whose columns are kept in line by spaces: pandoc's, and those drawn in text or in a code block.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "document/document.hpp"
#include "text/source.hpp"

namespace rl::markdown {

// Sets the leeway of the blocks in such tables, and moves their notes past the table's end.
void protect_columns(Document& document, std::string_view source, std::span<const SourceSpan> lines);

// The side of the padding that a change takes its room from. A number and the mark after it are two changes,
// and their edits overlap only if there is no room for both.
enum class PaddingEnd : std::uint8_t { left, right };

// Adds the edit that keeps the rest of the line in place after `edits`. False if there is no room.
bool keep_columns(std::string_view source, const Block& block, PaddingEnd end, std::vector<Edit>& edits);

}  // namespace rl::markdown
