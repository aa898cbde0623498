#include "document/markdown/escape.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "document/markdown/lines.hpp"
#include "text/strings.hpp"

namespace rl::markdown {
namespace {

// Which character of `line` would open a block; npos if none.
std::size_t block_opener(std::string_view line) {
  if (const std::size_t marker = list_marker_size(line)) return marker - 1;
  const bool rule = line.find_first_not_of("-=:| ") == std::string_view::npos;
  return rule || line.starts_with('#') || line.starts_with('>') ? 0 : std::string_view::npos;
}

class Escaper {
 public:
  Escaper(std::string_view text, const Document& document, const Neighbours& neighbours)
      : text_(text),
        labels_(document.link_labels),
        neighbours_(neighbours),
        opener_(neighbours.opens_line ? block_opener(text) : std::string_view::npos) {}

  // For rising offsets.
  bool needs_backslash(std::size_t i) {
    const char before = i == 0 ? neighbours_.before : text_[i - 1];
    const char after = following(i);
    if (i == opener_) return is_punctuation(text_[i]);
    switch (text_[i]) {
      case '`':
        return true;
      case '\\':
        return is_punctuation(after) || !is_ascii(after) || i + 1 == text_.size();
      case '*':
        return before != ' ' || after != ' ';
      case '_':
        return !is_alnum(before) || !is_alnum(after);
      case '~':
        // GitHub strikes out what lies between single tildes too.
        return before == '~' || after == '~' || text_.find('~') != text_.rfind('~');
      case '|':
        return neighbours_.in_cell;
      case '#':
        return before == ' ' && text_.find_first_not_of("# ", i) == std::string_view::npos;
      case '<':
        return is_letter(after) || after == '/' || after == '!' || after == '?';
      case '&':
        return opens_entity(i);
      case '(':
        return i == 0 && before == ']';
      case '[':
        return !is_plain_bracket(i, before);
      case ']':
        return i != plain_close_;
      default:
        return false;
    }
  }

 private:
  char following(std::size_t i) const { return i + 1 < text_.size() ? text_[i + 1] : neighbours_.after; }

  bool opens_entity(std::size_t i) const {
    std::size_t end = at(text_, i + 1) == '#' ? i + 2 : i + 1;
    while (is_alnum(at(text_, end))) ++end;
    return end > i + 1 && following(end - 1) == ';';
  }

  bool is_plain_bracket(std::size_t open, char before) {
    const std::size_t close = text_.find_first_of("[]", open + 1);
    if (at(text_, close) != ']') return false;
    const char after = following(close);
    if (after == '(' || text_[open + 1] == '^' || (after == ':' && open == 0 && neighbours_.opens_line)) {
      return false;
    }
    // Next to another bracket it could join a reference link, or break one.
    if (!labels_.empty() && (after == '[' || before == ']')) return false;
    if (std::ranges::binary_search(labels_, fold(trim(text_.substr(open + 1, close - open - 1)))))
      return false;
    plain_close_ = close;
    return true;
  }

  std::string_view text_;
  const std::vector<std::string>& labels_;
  Neighbours neighbours_;
  std::size_t opener_;
  std::size_t plain_close_ = std::string_view::npos;
};

}  // namespace

std::string escape_text(std::string_view text, const Source& source, const Document& document,
                        const Neighbours& neighbours) {
  std::string line(text);
  std::ranges::replace_if(line, [](char c) { return is_ascii(c) && c < ' '; }, ' ');
  if (neighbours.opens_line) line.erase(0, line.find_first_not_of(' '));
  Escaper escaper(line, document, neighbours);
  std::string markup;
  for (std::size_t i = 0; i < line.size();) {
    const Character character = character_at(line, i);
    if (escaper.needs_backslash(i)) markup += '\\';
    if (can_encode(source, character.code)) {
      append_character(markup, character.code);
    } else {
      markup += character.code == U'—' ? "&mdash;" : fmt::format("&#{};", std::uint32_t{character.code});
    }
    i += character.size;
  }
  return markup;
}

}  // namespace rl::markdown
