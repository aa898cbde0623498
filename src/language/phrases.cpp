#include "language/phrases.hpp"

#include <algorithm>
#include <utility>

#include "data/embedded.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_gap = 72;  // bytes

// Bytes that no text holds stand in the trie for the joints of a phrase.
constexpr std::string_view word_break = "\xFD";
constexpr std::string_view gap = "\xFE";
constexpr std::string_view word_start = "\xFF";

bool is_word_character(char32_t code) {
  if (code < 0x80) return is_alnum(static_cast<char>(code));
  const bool is_symbol = code < 0xC0 || code == U'×' || (code >= 0x2000 && code < 0x3040) ||
                         (code >= 0xFE00 && code < 0xFF10) || code >= 0xFFF0;
  return !is_symbol;
}

// Where hyphens join, "sell-off" and "buy-side" are words of their own.
bool cuts_word(std::string_view text, std::size_t at, bool hyphens_join) {
  if (at == 0 || at >= text.size() || !is_alnum(text[at - 1])) return false;
  return is_alnum(text[at]) ||
         (hyphens_join && text[at] == '-' && at + 1 < text.size() && is_letter(text[at + 1]));
}

// A letter has the same five low bits in either case.
unsigned low_bits(char byte) { return static_cast<unsigned char>(byte) & 31U; }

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
    if (is_word_character(first.code) || is_currency_sign(first.code) || first.code == U'%') break;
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
  if (list.is_string()) add(list.text());
  for (const Value& phrase : list.items()) add(phrase.text());
}

Phrases Phrases::literal(std::string_view list) {
  Phrases phrases;
  phrases.hyphens_join_ = false;
  for (const std::string_view phrase : split(list, ',')) {
    if (trim(phrase).empty()) continue;
    phrases.note_opening(trim(phrase));
    phrases.trie_.set_value(phrases.trie_.add(PhraseTrie::root, to_lower(trim(phrase))), 1);
  }
  return phrases;
}

void Phrases::add(std::string_view phrase) {
  constexpr std::size_t most_spellings = 4096;
  const std::string words = to_lower(phrase);
  std::vector<PhraseTrie::Node> ends = {PhraseTrie::root};
  std::string_view joint = phrase.starts_with(' ') ? word_start : "";
  for (const std::string_view word : split(words, ' ')) {
    if (word == "*" && ends.front() != PhraseTrie::root) joint = gap;
    if (word == "*" || word.find_first_not_of('|') == std::string_view::npos) continue;
    std::vector<PhraseTrie::Node> longer;
    for (const std::string_view spelling : split(word, '|')) {
      if (spelling.empty()) continue;
      if (ends.front() == PhraseTrie::root) note_opening(spelling);
      for (const PhraseTrie::Node end : ends) {
        if (longer.size() < most_spellings) longer.push_back(trie_.add(trie_.add(end, joint), spelling));
      }
    }
    ends = std::move(longer);
    joint = word_break;
  }
  for (const PhraseTrie::Node end : ends) trie_.set_value(end, end == PhraseTrie::root ? 0 : 1);
}

void Phrases::note_opening(std::string_view word) {
  openings_[low_bits(word[0])] |= word.size() == 1 ? ~0U : 1U << low_bits(word[1]);
}

inline bool Phrases::may_open(std::string_view text, std::size_t at) const {
  const unsigned second = at + 1 < text.size() ? low_bits(text[at + 1]) : 0;
  return (openings_[low_bits(text[at])] >> second & 1U) != 0;
}

// Where the longest phrase ends that goes on from `node`; 0 if none does.
std::size_t Phrases::end_of(PhraseTrie::Node node, std::string_view text, std::size_t at) const {
  std::size_t longest = 0;
  while (at < text.size() && (node = trie_.next(node, to_lower(text[at++]))) != PhraseTrie::nowhere) {
    if (cuts_word(text, at, hyphens_join_)) continue;
    if (trie_.value(node) != 0) longest = std::max(longest, at);
    longest = std::max({longest, end_after_break(trie_.next(node, word_break.front()), text, at, false),
                        end_after_break(trie_.next(node, gap.front()), text, at, true)});
  }
  return longest;
}

std::size_t Phrases::end_after_break(PhraseTrie::Node node, std::string_view text, std::size_t at,
                                     bool is_gap) const {
  const std::size_t last =
      node == PhraseTrie::nowhere ? 0 : std::min(text.size(), at + (is_gap ? longest_gap : 2));
  for (; at < last && !ends_sentence(text, at); ++at) {
    if (const std::size_t end = cuts_word(text, at, false) ? 0 : end_of(node, text, at)) return end;
    if (!is_gap && text[at] != ' ') break;
  }
  return 0;
}

std::size_t Phrases::size_at(std::string_view text, std::size_t at) const {
  if (at >= text.size() || !may_open(text, at) || cuts_word(text, at, false)) return 0;
  std::size_t end = end_of(PhraseTrie::root, text, at);
  const PhraseTrie::Node anchored = trie_.next(PhraseTrie::root, word_start.front());
  if (anchored != PhraseTrie::nowhere && !is_word_character(character_before(text, at).code))
    end = std::max(end, end_of(anchored, text, at));
  return end == 0 ? 0 : end - at;
}

std::size_t Phrases::size_at_end(std::string_view text) const {
  for (std::size_t at = find(text); at != std::string_view::npos; at = find(text, at + 1)) {
    if (at + size_at(text, at) == text.size()) return text.size() - at;
  }
  return 0;
}

std::size_t Phrases::find(std::string_view text, std::size_t from) const {
  for (std::size_t at = from; at < text.size(); ++at) {
    if (may_open(text, at) && !is_continuation_byte(text[at]) && size_at(text, at) > 0) return at;
  }
  return std::string_view::npos;
}

std::vector<TextSpan> Phrases::find_all(std::string_view text) const {
  std::vector<TextSpan> found;
  for (std::size_t at = find(text); at != std::string_view::npos; at = find(text, found.back().end))
    found.push_back({at, at + size_at(text, at)});
  return found;
}

const Phrases& blanks() {
  static const Phrases phrases =
      Phrases::literal(embedded_value("language/vocabulary/words.toml")["blanks"].text());
  return phrases;
}

std::string_view bare(std::string_view text) {
  while (!text.empty() && !is_word_character(character_at(text, 0).code))
    text.remove_prefix(character_at(text, 0).size);
  while (!text.empty() && !is_word_character(character_before(text, text.size()).code))
    text.remove_suffix(character_before(text, text.size()).size);
  return text;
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
