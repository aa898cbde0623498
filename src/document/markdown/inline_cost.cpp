#include "document/markdown/inline_cost.hpp"

#include <array>
#include <utility>

#include "document/markdown/lines.hpp"
#include "text/strings.hpp"

namespace rl::markdown {
namespace {

// Each link walks back over every delimiter of emphasis before it, and they lie scattered in memory.
constexpr std::size_t steps_a_delimiter = 8;

constexpr auto marks = [] {
  std::array<bool, 256> table{};
  for (const char c : std::string_view("[]<>*_~")) table.at(static_cast<unsigned char>(c)) = true;
  return table;
}();

// The first of a run, unless it is as in "a_b", "2 * 3" or "~5".
bool is_delimiter(char before, char mark, char after) {
  if (before == mark || (is_blank(before) && is_blank(after))) return false;
  return mark == '~' ? after == '~' : mark == '*' || !is_alnum(before) || !is_alnum(after);
}

}  // namespace

std::size_t InlineCost::add(std::string_view line, bool has_definitions) {
  std::size_t steps = 0;
  std::size_t counted = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (!marks[static_cast<unsigned char>(line[i])]) continue;
    steps += unclosed() * (i - std::exchange(counted, i));
    if (line[i] == ']' && (has_definitions || at(line, i + 1) == '('))
      steps += delimiters_ * steps_a_delimiter;
    note_mark(line, i);
  }
  return steps + unclosed() * (line.size() - counted);
}

void InlineCost::note_mark(std::string_view line, std::size_t i) {
  const char before = at(line, i - 1);
  const char after = at(line, i + 1);
  switch (line[i]) {
    case '[':
      brackets_ += before == '!' ? '!' : '[';
      if (before == '!') ++images_;
      break;
    case ']':
      if (line.substr(i, 3) == "]]>") sections_ = 0;
      if (brackets_.ends_with('!')) --images_;
      if (!brackets_.empty()) brackets_.pop_back();
      break;
    case '<':
      if (after == '?') ++instructions_;
      if (after == '!') ++(at(line, i + 2) == '[' ? sections_ : declarations_);
      break;
    case '>':
      declarations_ = 0;
      if (before == '?') instructions_ = 0;
      break;
    default:
      if (is_delimiter(before, line[i], after)) ++delimiters_;
  }
}

}  // namespace rl::markdown
