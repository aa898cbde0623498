#include "document/tex.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t longest_formula = 2000;
constexpr std::size_t most_blocks_in_formula = 16;

struct Delimiters {
  std::string_view open;
  std::string_view close;
  bool display = false;
};

constexpr auto all_delimiters = std::to_array<Delimiters>({
    {"$$", "$$", true},
    {"$", "$"},
    {"\\(", "\\)"},
    {"\\[", "\\]", true},
    {"\\begin{", "\\end{", true},
});

void add_mark(Block& block, TextSpan span) {
  const auto start_of = [](const Mark& mark) { return mark.span.start; };
  block.marks.insert(std::ranges::upper_bound(block.marks, span.start, {}, start_of), {MarkKind::math, span});
}

bool has_tex_sign(std::string_view text) { return text.find_first_of("\\^_={") != npos; }

bool has_word(std::string_view text) {
  return std::ranges::adjacent_find(text, [](char a, char b) { return is_letter(a) && is_letter(b); }) !=
             text.end() ||
         !std::ranges::all_of(text, is_ascii);
}

// Two amounts are no formula: "$5 and $6", "$5-$6", "US$5 or 7 A$", "sales ($M) and EPS ($)".
bool is_dollar_formula(char before, std::string_view inside, char after) {
  if (inside.empty() || is_alnum(before) || is_alnum(after)) return false;
  if (is_space(inside.front()) && is_space(inside.back())) return contains(inside, "\\");
  if (is_space(inside.front()) || is_space(inside.back()) ||
      contains("([/-~+", inside.substr(inside.size() - 1)))
    return false;
  return has_tex_sign(inside) || !contains(inside, " ") || !has_word(inside);
}

// A block's text as a TeX renderer gets it: with the backslashes that Markdown takes for escapes, and without
// code and addresses.
class TexText {
 public:
  TexText(const Block& block, std::string_view source) : text_(block.text) {
    for (const Mark& mark : block.marks) {
      if (mark.kind != MarkKind::code && mark.kind != MarkKind::url) continue;
      text_.replace(mark.span.start, mark.span.size(), mark.span.size(), '_');
    }
    std::string escaped;
    std::size_t copied = 0;
    for (const TextPiece& piece : block.map.pieces) {
      if (piece.exact || piece.source.size() != 2 || source[piece.source.start] != '\\') continue;
      escaped.append(text_, copied, piece.text.start - copied);
      backslashes_.push_back(escaped.size());
      escaped += '\\';
      copied = piece.text.start;
    }
    if (!backslashes_.empty()) text_ = escaped.append(text_, copied);
  }

  std::vector<TextSpan> formulas() const {
    std::vector<TextSpan> found;
    for (std::size_t at = next_sign(0); at != npos;) {
      const Delimiters* delimiters = opening_at(at);
      const std::optional<std::size_t> end =
          delimiters != nullptr ? formula_end(at, *delimiters) : std::nullopt;
      if (end) found.push_back({in_block(at), in_block(*end)});
      at = next_sign(end.value_or(at + (text_[at] == '\\' || char_at(at + 1) == '$' ? 2 : 1)));
    }
    return found;
  }

  // What would close the display formula that the text opens and leaves open; or empty.
  std::string_view awaited_close() const {
    const Delimiters* delimiters = opening_at(0);
    const bool left_open = delimiters != nullptr && delimiters->display &&
                           !is_digit(char_at(delimiters->open.size())) &&
                           text_.find(delimiters->close, delimiters->open.size()) == npos;
    return left_open ? delimiters->close : "";
  }

  bool holds(std::string_view close) const { return contains(text_, close); }

 private:
  char char_at(std::size_t at) const { return at < text_.size() ? text_[at] : ' '; }
  std::size_t next_sign(std::size_t from) const { return text_.find_first_of("$\\", from); }

  std::size_t in_block(std::size_t at) const {
    return at - static_cast<std::size_t>(std::ranges::lower_bound(backslashes_, at) - backslashes_.begin());
  }

  const Delimiters* opening_at(std::size_t at) const {
    for (const Delimiters& delimiters : all_delimiters) {
      if (std::string_view(text_).substr(at).starts_with(delimiters.open)) return &delimiters;
    }
    return nullptr;
  }

  std::optional<std::size_t> formula_end(std::size_t start, const Delimiters& delimiters) const {
    const std::size_t first = start + delimiters.open.size();
    const std::string_view rest = std::string_view(text_).substr(first, longest_formula);
    std::size_t size = rest.find(delimiters.close);
    while (size != npos && rest[size] == '$' && char_at(first + size - 1) == '\\')
      size = rest.find(delimiters.close, size + 1);
    if (size == npos) return std::nullopt;
    const std::string_view inside = rest.substr(0, size);
    const std::size_t end = first + size + delimiters.close.size();
    if (delimiters.open == "$" && !is_dollar_formula(char_at(start - 1), inside, char_at(end)))
      return std::nullopt;
    if (delimiters.open == "$$" && is_digit(char_at(end))) return std::nullopt;
    // In Markdown, "\[Filing\]" is a tag in brackets.
    const bool may_be_escape = delimiters.open == "\\[" && std::ranges::binary_search(backslashes_, start);
    if (may_be_escape && !inside.starts_with(' ') && !has_tex_sign(inside)) return std::nullopt;
    return delimiters.close.ends_with('{') ? std::min(text_.find('}', end), text_.size() - 1) + 1 : end;
  }

  std::string text_;
  std::vector<std::size_t> backslashes_;  // those put back, in text_
};

bool may_hold_tex(const Block& block) {
  const auto is_escape = [](const TextPiece& piece) { return !piece.exact && piece.source.size() == 2; };
  return block.text.find('$') != block.text.rfind('$') || contains(block.text, "\\") ||
         std::ranges::any_of(block.map.pieces, is_escape);
}

// A blank line, or a line that Markdown takes for a list item or an underline, cuts a formula into blocks.
std::size_t blocks_in_formula(std::span<const Block> blocks, std::string_view close,
                              std::string_view source) {
  for (std::size_t i = 1; i < std::min(blocks.size(), most_blocks_in_formula) && !close.empty(); ++i) {
    if (blocks[i].kind == BlockKind::cell) break;
    if (TexText(blocks[i], source).holds(close)) return i + 1;
  }
  return 0;
}

}  // namespace

void mark_tex(Document& document, std::string_view source) {
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    Block& block = document.blocks[id];
    if (block.kind == BlockKind::code) {
      if (block.info == "math" || block.info == "latex" || block.info == "tex")
        add_mark(block, {0, block.text.size()});
      continue;
    }
    if (!may_hold_tex(block)) continue;
    const TexText text(block, source);
    const std::span<Block> rest = std::span(document.blocks).subspan(id);
    if (const std::size_t count = blocks_in_formula(rest, text.awaited_close(), source)) {
      for (Block& part : rest.first(count)) {
        add_mark(part, {0, part.text.size()});
        part.note_offset = rest[count - 1].note_offset;
      }
      id += count - 1;
    } else {
      for (const TextSpan span : text.formulas()) add_mark(block, span);
    }
  }
}

}  // namespace rl
