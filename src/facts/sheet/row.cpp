#include "facts/sheet/row.hpp"

#include <utility>

#include "text/strings.hpp"

namespace rl::sheet {
namespace {

// Returns whether the cell describes the row, rather than being its label or one of its figures.
bool take_field(Row& row, const Cell& cell, const Heading& heading, const Header& header) {
  const std::string text = cell.holds == Holds::blank ? "" : without_empty_decimal(tidy(cell.stored->text));
  const bool is_period = cell.label != nullptr && cell.label->is_period();
  switch (heading.field) {
    case Field::none:
      // A row's first date is its period's end; the others are when it was filed or fetched.
      return is_period && cell.label->is_date() && !heading.is_dated() &&
             (!row.as_of.empty() || row.fields.has("period_end") ||
              (row.label != nullptr && row.label->is_date()));
    case Field::value:
      return false;
    case Field::metric:
      if (cell.label == nullptr) return false;
      if (row.label != nullptr) row.aside = row.label->words;
      row.label = cell.label;
      return true;
    case Field::ticker:
      row.ticker = text;
      return true;
    case Field::company:
      row.company = text;
      return true;
    case Field::unit:
      row.unit = text;
      return true;
    case Field::analysis_date:
      row.analysis_date = text;
      return true;
    case Field::as_of:
    case Field::period:
    case Field::year:
    case Field::period_end:
      // "Year" may stand over the metrics, to name the row of years that it begins.
      if (cell.is_words() && !is_period && !header.has(Field::metric) && !header.has(Field::value) &&
          &cell == row.line->cells.data())
        return false;
      if (heading.field == Field::as_of && (header.has(Field::metric) || header.has(Field::ticker))) {
        row.as_of = text;
      } else if (heading.field == Field::as_of || heading.field == Field::period_end ||
                 (is_period && cell.label->is_date())) {
        row.fields.set("period_end", text);
      } else if (!words_for("plain").is(text) && !words_for("undated").is(text)) {
        const bool is_bare_quarter =
            text.size() == 1 && contains("1234", text) && words_for("quarters").is(heading.name);
        row.period = heading.field == Field::year ? spaced(row.period, text)
                                                  : spaced(is_bare_quarter ? "Q" + text : text, row.period);
      }
      return true;
    case Field::bookkeeping:
      return !cell.is_words() || &cell != row.line->cells.data() || header.has(Field::metric);
    default:
      row.fields.set(tidy(heading.name.substr(0, heading.name.find_first_of("(["))), text);
      return true;
  }
}

// Of several cells of words, the last that names a metric is the label, or else the last.
void take_words(Row& row, const Label& words, const Header& header) {
  const bool is_company = (!row.ticker.empty() || !row.company.empty()) && !header.has(Field::value);
  const bool describes_row = is_company && !words.names_metric && !words.is_period();
  const bool follows_label =
      row.label != nullptr && (header.has(Field::metric) || (row.label->is_metric && !words.names_metric &&
                                                             !contains(row.label->words, "-")));
  if (words.is_unit() && row.label != nullptr) {
    if (row.unit.empty()) row.unit = words.text;
  } else if (describes_row || follows_label) {
    row.aside = words.words;
  } else if (const Label* earlier = std::exchange(row.label, &words)) {
    row.aside = earlier->words;
  }
}

bool is_range(const Row& row, const Cell& cell) {
  return row.label != nullptr && row.figures.empty() && to_lower(row.label->words).ends_with(" range") &&
         cell.stored->text.find_first_of("0123456789") != std::string::npos;
}

// Words where a figure should be, which may still be one: "450 stores".
bool stands_for_figure(const Row& row, const Cell& cell, const Heading* heading) {
  if (heading != nullptr) return heading->field == Field::value;
  return is_range(row, cell) || (row.label != nullptr && row.line->cells.size() == 2 &&
                                 is_digit(cell.stored->text.front()) && cell.label->period_text.empty());
}

}  // namespace

std::vector<Row> rows_in(const Line& line, const Header& header) {
  std::vector<Row> rows = {{.line = &line}};
  for (const Cell& cell : line.cells) {
    const Heading* heading = header.at(cell.column());
    if (heading != nullptr && heading->field == Field::metric && rows.back().label != nullptr &&
        !rows.back().figures.empty())
      rows.push_back({.line = &line});
    Row& row = rows.back();
    if (heading != nullptr && take_field(row, cell, *heading, header)) continue;
    const bool is_last = &cell == &line.cells.back();
    const bool opens_row = &cell == line.cells.data() && !is_last;
    if (cell.holds == Holds::year && opens_row && (heading == nullptr || heading->field != Field::value) &&
        !header.has(Field::metric)) {
      row.label = cell.label;
    } else if (!cell.is_words() || stands_for_figure(row, cell, heading)) {
      row.figures.push_back(&cell);
    } else if (row.figures.empty()) {
      // Words under a period or a metric stand in place of a figure.
      const bool is_displaced =
          row.is_named() && heading != nullptr && (heading->is_dated() || heading->is_over_figures);
      if (!is_displaced) take_words(row, *cell.label, header);
    } else if (heading == nullptr && cell.label->is_unit()) {
      if (row.unit.empty() && row.figures.size() == 1) row.unit = cell.label->text;
    } else if (heading == nullptr && row.is_named() && !is_last && !(&cell + 1)->is_words()) {
      rows.push_back({.line = &line, .label = cell.label});
    }
  }
  return rows;
}

}  // namespace rl::sheet
