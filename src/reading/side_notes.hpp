// Text beside a value that says which figure it is: a "Period" cell, a tile's small print, a note under a
// table.
#pragma once

#include "reading/evidence.hpp"

namespace rl {

// What the block says of a value next to it. A comment ("above the sector") or a further number says nothing.
Evidence read_side_note(const Lexer& lexer, const Document& document, BlockId note);

// The notes of the block's tile, the bullet under its list item, and the line under its table.
Evidence side_notes_of(const Lexer& lexer, const Document& document, BlockId id);

// Whether the block after the table is its note or caption.
bool is_note_under(const Document& document, const Table& table);

// Whether a footnote mark follows the number, so that part of its meaning is written elsewhere.
bool has_footnote(const Block& block, const Quantity& quantity);

}  // namespace rl
