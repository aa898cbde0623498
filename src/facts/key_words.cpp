#include "facts/key_words.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl {
namespace {

bool starts_word(std::string_view name, std::size_t at) {
  const char previous = name[at - 1];
  if (is_digit(name[at])) return is_lower(previous);
  if (!is_upper(name[at])) return false;
  const bool is_comparison = at >= 2 && previous == 'o' && name[at - 2] == name[at];  // "YoY"
  if (is_lower(previous)) return !is_comparison;
  return is_alnum(previous) && at + 1 < name.size() && is_lower(name[at + 1]);
}

}  // namespace

std::string split_camel_case(std::string_view name) {
  bool has_hump = false;
  for (std::size_t at = 1; at < name.size(); ++at) has_hump |= is_upper(name[at]) && starts_word(name, at);
  if (!has_hump || contains(name, " ")) return std::string(name);
  std::string words;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (at > 0 && starts_word(name, at)) words += '_';
    words += to_lower(name[at]);
  }
  return words;
}

const Metric* metric_named_in(std::string_view key) {
  std::string text = to_upper(key);
  std::ranges::replace(text, '_', ' ');
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == ' ' || (at > 0 && text[at - 1] != ' ')) continue;
    const TermMatch found = BuiltInVocabulary::lexicon().match(text, at, true);
    if (found.term == nullptr) continue;
    const auto firm = std::ranges::find(found.term->senses, false, &Sense::loose);
    if (firm != found.term->senses.end()) return firm->metric;
    at = found.end - 1;
  }
  return nullptr;
}

}  // namespace rl
