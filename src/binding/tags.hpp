// Source tags, and the numbers that each one covers.
#pragma once

#include <string>
#include <vector>

#include "binding/claim.hpp"

namespace rl {

struct SourceTag {
  Place place;                      // with its brackets
  std::string name;                 // canonical, without them
  std::vector<std::size_t> claims;  // the indices of those it covers
  bool simple = true;               // one name in brackets: no link, no remark and no match of a pattern
};

struct Tagging {
  std::vector<SourceTag> tags;  // in reading order
  std::vector<bool> tagged;     // one for each claim
};

// `options` are those of the source-tags rule.
Tagging find_tags(const Document& document, const Claims& claims, const Value& options);

// Whether `text` holds no more than may follow a closing tag: punctuation, a grade, "[corrected]".
bool is_trailing_filler(std::string_view text);

// Whether it has a grade ("Grade B", "B등급", or a lone capital set apart from its neighbours).
bool shows_grade(const Block& block);

}  // namespace rl
