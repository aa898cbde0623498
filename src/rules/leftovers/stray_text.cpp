#include <algorithm>

#include "rules/leftovers/kinds.hpp"
#include "rules/words.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

constexpr std::size_t longest_remark = 240;  // bytes
constexpr std::size_t longest_quote = 72;

// With plain apostrophes and no commas, as the word lists are written.
std::string plain_remark(std::string_view text) {
  std::string plain(first_bytes(text, longest_remark));
  for (std::size_t at = plain.find("’"); at != std::string::npos; at = plain.find("’", at))
    plain.replace(at, 3, 1, '\'');
  std::erase(plain, ',');
  return plain;
}

// From `start` to the end of its sentence or line, or a few words.
TextSpan remark_at(std::string_view text, std::size_t start) {
  std::string_view rest = first_bytes(text.substr(start), longest_quote);
  const std::size_t end = std::min(rest.find(". "), rest.find('\n'));
  const bool is_cut = end == std::string_view::npos && start + rest.size() < text.size();
  rest = rest.substr(0, is_cut ? rest.rfind(' ') : end);
  return {start, start + rest.size()};
}

std::size_t start_of_words(std::string_view text) {
  const std::string_view words = bare(first_bytes(text, longest_remark));
  return words.empty() ? 0 : static_cast<std::size_t>(words.data() - text.data());
}

// "KeyError: 'price'"
std::size_t find_exception(std::string_view text) {
  for (const std::string_view suffix : {"Error: ", "Exception: "}) {
    for (std::size_t at = text.find(suffix); at != std::string_view::npos; at = text.find(suffix, at + 1)) {
      std::size_t start = at;
      while (start > 0 && is_letter(text[start - 1])) --start;
      if (start < at && is_upper(text[start])) return start;
    }
  }
  return std::string_view::npos;
}

// Text between two marks that hug it, as emphasis is written.
std::optional<TextSpan> find_emphasis(std::string_view text) {
  const std::size_t open = text.find("**");
  const std::size_t close = open == std::string_view::npos ? open : text.find("**", open + 3);
  if (close == std::string_view::npos || is_space(text[close - 1]) ||
      contains(" *", text.substr(open + 2, 1)))
    return std::nullopt;
  // "12x** and 15x**" are footnote marks.
  if (open > 0 && !is_space(text[open - 1]) && text[open - 1] != '(') return std::nullopt;
  return TextSpan{open, close + 2};
}

}  // namespace

std::optional<TextSpan> find_error(std::string_view text) {
  static const Phrases errors = listed("errors");
  static const Phrases failures = listed("failures");
  std::size_t start = std::min(errors.find(text), find_exception(text));
  if (text.starts_with("Error: ") && failures.found_in(first_bytes(text.substr(6), longest_remark)))
    start = 0;
  return start == std::string_view::npos ? std::nullopt : std::optional(remark_at(text, start));
}

std::optional<TextSpan> find_apology(std::string_view text) {
  static const Phrases apologies = listed("apologies");
  static const Phrases failures = listed("failures");
  static const Phrases work = listed("failed_work");
  const std::size_t start = start_of_words(text);
  const std::string remark = plain_remark(text.substr(start));
  const bool is_failure = apologies.opens(remark) && failures.found_in(remark) && work.found_in(remark);
  return is_failure ? std::optional(remark_at(text, start)) : std::nullopt;
}

std::optional<TextSpan> find_chat_opening(std::string_view text) {
  static const Phrases greetings = listed("greetings");
  static const Phrases interjections = listed("interjections");
  static const Phrases handovers = listed("handovers");
  static const Phrases handed_over = listed("handed_over");
  const std::size_t start = start_of_words(text);
  const std::string remark = plain_remark(text.substr(start));
  const std::size_t size = interjections.size_at(remark);
  const bool is_exclaimed =
      size > 0 && start + size < text.size() && contains(",!.", text.substr(start + size, 1));
  const bool hands_over = handovers.opens(remark) && handed_over.found_in(first_bytes(remark, 120));
  return greetings.opens(remark) || is_exclaimed || hands_over ? std::optional(remark_at(text, start))
                                                               : std::nullopt;
}

std::optional<TextSpan> find_sign_off(std::string_view text) {
  static const Phrases sign_offs = listed("sign_offs");
  const std::string_view end = last_bytes(text, longest_remark);
  if (!sign_offs.found_in(plain_remark(end))) return std::nullopt;
  const std::size_t found = sign_offs.find(end);
  const std::size_t stop =
      end.substr(0, found == std::string_view::npos ? end.size() - 1 : found).rfind(". ");
  return remark_at(text, text.size() - end.size() + (stop == std::string_view::npos ? 0 : stop + 2));
}

std::optional<TextSpan> find_markdown(std::string_view text) {
  if (const auto emphasis = find_emphasis(text)) return emphasis;
  for (const std::string_view mark : {"## ", "|---", "| ---", "|:--", "```", "](http"}) {
    std::size_t at = text.find(mark);
    if (at == std::string_view::npos) continue;
    const std::size_t end = at + trim(mark).size();
    while (at > 0 && text[at - 1] == '#') --at;
    return TextSpan{at, end};
  }
  return std::nullopt;
}

}  // namespace rl::rules
