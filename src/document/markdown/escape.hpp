// Plain text as Markdown, escaped only where it would otherwise be markup.
#pragma once

#include <string>
#include <string_view>

#include "document/document.hpp"
#include "text/source.hpp"

namespace rl::markdown {

// The source on either side of the new text.
struct Neighbours {
  char before = ' ';
  char after = ' ';
  bool opens_line = false;
  bool in_cell = false;
};

// On one line, with a character reference for whatever the file's encoding lacks.
std::string escape_text(std::string_view text, const Source& source, const Document& document,
                        const Neighbours& neighbours = {});

}  // namespace rl::markdown
