#include "text/pattern.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "text/strings.hpp"

namespace rl {
namespace {

const RE2& compiled(const std::string& pattern) {
  static std::mutex mutex;
  static std::map<std::string, RE2> patterns;
  const std::lock_guard lock(mutex);
  return patterns.try_emplace(pattern, pattern, RE2::Quiet).first->second;
}

}  // namespace

std::string pattern_fault(const std::string& pattern) { return compiled(pattern).error(); }

std::optional<TextSpan> find_match(const std::string& pattern, std::string_view text, std::size_t from) {
  re2::StringPiece match;
  if (from > text.size() ||
      !compiled(pattern).Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED, &match, 1)) {
    return std::nullopt;
  }
  const auto start = static_cast<std::size_t>(match.data() - text.data());
  return TextSpan{start, start + match.size()};
}

std::vector<TextSpan> find_matches(const std::string& pattern, std::string_view text) {
  std::vector<TextSpan> matches;
  std::size_t from = 0;
  while (const auto match = find_match(pattern, text, from)) {
    if (!match->empty()) matches.push_back(*match);
    from = match->end + (match->empty() ? std::max<std::size_t>(1, character_at(text, match->end).size) : 0);
  }
  return matches;
}

std::optional<TextSpan> find_group(const std::string& pattern, std::string_view text) {
  const RE2& expression = compiled(pattern);
  if (expression.NumberOfCapturingGroups() < 1) return find_match(pattern, text);
  re2::StringPiece group;
  if (!RE2::PartialMatch({text.data(), text.size()}, expression, &group) || group.data() == nullptr)
    return std::nullopt;
  const auto start = static_cast<std::size_t>(group.data() - text.data());
  return TextSpan{start, start + group.size()};
}

bool has_match(const std::string& pattern, std::string_view text) {
  return compiled(pattern).Match({text.data(), text.size()}, 0, text.size(), RE2::UNANCHORED, nullptr, 0);
}

}  // namespace rl
