// A quick pass over the tags before parsing. It refuses what would take gumbo minutes, and sees how the
// file ends, which the parsed tree hides.
#pragma once

#include <string_view>
#include <vector>

#include "text/span.hpp"

namespace rl::html {

struct Scan {
  std::vector<std::string_view> style_sheets;
  std::vector<SourceSpan> omissions;  // what gumbo need not see; see abridged.hpp
  std::size_t content_end = 0;        // before </body>, or before what is left unfinished
  bool cut_off = false;
};

// Throws Error, naming `name`, past a limit.
Scan scan(std::string_view html, std::string_view name);

struct TagExtent {
  std::size_t end = std::string_view::npos;  // past its ">"; npos if it has none
  std::size_t attributes = 0;
};

// Whether the "<" at `start` opens a tag, a comment or a declaration.
bool opens_markup(std::string_view html, std::size_t start);

// The extent of that markup.
TagExtent measure_markup(std::string_view html, std::size_t start);

}  // namespace rl::html
