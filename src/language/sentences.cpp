#include "language/sentences.hpp"

#include <unicode/ubrk.h>
#include <unicode/utext.h>

#include <algorithm>
#include <cstdint>
#include <memory>

#include "data/embedded.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_word = 24;
constexpr std::size_t longest_tag = 80;

char at(std::string_view text, std::size_t offset) { return offset < text.size() ? text[offset] : '\0'; }

std::size_t skip_spaces(std::string_view text, std::size_t offset) {
  while (is_space(at(text, offset))) ++offset;
  return offset;
}

bool is_listed(std::string_view list, std::string_view word) {
  static const Value& lists = embedded_value("language/abbreviations.toml");
  return std::ranges::any_of(lists[list].items(),
                             [&](const Value& item) { return equals_ignoring_case(item.text(), word); });
}

// The letters, digits and inner full stops that end at `end`.
std::string_view word_before(std::string_view line, std::size_t end) {
  std::size_t start = end;
  while (start > 0 && end - start < longest_word && (is_alnum(line[start - 1]) || line[start - 1] == '.')) {
    --start;
  }
  return line.substr(start, end - start);
}

bool is_dotted(std::string_view word) {
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (i % 2 == 0 ? !is_letter(word[i]) : word[i] != '.') return false;
  }
  return word.size() >= 3;
}

bool is_whole_number(std::string_view word) { return !word.empty() && std::ranges::all_of(word, is_digit); }

// "2026. 3. 28.", as Korean dates are written.
bool is_inside_date(std::string_view line, std::size_t stop, std::string_view word, std::string_view rest) {
  if (word.size() == 4 && is_whole_number(word)) {
    const std::size_t digits = is_digit(at(rest, 1)) ? 2 : 1;
    return is_digit(at(rest, 0)) && at(rest, digits) == '.' && !is_digit(at(rest, digits + 1));
  }
  for (int part = 0; part < 2 && word.size() <= 2 && is_whole_number(word); ++part) {
    if (!line.substr(0, stop - word.size()).ends_with(". ")) return false;
    stop -= word.size() + 2;
    word = word_before(line, stop);
  }
  return word.size() == 4 && is_whole_number(word);
}

// Whether the full stop at `stop` belongs to an abbreviation, a date or the line's own numbering.
bool is_inner_stop(std::string_view line, std::size_t stop) {
  const std::string_view word = word_before(line, stop);
  const std::string_view rest = line.substr(skip_spaces(line, stop + 1));
  if (word.empty()) return false;
  if (word.size() == stop && word.size() <= 2 && (word.size() == 1 || is_digit(word.back()))) return true;
  if (is_digit(word.back())) return is_inside_date(line, stop, word, rest);
  if (is_dotted(word) || is_listed("always", word)) return true;
  const bool grade = word.size() == 1 && is_upper(word[0]);
  return !grade && (is_digit(at(rest, 0)) || is_lower(at(rest, 0)) || at(rest, 0) == '$') &&
         is_listed("sometimes", word);
}

// ICU joins "5%. 2025 was" and "fell. iPhone" because the next letter is in lower case.
bool opens_sentence(std::string_view rest) {
  const char first = at(rest, 0);
  if (is_lower(first)) return is_upper(at(rest, 1));
  return first != '\0' && !contains("(,;:.)", {&first, 1});
}

// Past the tags that follow `offset`, or `offset` itself.
std::size_t skip_tags(std::string_view line, std::size_t offset) {
  std::size_t end = offset;
  while (true) {
    const std::size_t open = skip_spaces(line, end);
    const std::size_t size = at(line, open) == '[' ? line.substr(open, longest_tag).find(']') : line.npos;
    if (size == std::string_view::npos) break;
    end = open + size + 1;
  }
  return end > offset && at(line, end) == '.' ? end + 1 : end;
}

std::vector<std::size_t> unicode_breaks(std::string_view line) {
  UErrorCode status = U_ZERO_ERROR;
  thread_local const std::unique_ptr<UBreakIterator, void (*)(UBreakIterator*)> iterator(
      ubrk_open(UBRK_SENTENCE, "", nullptr, 0, &status), ubrk_close);
  std::vector<std::size_t> breaks;
  if (!iterator) return breaks;
  status = U_ZERO_ERROR;
  UText text = UTEXT_INITIALIZER;
  utext_openUTF8(&text, line.data(), static_cast<std::int64_t>(line.size()), &status);
  ubrk_setUText(iterator.get(), &text, &status);
  while (U_SUCCESS(status)) {
    const std::int32_t next = ubrk_next(iterator.get());
    if (next == UBRK_DONE) break;
    breaks.push_back(static_cast<std::size_t>(next));
  }
  utext_close(&text);
  return breaks;
}

struct Stops {
  std::vector<std::size_t> plain;  // just past each full stop that plainly ends a sentence
  bool doubtful = false;           // ICU must judge the other terminators
};

Stops find_stops(std::string_view line) {
  Stops stops;
  for (std::size_t i = 0; i + 1 < line.size(); ++i) {
    const char c = line[i];
    if (c == '.' && (line[i + 1] == ' ' || line[i + 1] == '[')) {
      if (opens_sentence(line.substr(skip_spaces(line, i + 1))) && !is_inner_stop(line, i)) {
        stops.plain.push_back(i + 1);
      }
    } else if (c == '.') {
      stops.doubtful |= !is_digit(line[i + 1]) && !is_lower(line[i + 1]);
    } else if (c == '?' || c == '!') {
      stops.doubtful = true;
    } else if (c == '\xE3' || c == '\xEF') {
      const std::string_view wide = line.substr(i, 3);
      stops.doubtful |= wide == "。" || wide == "！" || wide == "？";
    }
  }
  return stops;
}

// Where the sentence before one of ICU's breaks really ends; 0 if it does not end there.
std::size_t confirmed_end(std::string_view line, std::size_t end) {
  while (end > 0 && (is_space(line[end - 1]) || line[end - 1] == '[' || line[end - 1] == '(')) --end;
  if (end == 0) return 0;
  const bool spaced = end == line.size() || is_space(line[end]) || line[end] == '[';
  // A terminator inside a word: an address, "123456.KS".
  if (!spaced && is_ascii(line[end - 1]) && is_ascii(line[end])) return 0;
  if (line[end - 1] == '.') return is_inner_stop(line, end - 1) ? 0 : end;
  return end >= 2 && line[end - 2] == '.' && is_inner_stop(line, end - 2) ? 0 : end;
}

void split_line(std::string_view text, std::string_view line, std::vector<TextSpan>& sentences) {
  Stops stops = find_stops(line);
  std::vector<std::size_t>& ends = stops.plain;
  if (stops.doubtful) {
    for (const std::size_t end : unicode_breaks(line)) ends.push_back(confirmed_end(line, end));
    std::ranges::sort(ends);
  }
  std::size_t start = 0;
  const auto close = [&](std::size_t end) {
    const std::string_view sentence = trim(line.substr(start, end - start));
    const auto offset = static_cast<std::size_t>(sentence.data() - text.data());
    if (!sentence.empty()) sentences.push_back({offset, offset + sentence.size()});
    start = end;
  };
  for (const std::size_t end : ends) {
    if (end <= start) continue;
    // A full stop inside a tag, as in "[Filing. 10-K]", ends nothing.
    const std::size_t from = std::max(start, end - std::min(end, longest_tag));
    const std::string_view before = line.substr(from, end - from);
    const std::size_t bracket = before.rfind('[');
    const std::string_view after = line.substr(end, longest_tag);
    const bool in_tag = bracket != std::string_view::npos && !contains(before.substr(bracket), "]") &&
                        at(after, after.find_first_of("[]")) == ']';
    if (!in_tag) close(skip_tags(line, end));
  }
  close(line.size());
}

}  // namespace

std::vector<TextSpan> split_sentences(std::string_view text) {
  std::vector<TextSpan> sentences;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    split_line(text, trim(text.substr(start, end - start)), sentences);
    start = end + 1;
  }
  return sentences;
}

}  // namespace rl
