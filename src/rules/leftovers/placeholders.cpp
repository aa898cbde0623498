#include <algorithm>

#include "rules/leftovers/kinds.hpp"
#include "rules/words.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

constexpr std::size_t longest_placeholder = 60;
constexpr std::size_t shortest_non_value = 3;

// "date", "Company Name", "Insert price here"
bool names_a_field(std::string_view inside) {
  static const Phrases fields = listed("fields");
  static const Phrases adjectives = listed("field_adjectives");
  static const Phrases requests = listed("field_requests");
  static const Phrases requests_after = listed("field_requests_after");
  if (requests.opens(inside) ||
      (requests_after.closes(inside) && fields.found_in(inside) && !contains(inside, "_")))
    return true;
  const std::size_t joint = inside.find_last_of(" _");
  if (!fields.is(joint == std::string_view::npos ? inside : inside.substr(joint + 1))) return false;
  std::string words(inside);
  std::ranges::replace(words, '_', ' ');
  return std::ranges::all_of(split(words, ' '),
                             [](std::string_view word) { return fields.is(word) || adjectives.is(word); });
}

// "ticker", "data.price", "price:.2f"
bool is_variable(std::string_view inside) {
  inside = inside.substr(0, inside.find_first_of(":|"));
  if (inside.size() < 2 || !is_letter(inside.front())) return false;
  return std::ranges::all_of(trim(inside), [](char c) { return is_alnum(c) || c == '_' || c == '.'; });
}

bool is_constant_name(std::string_view inside) {
  return contains(inside, "_") && is_upper(inside.front()) &&
         std::ranges::all_of(inside, [](char c) { return is_upper(c) || is_digit(c) || c == '_'; });
}

// "[Company]" is a source tag, "[Revenue]" a label, and "[date](…)" a link.
bool fills_square_brackets(std::string_view text, TextSpan span, std::string_view inside) {
  static const Phrases tags = listed("tag_like_fields");
  const std::string_view after = text.substr(span.end);
  if (after.starts_with('(') || after.starts_with('[') || tags.is(inside)) return false;
  return names_a_field(inside);
}

std::optional<TextSpan> bracketed_placeholder(std::string_view text, std::size_t at) {
  const char open = text[at];
  const std::size_t depth = text.substr(at, 2) == "{{" ? 2 : 1;
  const std::string_view close =
      open == '{' ? std::string_view("}}").substr(0, depth) : (open == '<' ? ">" : "]");
  const std::size_t size = text.substr(at, longest_placeholder).find(close);
  if (size == std::string_view::npos || size <= depth) return std::nullopt;
  const TextSpan span{at, at + size + depth};
  const std::string_view inside = trim(text.substr(at + depth, size - depth));
  if (inside.empty()) return std::nullopt;
  bool is_placeholder = false;
  if (open == '{') {
    // In TeX, braces follow a command, a subscript or other braces.
    const bool is_tex = at > 0 && (is_letter(text[at - 1]) || contains("_^}", text.substr(at - 1, 1)));
    is_placeholder = !is_tex && (is_variable(inside) || names_a_field(inside));
  } else if (open == '<') {
    is_placeholder = inside.size() == size - 1 && (names_a_field(inside) || is_constant_name(inside));
  } else {
    is_placeholder = fills_square_brackets(text, span, inside);
  }
  return is_placeholder ? std::optional(span) : std::nullopt;
}

// "$XX.XX", "X.X%"
std::optional<TextSpan> masked_number(std::string_view text, std::size_t at) {
  std::size_t end =
      std::min(text.substr(0, at + longest_placeholder).find_first_not_of("X.,", at), text.size());
  while (text[end - 1] != 'X') --end;
  const bool is_money = at > 0 && text[at - 1] == '$';
  const std::string_view after = text.substr(end);
  const bool has_unit = after.starts_with('%') || after.starts_with("원") || after.starts_with("억");
  const bool is_ticker =
      is_money &&
      (end - at < 2 || (!after.empty() && is_alnum(after.front()) && !contains("BM", after.substr(0, 1))));
  if (end - at < 2 || is_ticker || (!is_money && !has_unit)) return std::nullopt;
  return TextSpan{at - (is_money ? 1 : 0), end + (after.starts_with('%') ? 1 : 0)};
}

// Word's "«FirstName»". One plain word in these marks may be a quotation.
std::optional<TextSpan> merge_field(std::string_view text, std::size_t at) {
  constexpr std::string_view open = "«";
  constexpr std::string_view close = "»";
  const std::size_t size = text.substr(at, longest_placeholder).find(close);
  if (size == std::string_view::npos) return std::nullopt;
  const std::string_view inside = text.substr(at + open.size(), size - open.size());
  const bool is_compound = contains(inside, "_") || std::ranges::adjacent_find(inside, [](char a, char b) {
                                                      return is_lower(a) && is_upper(b);
                                                    }) != inside.end();
  const bool is_field = is_variable(inside) && (is_compound || names_a_field(inside));
  return is_field ? std::optional(TextSpan{at, at + size + close.size()}) : std::nullopt;
}

bool is_opening_bracket(char c) { return c == '{' || c == '<' || c == '['; }

bool may_open_placeholder(char c) {
  return is_ascii(c) ? is_upper(c) || is_opening_bracket(c) : !is_continuation_byte(c);
}

std::optional<TextSpan> placeholder_at(std::string_view text, std::size_t at) {
  static const Phrases filler = listed("filler_text");
  if (text.substr(at).starts_with("«")) return merge_field(text, at);
  if (const std::size_t size = is_ascii(text[at]) ? 0 : filler.size_at(text, at))
    return TextSpan{at, at + size};
  const char first = text[at];
  if (is_opening_bracket(first)) return bracketed_placeholder(text, at);
  if (!is_upper(first) || (at > 0 && is_alnum(text[at - 1]))) return std::nullopt;
  if (first == 'X') return masked_number(text, at);
  static const Phrases unfinished = listed("unfinished");
  std::size_t size = unfinished.size_at(text, at);
  if (size > 0 && !is_upper(text[at + size - 1])) return std::nullopt;
  // "See the TODO list" speaks of one.
  static const Phrases mentions = listed("mentions");
  if (size > 0 && mentions.closes(trim(last_bytes(text.substr(0, at), 16)))) return std::nullopt;
  if (size == 0) size = filler.size_at(text, at);
  return size > 0 ? std::optional(TextSpan{at, at + size}) : std::nullopt;
}

bool is_letter_unit(char c) { return c == 'x' || c == 'B' || c == 'M'; }

// With its currency and unit, if it stands as a number does.
std::optional<TextSpan> as_a_number(std::string_view text, TextSpan word) {
  TextSpan span = word;
  for (const std::string_view sign : {"$", "₩", "€", "£", "₹"}) {
    if (text.substr(0, word.start).ends_with(sign)) span.start -= sign.size();
  }
  for (const std::string_view unit : {"%", "x", "B", "M", "원", "배", "억"}) {
    if (text.substr(word.end).starts_with(unit)) span.end = word.end + unit.size();
  }
  const bool goes_on = span.end < text.size() && is_alnum(text[span.end]);
  // "$NAN" is a ticker.
  const bool is_capitals = std::ranges::all_of(word.of(text), is_upper);
  return span == word || goes_on || is_capitals ? std::nullopt : std::optional(span);
}

std::optional<TextSpan> non_value_at(std::string_view text, TextSpan word, bool is_value) {
  const auto [at, end] = word;
  const std::string_view spelling = word.of(text);
  if (const auto number = as_a_number(text, word)) return number;
  if (end < text.size() && is_alnum(text[end])) return std::nullopt;
  if (spelling == "NaN" || spelling == "nan")
    return text.substr(end, 1) == "-" ? std::nullopt : std::optional(word);
  // "None" and "Undefined" are also what a writer says.
  if (spelling != "undefined" && spelling != "null" && spelling != "NULL" && spelling != "NaT" &&
      spelling != "inf")
    return std::nullopt;
  const std::string_view before = trim(last_bytes(text.substr(0, at), 8));
  const std::string_view after = trim(text.substr(end, 4));
  const bool ends_field = after.empty() || contains(",.;|)([\n", after.substr(0, 1));
  const bool opens_field =
      before.empty() ? is_value : before.ends_with(':') || before.ends_with(" of") || before.ends_with(" at");
  return opens_field && ends_field ? std::optional(word) : std::nullopt;
}

}  // namespace

std::vector<TextSpan> find_placeholders(std::string_view text) {
  std::vector<TextSpan> found;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!may_open_placeholder(text[at])) continue;
    if (const auto span = placeholder_at(text, at)) {
      found.push_back(*span);
      at = span->end - 1;
    }
  }
  return found;
}

std::vector<TextSpan> find_non_values(std::string_view text, bool is_value) {
  static const Phrases words = listed("non_values");
  std::vector<TextSpan> found;
  for (std::size_t at = 0, end = 0; at < text.size(); at = ++end) {
    while (end < text.size() && is_letter(text[end])) ++end;
    if (end - at < shortest_non_value || (at > 0 && (is_digit(text[at - 1]) || text[at - 1] == '_')))
      continue;
    TextSpan word{at, end};
    // The last letter of "nanx" is its unit.
    if (is_letter_unit(text[end - 1])) --word.end;
    if (!words.is(word.of(text))) continue;
    if (const auto span = non_value_at(text, word, is_value)) found.push_back(*span);
  }
  return found;
}

}  // namespace rl::rules
