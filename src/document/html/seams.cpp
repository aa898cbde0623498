#include "document/html/seams.hpp"

#include <algorithm>

#include "data/embedded.hpp"
#include "text/strings.hpp"

namespace rl::html {
namespace {

constexpr std::size_t reach = 32;  // bytes of either side that can matter

bool is_sign(char32_t c) { return c == '+' || c == '-' || c == U'−'; }
bool is_number_part(char c) { return is_digit(c) || c == '.' || c == ','; }

template <class Test>
std::string_view leading(std::string_view text, Test test) {
  return {text.begin(), std::ranges::find_if_not(text, test)};
}

template <class Test>
std::string_view trailing(std::string_view text, Test test) {
  return {std::find_if_not(text.rbegin(), text.rend(), test).base(), text.end()};
}

bool starts_with_unit(std::string_view text) {
  static const std::vector<std::string> units = embedded_value("document/html/words.toml")["units"].texts();
  return std::ranges::any_of(units, [&](const std::string& unit) {
    if (!text.starts_with(unit)) return false;
    const std::string_view rest = text.substr(unit.size());
    if (rest.empty() || is_space(rest[0])) return true;
    return !is_alnum(rest[0]) && rest[0] != '/' && rest[0] != '&' && !is_hangul(character_at(rest, 0).code);
  });
}

bool is_list_number(std::string_view number) {
  return number.size() == 2 && number[0] == '0' && is_digit(number[1]);
}

bool digits_are_one_number(std::string_view left, std::string_view right, const Seam& seam) {
  const std::string_view head = trailing(left, is_number_part);
  std::string_view tail = leading(right, is_number_part);
  while (!is_digit(tail.back())) tail.remove_suffix(1);
  const bool two_numbers = contains(head, ".") && tail.find_first_of(".,") != std::string_view::npos;
  return !two_numbers && !is_list_number(head) && !seam.classed && !seam.spaced && !seam.raised;
}

// After a letter, `right` begins with a letter, a digit, a currency or a sign.
bool word_ends(std::string_view left, std::string_view right, const Seam& seam) {
  const std::string_view word = trailing(left, is_alnum);
  if (is_lower(right[0]) || right[0] == '-' || seam.raised) return false;
  if (is_digit(word[0])) return true;
  if (std::ranges::any_of(word, is_lower)) return word.size() > 2 || seam.classed;
  // Capitals may be one word set in two sizes, or a prefix as in "US$" and "FY25".
  if (is_letter(right[0])) return seam.classed && word.size() > 3;
  return word.size() > 2 || left.substr(0, left.size() - word.size()).ends_with('/');
}

}  // namespace

void Seam::cross(const Node& element) {
  present = true;
  classed |= element.style.classed;
  spaced |=
      element.style.spaced || element.style.display != Display::normal || element.tag == tag_key("button");
  badge |= element.style.badge;
  raised |= element.mark == MarkKind::superscript;
}

bool continues_number(std::string_view left, std::string_view right, const Seam& seam) {
  left = left.substr(left.size() - std::min(left.size(), reach));
  right = right.substr(0, reach);
  if (left.empty() || right.empty()) return false;
  const Character last = character_before(left, left.size());
  if (is_currency_sign(last.code)) return is_digit(right[0]) || is_sign(character_at(right, 0).code);
  if (is_sign(last.code)) return is_digit(right[0]) || is_currency_sign(character_at(right, 0).code);
  if (!is_digit(left.back()) || is_list_number(trailing(left, is_number_part))) return false;
  if (right[0] == '.' || right[0] == ',') return true;
  return starts_with_unit(right) && !(seam.badge && is_upper(right[0]));
}

bool needs_space(std::string_view left, std::string_view right, const Seam& seam) {
  left = left.substr(left.size() - std::min(left.size(), reach));
  right = right.substr(0, reach);
  if (left.empty() || right.empty() || continues_number(left, right, seam)) return false;
  const char32_t last = character_before(left, left.size()).code;
  const char32_t first = character_at(right, 0).code;
  const bool opens_word = is_alnum(right[0]) || is_hangul(first) || is_currency_sign(first) || is_sign(first);
  const bool closes_word = is_alnum(left.back()) || is_hangul(last) || last == '%' || last == U'×';
  if (seam.spaced || seam.badge) {
    // A Korean particle follows its word directly, be that a tag in brackets.
    if (last == ']' && is_hangul(first)) return false;
    return (opens_word || first == '[') && (closes_word || last == ']' || last == ':');
  }
  if (!opens_word || !closes_word) return false;

  const std::string_view number = trailing(left, is_number_part);
  if (is_hangul(first)) return is_list_number(number);
  if (is_hangul(last)) return seam.classed;
  if (is_letter(left.back())) return word_ends(left, right, seam);
  if (first == '-') return seam.classed && right.size() > 1;
  if (is_digit(left.back()) && is_digit(right[0])) return !digits_are_one_number(left, right, seam);
  return !is_lower(right[0]) || is_list_number(number);
}

}  // namespace rl::html
