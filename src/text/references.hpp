// The character references that XML, HTML and Markdown share.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace rl {

struct Reference {
  char32_t code = 0;
  std::size_t size = 0;  // 0 if `text` does not open with one
};

// "&amp;", "&#36;".
Reference reference_at(std::string_view text);

std::string resolve_references(std::string_view text);

}  // namespace rl
