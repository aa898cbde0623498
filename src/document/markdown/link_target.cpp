#include "document/markdown/link_target.hpp"

#include "document/markdown/lines.hpp"
#include "text/strings.hpp"

namespace rl::markdown {
namespace {

constexpr std::size_t longest_label = 1001;  // with its brackets
constexpr std::size_t deepest_brackets = 32;

// Past the `closer` of the mark at `open`.
std::optional<std::size_t> delimited_end(std::string_view text, std::size_t open, char closer) {
  for (std::size_t i = open + 1; i < text.size(); ++i) {
    if (text[i] == closer) return i + 1;
    if (text[i] == text[open]) break;
    if (text[i] == '\\') ++i;
  }
  return std::nullopt;
}

std::size_t address_end(std::string_view text, std::size_t i) {
  if (const auto end = at(text, i) == '<' ? delimited_end(text, i, '>') : std::nullopt) return *end;
  for (std::size_t depth = 0; i < text.size() && !is_space(text[i]) && depth <= deepest_brackets; ++i) {
    if (text[i] == '\\' && is_punctuation(at(text, i + 1))) {
      ++i;
    } else if (text[i] == '(') {
      ++depth;
    } else if (text[i] == ')' && depth-- == 0) {
      break;
    }
  }
  return i;
}

std::size_t title_end(std::string_view text, std::size_t i) {
  const char mark = at(text, i);
  if (mark != '"' && mark != '\'' && mark != '(') return i;
  return delimited_end(text, i, mark == '(' ? ')' : mark).value_or(i);
}

}  // namespace

std::optional<std::size_t> link_target_end(std::string_view text, std::size_t offset, std::size_t quotes) {
  if (at(text, offset) == '[') return delimited_end(text.substr(0, offset + longest_label), offset, ']');
  if (at(text, offset) != '(') return std::nullopt;
  const auto past_space = [&](std::size_t i) {
    i = skip_blanks(text, i);
    return is_line_end(at(text, i)) ? skip_prefix(text, skip_newline(text, i), quotes) : i;
  };
  offset = address_end(text, past_space(offset + 1));
  offset = past_space(title_end(text, past_space(offset)));
  return at(text, offset) == ')' ? std::optional(offset + 1) : std::nullopt;
}

}  // namespace rl::markdown
