#include "reading/reading.hpp"

#include <algorithm>

#include "document/tiles.hpp"
#include "quantity/scan_period.hpp"
#include "reading/outline.hpp"
#include "reading/side_notes.hpp"
#include "reading/table_frame.hpp"
#include "reading/unit_notes.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_tile_line = 70;  // in bytes
constexpr BlockId furthest_headline_price = 24;

bool holds_prose(const Block& block) {
  if (block.region == Region::navigation) return false;
  return block.kind != BlockKind::code || block.info.empty() || block.info == "text";
}

Frame tile_frame(const Lexer& lexer, const Document& document, BlockId block, const Outline& outline) {
  const Tile& tile = document.tiles[document.blocks[block].tile];
  const Phrase phrase = read_phrase(lexer.read_label(document, tile.label));
  Frame frame{.labels = phrase.labels_for(document.blocks[block].text)};
  Evidence& label = frame.labels.front();
  if (label.senses.empty()) label.senses = phrase.fallback;
  // The bars of a chart are labelled with their periods alone.
  if (label.senses.empty() && is_dated(label.period)) label.complete_from(outline.caption_of(block));
  if (block == tile.value) return frame;
  // A line under the figure may give its growth, or its value for another period.
  const std::string_view text = document.blocks[block].text;
  Frame line{.context = {.headings = label.qualifiers,
                         .other_subject = label.other_subject,
                         .scenario = label.scenario}};
  std::erase_if(line.context.headings, [](const Qualifier* qualifier) { return !qualifier->is_segment(); });
  if (text.size() > longest_tile_line) return line;
  const bool is_rate = contains(text, "%") && !scan_period(text, 0);
  if (is_rate) std::erase_if(label.senses, [](const Sense& sense) { return !sense.metric->is_amount(); });
  if (!is_rate) label.period = {.kind = PeriodKind::earlier};
  label.note(Cue::tile_line);
  line.labels = {label};
  return line;
}

// The figure that stands alone at the top of a report, or under a company's name, is its price.
bool is_headline_price(const Document& document, const Reading& reading) {
  const Block& block = document.blocks[reading.block];
  const Quantity& quantity = reading.quantity;
  if (!reading.evidence.senses.empty() || quantity.kind != Kind::money || quantity.has_scale ||
      quantity.span.start > 0)
    return false;
  const bool is_at_top =
      reading.block < furthest_headline_price && document.sections[block.section].level <= 1;
  const bool is_unnamed = block.tile == no_index || document.tiles[block.tile].label > reading.block ||
                          reading.evidence.company != no_index;
  return is_at_top && is_unnamed && block.table == no_index && is_figure(block.text) &&
         quantity.sign == Sign::none;
}

void name_headline_prices(const Lexicon& lexicon, const Document& document, std::span<Reading> readings) {
  std::vector<std::size_t> named;
  for (Reading& reading : readings) {
    if (reading.block >= furthest_headline_price) break;
    if (!is_headline_price(document, reading) ||
        std::ranges::find(named, reading.evidence.company) != named.end())
      continue;
    named.push_back(reading.evidence.company);
    reading.evidence = {.senses = {{lexicon.metric("price")}}, .company = reading.evidence.company};
    reading.evidence.note(Cue::headline_price);
  }
}

}  // namespace

Readings read_numbers(const Lexicon& lexicon, const Document& document, std::size_t companies) {
  DecimalMarkVote vote;
  for (const Block& block : document.blocks) vote.add(block.text);
  const Lexer lexer{lexicon, vote.result()};
  Outline outline(lexer, document, companies);
  std::optional<TableFrames> table;
  std::size_t table_index = no_index;
  Readings readings{.decimal_mark = lexer.decimal_mark};
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    outline.visit(id);
    const Block& block = document.blocks[id];
    const bool is_tile_value = block.tile != no_index && document.tiles[block.tile].value == id;
    const bool blank = (is_tile_value || block.kind == BlockKind::cell) && is_blank(block.text);
    if (!blank && (!holds_prose(block) || std::ranges::none_of(block.text, is_digit))) continue;

    Frame frame;
    if (block.kind == BlockKind::cell) {
      if (block.table != table_index)
        table.emplace(lexer, document, document.tables[block.table], outline.topic_of(id));
      table_index = block.table;
      frame = table->frame_of(id);
    } else if (is_tile_value || (block.tile != no_index && id > document.tiles[block.tile].value &&
                                 id != document.tiles[block.tile].label)) {
      frame = tile_frame(lexer, document, id, outline);
    } else if (block.kind == BlockKind::list_item ||
               (document.sections[block.section].first == id && is_figure(block.text))) {
      frame.labels = {outline.topic_of(id)};
      frame.labels.front().note(Cue::label_above);
    }
    frame.context.complete_from(side_notes_of(lexer, document, id));
    frame.context.complete_from(outline.context_of(id));
    if (!blank) {
      read_block(lexer, document, id, std::move(frame), readings);
    } else if (frame.labels.size() == 1 && !frame.labels.front().senses.empty()) {
      frame.labels.front().complete_from(frame.context);
      readings.blanks.push_back({.block = id, .evidence = frame.labels.front()});
    }
  }
  apply_unit_notes(document, readings.numbers);
  name_headline_prices(lexicon, document, readings.numbers);
  return readings;
}

}  // namespace rl
