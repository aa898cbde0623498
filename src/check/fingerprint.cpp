#include "check/fingerprint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "text/strings.hpp"

namespace rl {
namespace {

// Numbers, tags and marks are left out, since mending a neighbour changes those.
std::vector<std::string> lasting_words(std::string_view text) {
  std::vector<std::string> words;
  bool in_brackets = false;
  for (const std::string_view word : split(text, ' ')) {
    in_brackets = in_brackets || word.starts_with('[');
    if (!in_brackets && !word.empty() && std::ranges::none_of(word, is_digit)) words.emplace_back(word);
    in_brackets = in_brackets && !contains(word, "]");
  }
  return words;
}

std::string lead_in(std::string_view before) {
  constexpr std::size_t most_words = 3;
  if (const std::size_t stop = before.rfind(". "); stop != std::string_view::npos)
    before.remove_prefix(stop + 2);
  const std::vector<std::string> words = lasting_words(before);
  return join(std::span(words).last(std::min(words.size(), most_words)), " ");
}

// FNV-1a, which unlike std::hash is the same on every system. Baselines store it, so it must not change.
std::string hash_of(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3U;
  return fmt::format("{:016x}", hash);
}

}  // namespace

std::string fingerprint_of(const LocatedFinding& finding) {
  const std::string subject =
      finding.metric.empty() ? join(lasting_words(finding.message), " ") : finding.metric;
  const Excerpt excerpt = finding.excerpt.value_or(Excerpt());
  return hash_of(fmt::format("{}\n{}\n{}\n{}", finding.rule, subject, lead_in(excerpt.before), excerpt.text));
}

std::string fingerprint_of(const Finding& finding, const Document& document) {
  LocatedFinding located{.rule = finding.rule, .message = finding.message, .metric = finding.metric};
  if (finding.place) located.excerpt = excerpt_of(document, *finding.place);
  return fingerprint_of(located);
}

}  // namespace rl
