// RE2 patterns, each compiled once and on first use.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/span.hpp"

namespace rl {

// What RE2 objects to; empty for a valid pattern.
std::string pattern_fault(const std::string& pattern);

// The first match that starts at or after `from`.
std::optional<TextSpan> find_match(const std::string& pattern, std::string_view text, std::size_t from = 0);
std::vector<TextSpan> find_matches(const std::string& pattern, std::string_view text);
// The first group of the first match, or all of the match if the pattern has no group.
std::optional<TextSpan> find_group(const std::string& pattern, std::string_view text);
bool has_match(const std::string& pattern, std::string_view text);

}  // namespace rl
