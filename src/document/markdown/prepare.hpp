// One pass over Markdown before cmark-gfm sees it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/span.hpp"

namespace rl::markdown {

struct Prepared {
  // The source with single bytes overwritten where cmark would drop what the author meant as text, so its
  // offsets are the source's.
  std::string text;
  std::vector<SourceSpan> lines;         // from `start` on, without their line ends
  std::vector<std::string> link_labels;  // folded and sorted
};

// Throws Error for input past a limit, on which cmark would take minutes or gigabytes.
Prepared prepare(std::string_view source, std::size_t start, std::string_view name);

}  // namespace rl::markdown
