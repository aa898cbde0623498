#include "document/markdown/writer.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>

#include "document/html/escape.hpp"
#include "document/markdown/columns.hpp"
#include "document/markdown/escape.hpp"
#include "document/markdown/flag_markup.hpp"
#include "document/markdown/lines.hpp"
#include "document/text_edits.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

using markdown::at;
using Edits = std::optional<std::vector<Edit>>;

bool is_code(const Block& block) { return block.kind == BlockKind::code || !block.info.empty(); }

bool is_delimiter(char c) { return c == '*' || c == '_' || c == '~'; }

bool is_word(Character character) {
  const auto code = static_cast<UChar32>(character.code);
  if (character.size <= 1) return character.size == 1 && is_alnum(static_cast<char>(code));
  return u_ispunct(code) == 0 && u_isUWhiteSpace(code) == 0;
}

bool opens_line(std::string_view text, const Block& block, std::size_t offset) {
  if (offset == block.source.start) return block.kind != BlockKind::cell && block.kind != BlockKind::heading;
  while (offset > 0 && (markdown::is_blank(text[offset - 1]) || text[offset - 1] == '>')) --offset;
  return offset == 0 || markdown::is_line_end(text[offset - 1]);
}

// Whether the source at `span` is inside backticks, where nothing is markup and nothing can be escaped.
bool in_code_span(const Source& source, const Block& block, SourceSpan span) {
  const auto piece = std::ranges::partition_point(block.map.pieces, [&](const TextPiece& candidate) {
    return candidate.source.end < std::max(span.end, span.start + (span.empty() ? 0 : 1));
  });
  if (piece == block.map.pieces.end()) return false;
  // Spans of code do not nest, and only a few marks can open inside one.
  constexpr int most_marks_inside = 16;
  auto mark = std::ranges::partition_point(
      block.marks, [&](const Mark& candidate) { return candidate.span.start <= piece->text.start; });
  for (int tried = 0; mark != block.marks.begin() && tried < most_marks_inside; ++tried) {
    if ((--mark)->kind != MarkKind::code) continue;
    if (!mark->span.contains(piece->text.start)) return false;
    const std::size_t start = block.map.enclosing({mark->span.start, mark->span.start + 1}, span).start;
    return at(source.text, source.text.find_last_not_of(' ', start - 1)) == '`';
  }
  return false;
}

std::optional<std::string> as_code(std::string_view text, const Source& source, const Block& block) {
  std::string code;
  for (std::size_t i = 0; i < text.size();) {
    const Character character = character_at(text, i);
    const char32_t shown = character.code == U'—' && !can_encode(source, U'—') ? U'-' : character.code;
    if (shown == '`' || shown < ' ' || !can_encode(source, shown)) return std::nullopt;
    if (shown == '|' && block.kind == BlockKind::cell && !is_code(block)) code += '\\';
    append_character(code, shown);
    i += character.size;
  }
  return code;
}

// Emphasis cannot close between punctuation and a letter, so in "**25x**를" a closing tag goes outside it.
bool keep_emphasis_closed(std::string_view text, std::vector<Edit>& edits) {
  Edit& last = edits.back();
  std::size_t after = last.span.end;
  while (is_delimiter(at(text, after))) ++after;
  const bool closes = after > last.span.end && text.substr(last.span.end, after - last.span.end) != "~" &&
                      is_word(character_at(text, after)) && is_word(character_before(text, last.span.end));
  if (!closes || last.text.empty() || is_word(character_before(last.text, last.text.size()))) return true;
  const std::size_t tag = std::min(last.text.find(" ["), last.text.find(" \\["));
  if (tag == std::string::npos) return false;
  Edit outside{{after, after}, last.text.substr(tag)};
  last.text.resize(tag);
  if (last.span.empty() && last.text.empty()) edits.pop_back();
  edits.push_back(std::move(outside));
  return true;
}

// Emphasis that is left with no text, or opens on a space, would show its asterisks.
bool keep_emphasis_whole(std::string_view text, std::vector<Edit>& edits) {
  for (Edit& edit : edits) {
    SourceSpan& span = edit.span;
    const auto wraps = [&] {
      const char mark = at(text, span.start - 1);
      return (is_delimiter(mark) || mark == '`') && mark == at(text, span.end);
    };
    while (edit.text.empty() && wraps()) span = {span.start - 1, span.end + 1};
    std::size_t before = span.start;
    while (before > 0 && is_delimiter(text[before - 1])) --before;
    const bool opens_inside_word = before < span.start && text.substr(before, span.start - before) != "~" &&
                                   is_word(character_before(text, before)) &&
                                   is_word(character_at(text, span.start));
    if (opens_inside_word && !span.empty() && !edit.text.empty() && edit.text[0] != ' ' &&
        !is_word(character_at(edit.text, 0))) {
      return false;
    }
  }
  return true;
}

template <class TextChange>
Edits write_text(const ParsedReport& report, const TextChange& change, const Block& block) {
  const Source& source = report.source;
  bool spelt = true;
  bool in_code = false;
  Edits edits = text_edits(report.document, change, [&](std::string_view text, SourceSpan span) {
    if (block.embedded) return escape_html(text, source);
    in_code = is_code(block) || in_code_span(source, block, span);
    if (in_code) {
      const std::optional<std::string> code = as_code(text, source, block);
      spelt = spelt && code;
      return code.value_or("");
    }
    return markdown::escape_text(text, source, report.document,
                                 {.before = at(source.text, span.start - 1),
                                  .after = at(source.text, span.end),
                                  .opens_line = opens_line(source.text, block, span.start),
                                  .in_cell = block.kind == BlockKind::cell});
  });
  if (!edits || !spelt) return std::nullopt;
  if (edits->empty() || block.embedded) return edits;
  const bool keeps_emphasis = is_code(block) || (keep_emphasis_whole(source.text, *edits) &&
                                                 (in_code || keep_emphasis_closed(source.text, *edits)));
  if (!keeps_emphasis) return std::nullopt;
  const auto end =
      std::is_same_v<TextChange, InsertText> ? markdown::PaddingEnd::left : markdown::PaddingEnd::right;
  return block.leeway != Leeway::same_width || markdown::keep_columns(source.text, block, end, *edits)
             ? edits
             : std::nullopt;
}

// Each line of `text` becomes a paragraph.
void add_paragraphs(std::vector<std::string>& blocks, std::string_view text, const ParsedReport& report) {
  for (const std::string_view line : split(text, '\n')) {
    if (trim(line).empty()) continue;
    blocks.push_back(markdown::escape_text(trim(line), report.source, report.document, {.opens_line = true}));
  }
}

Edits insert_blocks(const Source& source, std::size_t offset, std::span<const std::string> blocks) {
  const std::string gap = source.newline + source.newline;
  std::string markup = join(blocks, gap);
  if (offset == 0) {
    markup += source.text.empty() ? source.newline : gap;
  } else {
    markup.insert(0, gap);
    if (!markdown::ends_line(source.text, markdown::next_line(source.text, offset))) markup += source.newline;
  }
  return std::vector<Edit>{{{offset, offset}, std::move(markup)}};
}

// That of the report's main sections: the highest that is used more than once.
std::size_t section_level(const Document& document) {
  std::array<int, 7> used{};
  for (const Block& block : document.blocks) {
    if (block.kind == BlockKind::heading) ++used.at(static_cast<std::size_t>(std::clamp(block.level, 1, 6)));
  }
  const auto repeated = std::ranges::find_if(used, [](int count) { return count > 1; });
  return repeated == used.end() ? 2 : static_cast<std::size_t>(repeated - used.begin());
}

std::size_t beside_offset(const ParsedReport& report, const Block& block) {
  if (is_code(block) || block.map.pieces.empty()) return no_index;
  const std::size_t end = block.embedded ? block.map.pieces.back().source.end : block.source.end;
  return at(report.source.text, end) == '`' ? no_index : end;
}

}  // namespace

Edits write_markdown_change(const ParsedReport& report, const Change& change,
                            const WriteOptions& /*options*/) {
  const Document& document = report.document;
  if (const auto* replace = std::get_if<ReplaceText>(&change)) {
    return write_text(report, *replace, document.blocks[replace->place.block]);
  }
  if (const auto* insert = std::get_if<InsertText>(&change)) {
    return write_text(report, *insert, document.blocks[insert->after.block]);
  }
  std::vector<std::string> blocks;
  if (const auto* paragraph = std::get_if<AddParagraph>(&change)) {
    add_paragraphs(blocks, paragraph->text, report);
    return insert_blocks(report.source, document.blocks[paragraph->after].note_offset, blocks);
  }
  const auto& section = std::get<AppendSection>(change);
  // Nothing can follow a fence or a comment that never closes.
  if (document.cut_off &&
      !trim(std::string_view(report.source.text).substr(document.append_offset)).empty()) {
    return std::nullopt;
  }
  if (!section.title.empty()) {
    blocks.push_back(std::string(section_level(document), '#') + " " +
                     markdown::escape_text(section.title, report.source, document));
  }
  add_paragraphs(blocks, section.text, report);
  return insert_blocks(report.source, document.append_offset, blocks);
}

std::vector<Edit> write_markdown_flags(const ParsedReport& report, std::span<const Flag> flags,
                                       const WriteOptions& /*options*/) {
  const Document& document = report.document;
  const auto offset_of = [&](BlockId block, FlagStyle style) {
    if (block == no_index) return document.append_offset;
    return style == FlagStyle::beside ? beside_offset(report, document.blocks[block])
                                      : document.blocks[block].note_offset;
  };
  std::vector<Edit> edits;
  for (const FlagGroup& group : group_flags(flags, offset_of)) {
    edits.push_back({{group.offset, group.offset}, markdown::flag_markup(group, report.source, document)});
  }
  return edits;
}

}  // namespace rl
