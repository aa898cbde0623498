// Plain text as HTML.
#pragma once

#include <string>
#include <string_view>

#include "text/source.hpp"

namespace rl {

// Safe between tags and in a double-quoted attribute.
std::string escape_html(std::string_view text);

// The same, with a character reference for whatever the file's encoding lacks.
std::string escape_html(std::string_view text, const Source& source);

}  // namespace rl
