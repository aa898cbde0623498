// What the words in a sheet's cell say: a metric, a period, a unit, a company. The lists are in words.toml.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "data/memo.hpp"
#include "facts/fields.hpp"
#include "language/phrases.hpp"
#include "quantity/period.hpp"
#include "quantity/quantity.hpp"
#include "quantity/scale_note.hpp"

namespace rl::sheet {

struct Label {
  std::string text;   // as written
  std::string words;  // less its unit and ornaments: "Net debt" for "Less: Net debt ($m)"
  Unit unit;
  Field field = Field::none;  // of an entry, as a column's heading

  Period period;  // the first that it names
  std::string period_text;
  std::string undated;  // its words less its periods

  std::string_view dependent;  // "growth" for "% y/y"
  bool names_metric = false;
  bool is_metric = false;  // and nothing else
  bool is_known = false;   // it has a word of the vocabulary that can name or qualify a figure
  bool is_amount = false;  // such as a note "in millions" is about
  bool is_count = false;

  bool has_unit() const { return unit.scale || unit.kind != Kind::plain; }
  bool is_unit() const { return words.empty() && has_unit(); }
  bool is_period() const { return !period_text.empty() && undated.empty(); }
  bool is_date() const { return is_period() && period.kind == PeriodKind::day; }
};

Label read_label(std::string_view text);
using Labels = Memo<read_label>;

// As read_scale_note and parse_unit, but a bare dollar sign is the company's own dollar.
std::optional<ScaleNote> scale_note_in(std::string_view text);
std::optional<Unit> unit_named(std::string_view text);

// 3 for "Quarter ended", as Serial::months has it.
int months_named_in(std::string_view words);

const Phrases& words_for(std::string_view list);

// "a b", or whichever is not empty.
std::string spaced(std::string_view first, std::string_view second);

}  // namespace rl::sheet
