#include "reading/side_notes.hpp"

#include <algorithm>

#include "quantity/cursor.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_note = 80;

}  // namespace

bool is_note_under(const Document& document, const Table& table) {
  if (table.end >= document.blocks.size()) return false;
  const Block& next = document.blocks[table.end];
  if (next.table != no_index || document.sections[next.section].heading == table.end ||
      next.text.ends_with(':'))
    return false;
  const auto is_small_print = [&](const Mark& mark) {
    return mark.kind == MarkKind::emphasis && mark.span.size() == next.text.size();
  };
  return next.kind == BlockKind::caption || std::ranges::any_of(next.marks, is_small_print) ||
         Cursor{next.text}.take_any({"*", "※", "Note", "주:", "주)"});
}

Evidence read_side_note(const Lexer& lexer, const Document& document, BlockId note) {
  const std::string& text = document.blocks[note].text;
  if (text.size() > longest_note || text.size() < 2) return {};
  const Sentence words = lexer.read_label(document, note);
  const auto is_comment = [](const Token& token) {
    return token.is(Role::versus, Role::against, Role::threshold, Role::up, Role::down, Role::change,
                    Role::metric) ||
           (token.is(Role::number) && !token.duration) || token.in_family("horizon");
  };
  if (std::ranges::any_of(words.tokens, is_comment)) return {};
  const Phrase phrase = read_phrase(words);
  const Evidence& said = phrase.evidence;
  Evidence evidence{
      .other_subject = said.other_subject, .scenario = said.scenario, .distant = {true, true, true, true}};
  for (const Qualifier* qualifier : said.qualifiers) {
    if (!qualifier->usual && qualifier->family != "growth" && qualifier->family != "statistic")
      evidence.headings.push_back(qualifier);
  }
  if (is_dated(said.period) && said.period.year != 0) evidence.period = said.period;
  const bool says_which = evidence.has_period() || evidence.has_entity() || !evidence.scenario.empty() ||
                          !evidence.headings.empty();
  if (!says_which) return {};
  if (phrase.unknown > 1) evidence = {};
  evidence.note(Cue::side_note);
  return evidence;
}

Evidence side_notes_of(const Lexer& lexer, const Document& document, BlockId id) {
  const Block& block = document.blocks[id];
  Evidence notes;
  if (block.tile != no_index && document.tiles[block.tile].value == id) {
    const Tile& tile = document.tiles[block.tile];
    for (BlockId other = tile.first; other < tile.end; ++other) {
      if (other != id && other != tile.label) notes.complete_from(read_side_note(lexer, document, other));
    }
  } else if (block.kind == BlockKind::list_item && id + 1 < document.blocks.size()) {
    const Block& next = document.blocks[id + 1];
    if (next.kind == BlockKind::list_item && next.level > block.level)
      notes = read_side_note(lexer, document, id + 1);
  } else if (block.kind == BlockKind::cell && is_note_under(document, document.tables[block.table])) {
    notes = read_side_note(lexer, document, document.tables[block.table].end);
    if (has_month(notes.period)) notes = {};  // the date of a source
  }
  return notes;
}

bool has_footnote(const Block& block, const Quantity& quantity) {
  if (Cursor{block.text, quantity.span.end}.take_any({"*", "†", "‡", "¹", "²", "³", "[^"})) return true;
  const auto mark = std::ranges::lower_bound(block.marks, quantity.span.end, {},
                                             [](const Mark& other) { return other.span.start; });
  return mark != block.marks.end() && mark->span.start == quantity.span.end &&
         mark->kind == MarkKind::superscript;
}

}  // namespace rl
