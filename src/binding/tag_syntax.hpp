// Where a block's text has source tags.
#pragma once

#include <vector>

#include "binding/tags.hpp"

namespace rl {

// The options of the source-tags rule that say what a tag looks like.
struct TagSyntax {
  explicit TagSyntax(const Value& options);

  // As the options spell it; empty if `written` is no tag's name.
  std::string name_of(std::string_view written) const;

  std::vector<std::string> names;  // without brackets
  std::vector<std::string> patterns;
};

// In order and not overlapping; they cover no claims yet.
std::vector<SourceTag> tags_in(const Document& document, BlockId id, const TagSyntax& syntax);

}  // namespace rl
