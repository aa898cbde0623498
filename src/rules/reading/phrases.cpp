#include "rules/reading/phrases.hpp"

#include <algorithm>
#include <utility>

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

// Takes the first part off `text`, and the separator after it.
std::string_view take_part(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

std::size_t byte_of(char c) { return static_cast<unsigned char>(c); }
std::uint64_t bit_of(char c) { return std::uint64_t{1} << (byte_of(c) % 64); }

}  // namespace

Phrases::Phrases(const Value& list) {
  if (list.is_string()) add(list.text());
  for (const Value& phrase : list.items()) add(phrase.text());
}

void Phrases::add(std::string_view phrase) {
  const std::size_t first = words_.size();
  const std::size_t start = words_text_.size();
  words_text_ += to_lower(phrase);
  bool after_gap = false;
  for (std::string_view rest = std::string_view(words_text_).substr(start); !rest.empty();) {
    const std::size_t at = words_text_.size() - rest.size();
    const std::string_view word = take_part(rest, ' ');
    if (word == "*") after_gap = true;
    if (word == "*" || word.empty()) continue;
    const bool starts_word = words_.size() == first && phrase.starts_with(' ');
    words_.push_back({{at, at + word.size()}, std::exchange(after_gap, false), starts_word});
  }
  if (words_.size() == first) return;
  words_.back().is_last = true;
  for (std::string_view rest = words_[first].spellings.of(words_text_); !rest.empty();) {
    const std::string_view spelling = take_part(rest, '|');
    if (spelling.empty()) continue;
    const char second = spelling.size() > 1 ? spelling[1] : '\0';
    openings_.push_back({spelling[0], second, first});
    second_bytes_[byte_of(spelling[0])] |= second == '\0' ? ~std::uint64_t{0} : bit_of(second);
  }
}

std::optional<std::size_t> Phrases::end_of(std::size_t index, std::string_view text, std::size_t at) const {
  const Word& word = words_[index];
  for (std::string_view rest = word.spellings.of(words_text_); !rest.empty();) {
    const std::string_view spelling = take_part(rest, '|');
    if (spelling.empty() || !equals_ignoring_case(text.substr(at, spelling.size()), spelling)) continue;
    std::size_t end = at + spelling.size();
    if (at > 0 && is_alnum(spelling.front()) && is_alnum(text[at - 1])) continue;
    if (word.starts_word && is_word_character(character_before(text, at).code)) continue;
    if (is_alnum(spelling.back()) && continues_word(text, end)) continue;
    if (word.is_last) return end;
    const bool gap = words_[index + 1].after_gap;
    const std::size_t last = std::min(text.size(), end + (gap ? longest_gap : 2));
    for (; end < last && !ends_sentence(text, end); ++end) {
      if (const auto found = end_of(index + 1, text, end)) return found;
      if (!gap && text[end] != ' ') break;
    }
  }
  return std::nullopt;
}

std::optional<std::size_t> Phrases::longest_at(std::string_view text, std::size_t at) const {
  const char first = to_lower(text[at]);
  const char second = at + 1 < text.size() ? to_lower(text[at + 1]) : '\0';
  if ((second_bytes_[byte_of(first)] & bit_of(second)) == 0) return std::nullopt;
  std::optional<std::size_t> longest;
  for (const Opening& opening : openings_) {
    if (opening.first != first || (opening.second != second && opening.second != '\0')) continue;
    longest = std::max(longest, end_of(opening.word, text, at));
  }
  return longest;
}

std::vector<TextSpan> Phrases::find_all(std::string_view text) const {
  std::vector<TextSpan> found;
  for (std::size_t at = 0; at < text.size();) {
    if (const auto end = longest_at(text, at)) {
      found.push_back({std::exchange(at, *end), *end});
    } else if (is_alnum(text[at++])) {
      while (at < text.size() && is_alnum(text[at])) ++at;  // nothing starts inside an English word
    }
  }
  return found;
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
      for (std::size_t i = 0; i < next.size; ++i) key += folded[at + i];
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
