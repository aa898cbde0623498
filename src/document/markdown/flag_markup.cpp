#include "document/markdown/flag_markup.hpp"

#include <algorithm>
#include <optional>

#include "document/markdown/escape.hpp"
#include "document/markdown/lines.hpp"
#include "text/strings.hpp"

namespace rl::markdown {
namespace {

constexpr std::string_view owner_mark = "<!-- reportlint -->";
constexpr std::size_t longest_beside = 400;
constexpr std::size_t longest_opening = 48;

// Whether the line after `offset` would be drawn into a quotation that ends there: as a lazy continuation,
// or, in some renderers, as a second quotation after a blank line.
bool would_join(std::string_view text, std::size_t offset) {
  if (!ends_line(text, next_line(text, offset))) return true;
  return at(text, text.find_first_not_of(" \t\r\n", offset)) == '>';
}

std::size_t before_newline(std::string_view text, std::size_t offset) {
  if (at(text, offset - 1) == '\n') --offset;
  return at(text, offset - 1) == '\r' ? offset - 1 : offset;
}

constexpr std::size_t seal_comment_size = seal_size + std::string_view("<!--  -->").size();

std::string seal_comment(std::string_view flag) { return "<!-- " + seal_of(flag) + " -->"; }

// Where the last comment that has a seal's form starts; npos if none has.
std::size_t find_seal(std::string_view flag) {
  const std::size_t start = flag.rfind("<!-- ");
  return start != flag.npos && flag.find("-->", start) + 3 == start + seal_comment_size ? start : flag.npos;
}

// `flag` is all that precedes the owner's mark. With no seal, it must at least have the shape that we give
// it.
bool is_as_written(std::string_view flag) {
  const std::size_t seal = find_seal(flag);
  if (seal != flag.npos) {
    const std::string words = std::string(flag).erase(seal, seal_comment_size);
    return flag.substr(seal).starts_with(seal_comment(words));
  }
  return trim(flag).find_first_of("\r\n") == flag.npos && !contains(flag, " <!--") &&
         std::ranges::none_of(flag.substr(0, find_flag_title(flag)), is_letter);
}

std::optional<SourceSpan> beside_flag(std::string_view text, SourceSpan mark) {
  const std::size_t from = mark.start - std::min(mark.start, longest_beside);
  const std::string_view before = text.substr(from, mark.start - from);
  const std::size_t open = before.find_last_of("[\r\n");
  if (open == std::string_view::npos || find_flag_title(before.substr(open + 1)) != 0) return std::nullopt;
  const std::string_view flag = before.substr(open);
  if (!flag.substr(0, find_seal(flag)).ends_with(']') || !is_as_written(flag)) return std::nullopt;
  return SourceSpan{from + open - (at(text, from + open - 1) == ' ' ? 1 : 0), mark.end};
}

bool has_bold_title(std::string_view opening) {
  const std::size_t title = find_flag_title(opening);
  return title != std::string_view::npos && opening.substr(0, title).ends_with("**");
}

std::optional<SourceSpan> note_flag(std::string_view text, SourceSpan mark, std::size_t earlier_end) {
  if (!has_flag_title(SourceSpan{earlier_end, mark.start}.of(text))) return std::nullopt;
  if (earlier_end > 0 && line_end(text.substr(0, mark.start), earlier_end) == mark.start) return std::nullopt;
  const bool own_line = mark.start > 0 && is_line_end(text[mark.start - 1]);
  // A formatter may have put a blank line before the mark, or wrapped the note.
  std::size_t start =
      line_start(text, own_line ? text.find_last_not_of("\r\n", mark.start - 1) + 1 : mark.start);
  while (at(text, start) == '>' && !has_bold_title(text.substr(start, longest_opening)) && start > 0) {
    start = line_start(text, before_newline(text, start));
    if (contains(text.substr(start, line_end(text, start) - start), owner_mark)) return std::nullopt;
  }
  const std::string_view opening = text.substr(start, std::min(mark.start - start, longest_opening));
  if (!opening.starts_with('>') || !has_bold_title(opening)) return std::nullopt;

  if (!is_as_written(text.substr(start, mark.start - start))) return std::nullopt;
  if (!ends_line(text, mark.end)) return SourceSpan{start, skip_blanks(text, mark.end)};

  const std::size_t end = line_end(text, mark.end);
  if (start == 0) return SourceSpan{0, skip_newline(text, end)};
  start = before_newline(text, start);
  // Where someone has since written straight below the flag, the blank line above it is now theirs.
  const bool blank_is_ours = own_line || ends_line(text, next_line(text, end));
  return SourceSpan{blank_is_ours ? before_newline(text, start) : start, end};
}

}  // namespace

std::string flag_markup(const FlagGroup& group, const Source& source, const Document& document) {
  const std::string text = escape_text(flag_text(group), source, document);
  if (group.style == FlagStyle::beside) {
    const std::string beside = " [" + flag_title(group) + ": " + text + "]";
    return beside + seal_comment(beside) + std::string(owner_mark);
  }
  const std::string& newline = source.newline;
  std::string note =
      "> " + escape_text(flag_sign, source, document) + " **" + flag_title(group) + "**: " + text;
  note += " " + seal_comment(note);
  // On a line of its own, the mark also ends the quotation.
  if (group.offset == 0) return note + newline + std::string(owner_mark) + newline;
  return newline + newline + note + (would_join(source.text, group.offset) ? newline : " ") +
         std::string(owner_mark);
}

std::vector<SourceSpan> find_flags(std::string_view text) {
  std::vector<SourceSpan> flags;
  std::size_t earlier_end = 0;
  for (std::size_t start = text.find(owner_mark); start != text.npos;
       start = text.find(owner_mark, start + 1)) {
    const SourceSpan mark{start, start + owner_mark.size()};
    if (at(text, mark.end) == '`') continue;
    std::optional<SourceSpan> flag = beside_flag(text, mark);
    // A note holds one mark, so the search for its start stops at the one before.
    if (!flag) flag = note_flag(text, mark, earlier_end);
    earlier_end = mark.end;
    if (!flag) continue;
    if (!flags.empty()) flag->start = std::max(flag->start, flags.back().end);
    flags.push_back(*flag);
  }
  return flags;
}

}  // namespace rl::markdown
