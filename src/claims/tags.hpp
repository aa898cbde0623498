// Source tags, and the numbers that each one covers.
#pragma once

#include <string>
#include <vector>

#include "claims/claim.hpp"

namespace rl {

struct SourceTag {
  Place place;                      // with its brackets
  std::string name;                 // canonical, without them
  std::vector<std::size_t> claims;  // the indices of those it covers
};

struct Tagging {
  std::vector<SourceTag> tags;  // in reading order
  std::vector<bool> tagged;     // one for each claim
};

// `options` are those of the source-tags rule.
Tagging find_tags(const Document& document, const Claims& claims, const Value& options);

}  // namespace rl
