// Places in a report's visible text, and the marks that its markup puts on them.
#pragma once

#include <cstdint>
#include <limits>

#include "text/span.hpp"

namespace rl {

using BlockId = std::size_t;
constexpr std::size_t no_index = std::numeric_limits<std::size_t>::max();

// A span of one block's text.
struct Place {
  BlockId block = 0;
  TextSpan span;
  bool operator==(const Place&) const = default;
};

// `element` is any other inline element. `soft_break` is the space that stands for a line end in a Markdown
// paragraph. `url` is an address shown as text, in which nothing is a word or a number. `quotation` is <q>,
// `math` is TeX or an equation, and `note_reference` is a footnote's mark, which may have no text.
enum class MarkKind : std::uint8_t {
  strong,
  emphasis,
  code,
  link,
  url,
  superscript,
  struck,
  quotation,
  math,
  note_reference,
  element,
  soft_break
};

struct Mark {
  MarkKind kind = MarkKind::element;
  TextSpan span;
};

}  // namespace rl
