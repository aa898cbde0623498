#include "rules/self/word_list.hpp"

#include <algorithm>

#include "data/embedded.hpp"
#include "text/strings.hpp"

namespace rl::self {
namespace {

bool is_word_character(char32_t code) {
  return code < 0x80 ? is_alnum(static_cast<char>(code)) : is_hangul(code);
}

bool stands_at(std::string_view text, std::size_t at, std::string_view phrase) {
  if (!equals_ignoring_case(text.substr(at, phrase.size()), phrase)) return false;
  const std::size_t end = at + phrase.size();
  if (is_alnum(phrase.front()) && at > 0 && is_alnum(text[at - 1])) return false;
  return !is_alnum(phrase.back()) || end == text.size() || !is_alnum(text[end]);
}

unsigned char first_byte(const std::string& phrase) { return static_cast<unsigned char>(phrase.front()); }

}  // namespace

WordList::WordList(std::string_view key) {
  for (const std::string_view phrase : split(embedded_value("rules/self/words.toml")[key].text(), ',')) {
    if (!trim(phrase).empty()) phrases_.push_back(to_lower(trim(phrase)));
  }
  std::ranges::sort(phrases_);
  for (const std::string& phrase : phrases_)
    second_bytes_[first_byte(phrase)] |= phrase.size() > 1 ? bit_of(phrase[1]) : ~0U;
}

std::size_t WordList::size_at(std::string_view text, std::size_t at) const {
  if (at >= text.size() || !may_start_at(text, at)) return 0;
  const auto first = static_cast<unsigned char>(to_lower(text[at]));
  std::size_t size = 0;
  for (const std::string& phrase : std::ranges::equal_range(phrases_, first, {}, first_byte)) {
    if (phrase.size() > size && stands_at(text, at, phrase)) size = phrase.size();
  }
  return size;
}

std::size_t WordList::size_at_end(std::string_view text) const {
  std::size_t size = 0;
  for (const std::string& phrase : phrases_) {
    const bool fits = phrase.size() > size && phrase.size() <= text.size();
    if (fits && stands_at(text, text.size() - phrase.size(), phrase)) size = phrase.size();
  }
  return size;
}

std::size_t WordList::find(std::string_view text) const {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!may_start_at(text, at)) continue;
    const bool is_inside =
        is_continuation_byte(text[at]) || (at > 0 && is_alnum(text[at]) && is_alnum(text[at - 1]));
    if (!is_inside && text[at] != ' ' && size_at(text, at) > 0) return at;
  }
  return std::string_view::npos;
}

std::string_view bare(std::string_view text) {
  while (!text.empty() && !is_word_character(character_at(text, 0).code)) {
    text.remove_prefix(character_at(text, 0).size);
  }
  while (!text.empty() && !is_word_character(character_before(text, text.size()).code)) {
    text.remove_suffix(character_before(text, text.size()).size);
  }
  return text;
}

std::string_view first_bytes(std::string_view text, std::size_t size) {
  while (size > 0 && size < text.size() && is_continuation_byte(text[size])) --size;
  return text.substr(0, size);
}

std::string_view last_bytes(std::string_view text, std::size_t size) {
  std::size_t start = text.size() - std::min(size, text.size());
  while (start < text.size() && is_continuation_byte(text[start])) ++start;
  return text.substr(start);
}

}  // namespace rl::self
