#include "reading/table_frame.hpp"

#include <algorithm>

#include "quantity/scan_period.hpp"
#include "reading/side_notes.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_label = 120;
constexpr std::size_t most_header_rows = 6;

// Adds a header that stands above or before the one in `nearer`.
void add_further(Phrase& nearer, const Phrase& further) {
  if (nearer.known + nearer.unknown == 0) {
    nearer = further;
    return;
  }
  nearer.evidence.complete_from(further.evidence);
  if (nearer.fallback.empty()) nearer.fallback = further.fallback;
  nearer.known += further.known;
  nearer.unknown += further.unknown;
}

bool places_figure(const Evidence& evidence) {
  return evidence.has_period() || evidence.has_entity() || !evidence.scenario.empty() ||
         !evidence.qualifiers.empty();
}

// A column of growth rates is of the latest period to its left.
void date_growth_columns(std::vector<Phrase>& columns) {
  Period latest;
  for (Phrase& column : columns) {
    Evidence& said = column.evidence;
    const bool is_growth = said.of_family("growth") != nullptr || said.of_family("horizon") != nullptr;
    if (is_growth && !said.has_period() && !column.names_metric()) {
      said.period = latest;
    } else if (said.period.kind == PeriodKind::trailing ||
               (said.period.year != 0 && latest.kind != PeriodKind::trailing && !said.period.estimate &&
                (latest.year == 0 || end_ordinal(said.period) > end_ordinal(latest)))) {
      latest = said.period;
    }
  }
}

// A header across from the metric's. If it is unknown, it names another company or a part of the business.
Evidence as_axis(const Phrase& phrase, bool may_be_neutral) {
  Evidence axis = phrase.evidence;
  axis.senses.clear();
  if (phrase.unknown == 0) return axis;
  if (axis.company != no_index || may_be_neutral ||
      (is_dated(axis.period) && !has_month(axis.period) && phrase.unknown == 1)) {
    axis.note(Cue::unknown_in_header);
  } else if (axis.of_family("segment") != nullptr) {
    axis.note(Cue::unknown_in_segment_header);
  } else if (axis.other_subject.empty()) {
    axis.other_subject = phrase.text;
    axis.distant.entity = true;
  }
  return axis;
}

// Whom a row is about. A short label that is not understood is a name; a long one is more likely a question.
Evidence subject_of(const Phrase& row, std::size_t figures) {
  constexpr std::size_t longest_name = 3;  // in words
  Evidence subject{.company = row.evidence.company, .other_subject = row.evidence.other_subject};
  std::ranges::copy_if(row.evidence.qualifiers, std::back_inserter(subject.headings), &Qualifier::is_segment);
  if (subject.has_entity() || row.unknown == 0 || !subject.headings.empty()) return subject;
  subject.note(Cue::row_unknown);
  if (row.known + row.unknown > longest_name || figures == 0) return subject;
  subject.other_subject = row.text;
  subject.distant.entity = true;
  return subject;
}

}  // namespace

TableFrames::TableFrames(const Lexer& lexer, const Document& document, const Table& table, Evidence topic)
    : lexer_(lexer),
      document_(document),
      table_(table),
      view_(document, table),
      topic_(std::move(topic)),
      columns_(std::min(table.columns, limits::table_columns)) {
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    BlockId last = no_index;
    for (std::size_t row = std::min(table_.header_rows, most_header_rows); row-- > 0;) {
      const BlockId cell = table.at(row, column);
      if (cell != no_index && cell != last) add_further(columns_[column], read_cell(cell));
      last = cell;
    }
  }
  date_growth_columns(columns_);

  // The caption and the corner speak for the whole table.
  Phrase whole = table.caption == no_index ? Phrase{} : read_cell(table.caption);
  if (!columns_.empty()) add_further(whole, columns_.front());
  if (whole.names_metric()) {
    topic_ = whole.as_label();
    topic_.note(Cue::label_in_caption);
  }
  if (whole.evidence.has_period()) caption_.date(whole.evidence.period);
  caption_.distant = {.period = true, .stance = true};
  if (whole.evidence.stance == Stance::operand) caption_.stance = Stance::operand;
  has_estimates_ = std::ranges::any_of(columns_, [](const Phrase& column) {
    const Qualifier* outlook = column.evidence.of_family("outlook");
    return outlook != nullptr && outlook->key == "consensus";
  });
}

Phrase TableFrames::read_cell(BlockId cell) const {
  const std::string& text = document_.blocks[cell].text;
  if (text.size() > longest_label) return {.unknown = longest_label, .text = text};
  return read_phrase(lexer_.read_label(document_, cell));
}

void TableFrames::read_row(std::size_t row) {
  row_labels_.clear();
  figures_ = 0;
  first_figure_ = table_.columns;
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    if (!view_.starts_text(row, column)) continue;
    const BlockId cell = table_.at(row, column);
    const bool opens_row = column == 0 && !columns_.front().names_metric();
    if (opens_row && is_rank(document_.blocks[cell].text)) continue;
    if (!opens_row && view_.holds_figure(row, column)) {
      first_figure_ = std::min(first_figure_, column);
      ++figures_;
    } else if (count_characters(document_.blocks[cell].text) > 1 ||
               (opens_row && read_cell(cell).evidence.company != no_index)) {
      row_labels_.emplace_back(column, read_cell(cell));
    }
  }
  if (figures_ == 0 && row_labels_.size() == 1) group_ = row_labels_.front().second;
}

// The cells that open the row, or the one just before `column` where a row holds several pairs.
Phrase TableFrames::row_label_of(std::size_t column) const {
  Phrase label;
  for (const auto& [place, phrase] : row_labels_) {
    if (place >= column) break;
    if (place + 1 == column && place > first_figure_ && phrase.names_metric()) return phrase;
    if (place > first_figure_) continue;
    const bool is_first = label.known + label.unknown == 0;
    if (phrase.names_metric() && !label.names_metric() && label.known == 0 && label.unknown <= 1 &&
        columns_.front().known == 0)
      label = {};
    const bool follows_date =
        label.known == 1 && has_month(label.evidence.period);  // "2026-03-02 | Acme Securities"
    if (is_first || follows_date || phrase.unknown == 0 || (phrase.names_metric() && !label.names_metric())) {
      Phrase nearer = phrase;
      add_further(nearer, label);
      label = std::move(nearer);
    }
  }
  return label;
}

// With the metric in its row, a column that does not say what sets it apart holds the value only if it comes
// first.
void TableFrames::weigh_column(Evidence& evidence, BlockId cell, const Phrase& column) const {
  const std::size_t place = document_.blocks[cell].column;
  const bool follows_label = std::ranges::any_of(row_labels_, [&](const auto& label) {
    return label.first + 1 == place && (label.second.names_metric() || !label.second.fallback.empty());
  });
  if (places_figure(column.evidence) || follows_label || place == first_figure_) return;
  evidence.note(Cue::column_unexplained);
}

Evidence TableFrames::notes_after(const Block& value) const {
  Evidence notes;
  for (const auto& [column, phrase] : row_labels_) {
    if (column > value.column && phrase.known > 0)
      notes.complete_from(read_side_note(lexer_, document_, table_.at(value.row, column)));
  }
  return notes;
}

// A number with a label of its own, in a cell of comment, still belongs to the row's company and scenario.
Evidence TableFrames::context_of(const Block& cell, const Phrase& row, const Evidence& across,
                                 bool by_row) const {
  Evidence context{.company = across.company,
                   .scenario = across.scenario,
                   .period = across.period,
                   .stance = across.stance,
                   .distant = {.period = true}};
  const Evidence& column = columns_[cell.column].evidence;
  if (!by_row) context.complete_from(subject_of(row, figures_));
  if (by_row && figures_ == 1 && cell.column == first_figure_) context.complete_from(notes_after(cell));
  if (by_row && has_estimates_ && column.qualifiers.empty() && !column.has_period())
    context.note(Cue::beside_estimates);
  const Evidence& said = group_.evidence;
  Evidence group{.headings = said.qualifiers,
                 .company = said.company,
                 .scenario = said.scenario,
                 .period = said.period,
                 .distant = {.period = true}};
  std::erase_if(group.headings,
                [](const Qualifier* qualifier) { return qualifier->usual || qualifier->family == "growth"; });
  if (group_.unknown > 0 && group_.known == 0) group.note(Cue::group_unknown);
  context.complete_from(group);
  context.complete_from(caption_);
  return context;
}

Frame TableFrames::frame_of(BlockId cell) {
  const Block& block = document_.blocks[cell];
  if (block.kind != BlockKind::cell || block.row < table_.header_rows) return {};
  // Each cell looks along its row, which must not cost the square of a huge width.
  if (block.column >= columns_.size()) {
    Frame unread;
    unread.context.note(Cue::table_too_wide);
    return unread;
  }
  while (row_ != block.row) read_row(row_ = row_ == no_index ? table_.header_rows : row_ + 1);
  const Phrase row = row_label_of(block.column);
  const Phrase& column = columns_[block.column];
  const bool by_row =
      row.names_metric() || (!column.names_metric() && column.fallback.empty() && !row.fallback.empty());
  const bool by_column =
      !by_row && (column.names_metric() || (!column.fallback.empty() && topic_.senses.empty()));

  Frame frame;
  const Phrase* naming = by_row ? &row : &column;
  if (by_row || by_column) {
    frame.labels = naming->labels_for(block.text);
    if (frame.labels.front().senses.empty()) frame.labels.front().senses = naming->fallback;
  } else {
    frame.labels = {group_.names_metric() ? group_.as_label() : topic_};
  }
  Evidence across;
  if (!by_column)
    across.complete_from(as_axis(column, figures_ <= 1 && block.column == 1 &&
                                             column.evidence.other_subject.empty() && table_.columns <= 3));
  if (!by_row) across.complete_from(as_axis(row, false));
  for (Evidence& label : frame.labels) {
    label.complete_from(across);
    if (by_row) weigh_column(label, cell, column);
    if (by_row && column.names_metric() &&
        column.evidence.senses.front().metric != row.evidence.senses.front().metric) {
      label.note(Cue::row_column_clash);
    }
    if (!view_.holds_figure(block.row, block.column)) label.note(Cue::words_in_cell);
  }

  frame.context = context_of(block, row, across, by_row);
  return frame;
}

}  // namespace rl
