// Finds our flags in a Word file, also after Word or LibreOffice has saved it again.
#pragma once

#include <string>
#include <vector>

#include "text/source.hpp"

namespace rl::docx {

// In a comments part that we created, and the id of the relationship that we gave it.
constexpr std::string_view created_mark = "<!-- reportlint -->";
constexpr std::string_view created_link = "rIdReportlintComments";

struct OwnFlag {
  SourceSpan span;  // the paragraph, the bookmarked runs, or a comment's anchor
  std::string text;
};

struct OwnFlags {
  std::vector<OwnFlag> flags;     // in order
  std::vector<SourceSpan> spans;  // all that they added, in order

  bool cover(std::size_t offset) const;
};

OwnFlags find_own_flags(const Source& source);

}  // namespace rl::docx
