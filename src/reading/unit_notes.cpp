#include "reading/unit_notes.hpp"

#include <algorithm>

#include "document/table_view.hpp"
#include "quantity/scale_note.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_note = 240;
constexpr std::size_t longest_unit = 26;

struct UnitNote {
  Unit unit;
  std::optional<double> shares_scale;  // "except shares, which are in thousands"

  bool empty() const { return !unit.scale && unit.kind == Kind::plain; }
};

bool after_number(std::string_view before) {
  before = trim(before);
  return !before.empty() && is_digit(before.back());
}

UnitNote read_scale_phrases(std::string_view text) {
  const auto note = read_worded_scale_note(text);
  if (!note) return {};
  return {{.scale = note->amounts.scale ? note->amounts.scale : note->shares}, note->shares};
}

// A unit in brackets, after a comma, or as a label's last word: "Revenue ($M)", "Sales, bn", "Margin %".
UnitNote read_label_note(std::string_view text) {
  if (text.size() > longest_note) return {};
  if (const UnitNote note = read_scale_phrases(text); !note.empty()) return note;
  std::size_t start = 0;
  for (std::size_t tries = 0; start < text.size() && tries < 12; ++tries) {
    const std::string_view rest = text.substr(start);
    const bool is_bracketed = start > 0 && (text[start - 1] == '(' || text[start - 1] == '[');
    const std::string_view candidate =
        rest.substr(0, is_bracketed ? rest.find_first_of(",;)]") : rest.size());
    const bool is_lone_letter = candidate.size() == 1 && is_letter(candidate.front()) && !is_bracketed;

    const bool is_far_from_end = !is_bracketed && candidate.size() > longest_unit;
    if (const auto pence = is_bracketed ? pence_in(candidate, text) : std::nullopt) return {*pence};
    auto unit = is_lone_letter || is_far_from_end || after_number(text.substr(0, start))
                    ? std::nullopt
                    : parse_unit(candidate);
    // In "($M, %)" the percent is for the rows that are rates.
    if (unit && unit->kind != Kind::count && unit->scale > 1)
      unit->kind = unit->currency.empty() ? Kind::plain : Kind::money;
    if (unit && unit->kind != Kind::duration && (unit->kind != Kind::count || unit->scale) &&
        (is_bracketed || unit->kind != Kind::points) &&
        (is_bracketed || unit->kind != Kind::multiple || start == 0))
      return {*unit};
    const std::size_t next = text.find_first_of(" ([\n", start);
    if (next == std::string_view::npos) break;
    start = next + 1;
  }
  return {};
}

// Outside a table, only what is evidently a note on units counts.
UnitNote read_prose_note(const Block& block) {
  const std::string_view text = block.text;
  constexpr std::size_t longest_title = 100;
  const std::size_t bracket = text.rfind('(');
  const bool closes_in_brackets = bracket != std::string_view::npos && text.size() - bracket < longest_note &&
                                  text.find(')', bracket) + 3 >= text.size();
  if (text.size() > longest_title && !closes_in_brackets) return {};
  UnitNote note = read_label_note(text.size() > longest_title ? text.substr(bracket) : text);
  const bool is_note = closes_in_brackets || contains(text, "단위") || !read_scale_phrases(text).empty();
  return is_note && note.unit.scale.value_or(1) > 1 ? note : UnitNote{};
}

bool mentions(std::string_view label, std::initializer_list<std::string_view> words) {
  const std::string lower = to_lower(label.substr(0, longest_note));
  return std::ranges::any_of(words, [&](std::string_view word) { return contains(lower, word); });
}

class UnitReader {
 public:
  explicit UnitReader(const Document& document) : document_(document) {}

  void apply(Reading& reading) {
    pass_blocks_before(reading.block);
    const Block& block = document_.blocks[reading.block];
    if (block.kind == BlockKind::cell) {
      apply_in_table(reading, block);
    } else if (!reading.own_label && reading.evidence.label && block.tile != no_index) {
      give(reading, read_label_note(document_.blocks[document_.tiles[block.tile].label].text).unit);
    } else if (reading.own_label && reading.evidence.label &&
               reading.evidence.label->span.end < reading.quantity.span.start) {
      const TextSpan between{reading.evidence.label->span.end, reading.quantity.span.start};
      const std::string_view words = between.of(block.text);
      if (words.find(')') != std::string_view::npos) give(reading, read_label_note(words).unit);
    }
  }

 private:
  TableView view() const { return {document_, *table_}; }

  void pass_blocks_before(BlockId end) {
    for (; passed_ <= end; ++passed_) {
      const Block& block = document_.blocks[passed_];
      if (block.kind == BlockKind::cell || block.tile != no_index) continue;
      const UnitNote note = read_prose_note(block);
      if (note.empty()) continue;
      standing_ = note;
      standing_block_ = passed_;
    }
  }

  void enter(const Table& table) {
    table_ = &table;
    row_ = no_index;
    whole_ = {};
    group_ = {};
    columns_.assign(table.columns, {});
    unit_column_ = no_index;
    for (std::size_t row = 0; row < table_->header_rows; ++row) {
      for (std::size_t column = 0; column < table.columns; ++column) {
        const std::string_view text = view().text(row, column);
        const bool repeats = view().repeats(row, column);
        const UnitNote note = repeats ? columns_[column - 1].note : read_label_note(text);
        if (!note.empty()) columns_[column].note = note;
        if (is_per_share(text)) columns_[column].per_share = true;
        if (mentions(text, {"shares", "number of"})) columns_[column].shares = true;
        if (equals_ignoring_case(text, "unit") || text == "단위") unit_column_ = column;
      }
    }
    if (!columns_.empty()) whole_ = columns_.front().note;
  }

  static bool is_per_share(std::string_view label) {
    return mentions(label,
                    {"per share", "per-share", "per common share", "per diluted share", "price", "주당"}) &&
           !mentions(label, {"except", "used in", "shares used", "purchase price"});
  }

  void enter_row(std::size_t row) {
    for (row_ = row_ == no_index ? table_->header_rows : row_ + 1;; ++row_) {
      std::size_t column = 0;
      while (column + 1 < table_->columns && view().text(row_, column).empty()) ++column;
      label_ = view().text(row_, column);
      row_note_ = read_label_note(label_);
      const bool has_figure = view().has_figure(row_, column);
      if (!has_figure && !label_.empty()) group_ = label_;
      if (!has_figure && !row_note_.empty() && row_note_.unit.scale > 1) whole_ = row_note_;
      if (has_figure && row_note_.unit.scale > 1) row_above_ = {row_note_, table_};
      if (row_ >= row) break;
    }
  }

  // "$" in the cell before; ")" or "%" in the cell after; brackets round the whole cell.
  void read_neighbours(Quantity& quantity, const Block& cell) const {
    std::size_t next = cell.column + 1;
    while (next < table_->columns && view().repeats(cell.row, next)) ++next;
    const std::string_view after = view().text(cell.row, next);
    const std::string_view before = view().text(cell.row, cell.column - 1);
    const std::string_view own_before = trim(std::string_view(cell.text).substr(0, quantity.span.start));
    const std::string_view rest = std::string_view(cell.text).substr(quantity.span.end);
    const std::string_view own_after = trim(rest.substr(0, rest.find('[')));
    const bool closes =
        own_after == ")" || own_after == ")%" || (own_after.empty() && after.starts_with(')'));
    if (own_before == "(" && closes && quantity.sign == Sign::none) quantity.sign = Sign::brackets;
    if (quantity.kind != Kind::plain) return;
    if (after == "%" || after == ")%" || after == "%)" || own_after == ")%") quantity.kind = Kind::percent;
    if (const std::string_view currency = before.size() <= 3 ? currency_code(before) : "";
        !currency.empty()) {
      quantity.currency = currency;
      quantity.kind = Kind::money;
    }
  }

  static bool give(Reading& reading, const Unit& unit) {
    Quantity& quantity = reading.quantity;
    if (!unit.scale && unit.kind == Kind::plain) return false;
    if (quantity.kind != Kind::plain && quantity.kind != Kind::money && quantity.kind != Kind::count)
      return true;
    if (quantity.kind == Kind::money && (unit.kind == Kind::percent || unit.kind == Kind::multiple))
      return false;
    if (quantity.kind == Kind::plain) quantity.kind = unit.kind;
    if (quantity.currency.empty() && quantity.kind == Kind::money) quantity.currency = unit.currency;
    if (quantity.has_scale || !unit.scale) return true;
    quantity.scale = *unit.scale;
    quantity.has_scale = *unit.scale != 1;
    return true;
  }

  void apply_in_table(Reading& reading, const Block& cell) {
    if (table_ != &document_.tables[cell.table]) enter(document_.tables[cell.table]);
    if (cell.row < table_->header_rows || reading.own_label) return;
    if (cell.row != row_) enter_row(cell.row);
    read_neighbours(reading.quantity, cell);
    if (reading.quantity.sign == Sign::brackets) reading.any_sign = false;
    if (!view().holds_figure(cell.row, cell.column)) return;
    if (unit_column_ != no_index &&
        give(reading, parse_unit(view().text(cell.row, unit_column_)).value_or(Unit{})))
      return;
    if (give(reading, row_note_.unit)) return;

    const Column& column = columns_[cell.column];
    const auto& senses = reading.evidence.senses;
    const Cues& cues = reading.evidence.cues;
    const bool is_known = !senses.empty() && !cues.blur_label() && !cues.has(Cue::row_unknown);
    const Measure measure = is_known ? senses.front().metric->measure : Measure::any;
    const bool takes_group = !mentions(label_, {"shares", "total", "net "}) || is_per_share(label_);
    const bool per_share = is_per_share(label_) || column.per_share ||
                           (takes_group && is_per_share(group_) && reading.quantity.decimals > 0);
    const bool is_amount =
        measure == Measure::total || measure == Measure::count || (measure == Measure::any && !per_share);
    if (column.note.unit.scale.value_or(1) <= 1 && give(reading, column.note.unit)) return;
    if (!is_amount || reading.quantity.has_scale) return;

    UnitNote note = column.note.empty() ? whole_ : column.note;
    const bool is_carried = note.empty();
    if (note.empty() && row_above_.second == table_) note = row_above_.first;
    if (note.empty() && reaches(cell)) note = standing_;
    const bool counts_shares = reading.quantity.kind != Kind::money &&
                               (measure == Measure::count || column.shares || mentions(label_, {"shares"}) ||
                                (takes_group && mentions(group_, {"shares"})));
    if (counts_shares) note.unit = {.scale = note.shares_scale ? note.shares_scale : note.unit.scale};
    if (give(reading, note.unit) && is_carried && reading.quantity.has_scale &&
        document_.blocks[standing_block_].table != cell.table) {
      reading.evidence.note(Cue::scale_carried);
    }
  }

  // A note holds for the tables that follow it, as far as the next heading of its own level or above.
  bool reaches(const Block& cell) const {
    const Section& section = document_.sections[document_.blocks[standing_block_].section];
    const bool is_true_section = section.level >= 1 && section.level <= 6;
    return !standing_.empty() && (!is_true_section || document_.tables[cell.table].first < section.end);
  }

  struct Column {
    UnitNote note;
    bool per_share = false;
    bool shares = false;
  };

  const Document& document_;
  BlockId passed_ = 0;
  UnitNote standing_;  // the last note outside a table
  BlockId standing_block_ = 0;

  const Table* table_ = nullptr;
  std::vector<Column> columns_;
  std::size_t unit_column_ = no_index;
  UnitNote whole_;

  std::size_t row_ = no_index;
  std::string_view label_;
  std::string_view group_;
  UnitNote row_note_;
  std::pair<UnitNote, const Table*> row_above_;
};

}  // namespace

void apply_unit_notes(const Document& document, std::span<Reading> readings) {
  UnitReader reader(document);
  for (Reading& reading : readings) reader.apply(reading);
}

}  // namespace rl
