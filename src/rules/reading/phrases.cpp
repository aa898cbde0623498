#include "rules/reading/phrases.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_gap = 72;  // bytes

bool is_word_character(char32_t code) {
  if (code < 0x80) return is_alnum(static_cast<char>(code));
  const bool is_symbol = code < 0xC0 || code == U'×' || (code >= 0x2000 && code < 0x3040) ||
                         (code >= 0xFE00 && code < 0xFF10) || code >= 0xFFF0;
  return !is_symbol;
}

// "sell-off" and "buy-side" are words of their own.
bool continues_word(std::string_view text, std::size_t at) {
  if (at >= text.size()) return false;
  return is_alnum(text[at]) || (text[at] == '-' && at + 1 < text.size() && is_letter(text[at + 1]));
}

bool ends_sentence(std::string_view text, std::size_t at) {
  return text[at] == '\n' || (contains(".!?", text.substr(at, 1)) && text.substr(at + 1, 1) == " ");
}

void make_singular(std::string& key) {
  const std::string_view word = std::string_view(key).substr(key.rfind(' ') + 1);
  if (word.size() > 4 && word.ends_with("ies")) {
    key.replace(key.size() - 3, 3, "y");
  } else if (word.size() > 2 && word.ends_with('s') && !word.ends_with("ss")) {
    key.pop_back();
  }
}

std::string_view without_ornaments(std::string_view title) {
  while (!title.empty()) {
    const Character first = character_at(title, 0);
    const bool is_currency = first.code == U'$' || first.code == U'£' || first.code == U'¥' ||
                             (first.code >= 0x20A0 && first.code <= 0x20BF);
    if (is_word_character(first.code) || is_currency || first.code == U'%') break;
    title.remove_prefix(first.size);
  }
  return title;
}

// The size of the word that announces a number, as "Section " does.
std::size_t counter_word_size(std::string_view title) {
  for (const std::string_view word : {"section ", "part ", "chapter ", "step ", "question ", "제"}) {
    if (equals_ignoring_case(title.substr(0, word.size()), word)) return word.size();
  }
  return 0;
}

}  // namespace

Phrases::Phrases(const Value& list) {
  for (const std::string& text : list.texts()) {
    Phrase phrase;
    bool after_gap = false;
    const std::string lower = to_lower(text);
    for (const std::string_view word : split(lower, ' ')) {
      if (word == "*") after_gap = true;
      if (word == "*" || word.empty()) continue;
      phrase.push_back({{}, after_gap, phrase.empty() && text.starts_with(' ')});
      for (const std::string_view spelling : split(word, '|')) {
        if (!spelling.empty()) phrase.back().spellings.emplace_back(spelling);
      }
      after_gap = false;
    }
    if (!phrase.empty()) phrases_.push_back(std::move(phrase));
  }
}

std::optional<std::size_t> Phrases::end_of(const Phrase& phrase, std::size_t index, std::string_view text,
                                           std::size_t at) {
  const Word& word = phrase[index];
  for (const std::string& spelling : word.spellings) {
    if (text.substr(at, spelling.size()) != spelling) continue;
    std::size_t end = at + spelling.size();
    if (at > 0 && is_alnum(spelling.front()) && is_alnum(text[at - 1])) continue;
    if (word.starts_word && is_word_character(character_before(text, at).code)) continue;
    if (is_alnum(spelling.back()) && continues_word(text, end)) continue;
    if (index + 1 == phrase.size()) return end;
    const std::size_t last = std::min(text.size(), end + (phrase[index + 1].after_gap ? longest_gap : 2));
    for (; end < last && !ends_sentence(text, end); ++end) {
      if (const auto found = end_of(phrase, index + 1, text, end)) return found;
      if (!phrase[index + 1].after_gap && text[end] != ' ') break;
    }
  }
  return std::nullopt;
}

std::vector<TextSpan> Phrases::find_all(std::string_view text) const {
  const std::string lower = to_lower(text);
  std::vector<TextSpan> found;
  for (const Phrase& phrase : phrases_) {
    for (const std::string& first : phrase.front().spellings) {
      for (std::size_t at = lower.find(first); at != std::string::npos; at = lower.find(first, at + 1)) {
        if (const auto end = end_of(phrase, 0, lower, at)) found.push_back({at, *end});
      }
    }
  }
  std::ranges::sort(
      found, [](TextSpan a, TextSpan b) { return a.start != b.start ? a.start < b.start : a.end > b.end; });
  std::vector<TextSpan> apart;
  for (const TextSpan span : found) {
    if (apart.empty() || apart.back().end <= span.start) apart.push_back(span);
  }
  return apart;
}

std::string name_key(std::string_view text) {
  const std::string folded = fold(text);
  std::string key = " ";
  const auto end_word = [&] {
    if (key.back() == ' ') return;
    make_singular(key);
    key += ' ';
    if (key.ends_with(" and ")) key.resize(key.size() - 4);
  };
  char32_t previous = 0;  // the last word character
  for (std::size_t at = 0; at < folded.size();) {
    const Character next = character_at(folded, at);
    if (!is_word_character(next.code)) {
      end_word();
    } else {
      if (is_hangul(previous) != is_hangul(next.code)) end_word();
      if (is_hangul(previous) && is_hangul(next.code) && key.back() == ' ') key.pop_back();
      key.append(folded, at, next.size);
      previous = next.code;
    }
    at += next.size;
  }
  end_word();
  return key;
}

std::optional<TextSpan> find_name(std::string_view title_key, std::string_view key) {
  if (key.size() < 3) return std::nullopt;
  // Korean takes particles and forms compounds, so its names need no word boundary.
  const std::size_t open_start = is_ascii(key[1]) ? 0 : 1;
  const std::size_t open_end = is_ascii(key[key.size() - 2]) ? 0 : 1;
  const std::size_t at = title_key.find(key.substr(open_start, key.size() - open_start - open_end));
  if (at == std::string_view::npos) return std::nullopt;
  const std::size_t start = at + 1 - open_start;
  return TextSpan{start, start + key.size() - 2};
}

std::vector<std::string> name_keys(const Value& names) {
  std::vector<std::string> keys;
  for (const std::string& name : names.texts()) {
    for (const std::string_view synonym : split(name, '|')) keys.push_back(name_key(synonym));
  }
  return keys;
}

bool has_name(std::string_view title, const std::vector<std::string>& keys) {
  const std::string title_key = name_key(title);
  return std::ranges::any_of(keys,
                             [&](const std::string& key) { return find_name(title_key, key).has_value(); });
}

std::string_view without_numbering(std::string_view title) {
  const bool has_sign = contains(title.substr(0, title.size() - without_ornaments(title).size()), "§");
  title = without_ornaments(title);
  const std::size_t counter = counter_word_size(title);
  const std::size_t start = counter + (title.starts_with('Q') ? 1 : 0);
  std::size_t end = start;
  const auto digit_at = [&](std::size_t at) { return at < title.size() && is_digit(title[at]); };
  while (digit_at(end) || (end > start && title.substr(end, 1) == "." && digit_at(end + 1))) ++end;
  const std::string_view number = title.substr(start, end - start);
  if (number.empty()) end = std::min(title.find_first_not_of("IVX", start), title.size());
  if (end == start || number.substr(0, number.find('.')).size() > 2) return title;

  const std::string_view rest = title.substr(end);
  const bool is_closed = !rest.empty() && contains(".):]", rest.substr(0, 1));
  const bool is_set_off = start == counter && (rest.starts_with(" — ") || rest.starts_with(" – ") ||
                                               rest.starts_with(" - ") || rest.starts_with(" · "));
  const bool is_outline = (number.size() == 2 && number.front() == '0') ||
                          (contains(number, ".") && rest.size() > 1 && rest[0] == ' ' && !is_lower(rest[1]));
  const bool is_announced = (has_sign || counter > 0) && (rest.empty() || !is_letter(rest.front()));
  return is_closed || is_set_off || is_outline || is_announced ? without_ornaments(rest) : title;
}

}  // namespace rl
