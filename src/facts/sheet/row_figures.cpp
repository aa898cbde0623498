#include "facts/sheet/row_figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "language/lexicon.hpp"
#include "quantity/date.hpp"
#include "text/strings.hpp"

namespace rl::sheet {
namespace {

constexpr std::size_t longest_key = 100;

void apply_unit(Fact& fact, const Unit& unit) {
  const bool is_amount = fact.kind == Kind::plain || fact.kind == Kind::money || fact.kind == Kind::count;
  const bool gives_amount = unit.kind == Kind::plain || unit.kind == Kind::money || unit.kind == Kind::count;
  if (!is_amount || (!gives_amount && fact.kind != Kind::plain)) return;
  if (fact.kind == Kind::plain) fact.kind = unit.kind;
  if (fact.kind == Kind::money &&
      (fact.currency.empty() || (fact.currency == any_dollar && unit.currency.ends_with('D'))))
    fact.currency = unit.currency;
  if (unit.scale && fact.scale.value_or(1) == 1) fact.scale = unit.scale;
  if (!gives_amount && !fact.scale) fact.scale = 1;
}

void apply_note(Fact& fact, const Label& key, const ScaleNote& note) {
  constexpr double largest_scaled = 1e9;  // beyond it, a figure is evidently written in full
  if (fact.scale || std::abs(fact.value.value_or(0)) >= largest_scaled) return;
  if (key.is_amount) {
    apply_unit(fact, note.amounts);
  } else if (fact.kind == Kind::plain && contains(to_lower(key.words), "shares")) {
    fact.scale = note.shares;
  }
}

class RowReader {
 public:
  RowReader(const Row& row, const Setting& setting, Book& book)
      : row_(row), setting_(setting), book_(book), key_(setting.key) {}

  void read() {
    const std::string path = book_.place(*row_.line, *row_.figures.front());
    book_.reading.attempt(path, [&] {
      seed_ = described({.period = row_.period, .path = path}, Fields(row_.fields, Level::entry, path),
                        book_.reading);
      find_subject();
      if (!row_.analysis_date.empty()) read_analysis_date(path);
      for (const Cell* cell : row_.figures) {
        const std::string place = book_.place(*row_.line, *cell);
        book_.reading.attempt(place, [&] { read_cell(*cell, place); });
      }
    });
  }

 private:
  const Heading* heading_of(const Cell& cell) const { return setting_.header->at(cell.column()); }

  void read_analysis_date(const std::string& path) {
    if (seed_.company == Companies::subject)
      return book_.companies.describe("analysis_date", row_.analysis_date, path);
    book_.reading.found.companies[seed_.company].analysis_date =
        read_date(row_.analysis_date, book_.reading.where(path));
  }

  // Under columns of metrics, a row is a period, a company or a statistic of the companies.
  void find_subject() {
    std::string company = row_.company.empty() ? setting_.company : row_.company;
    const Heading* first = heading_of(*row_.figures.front());
    const Label* label = row_.label;
    if (label != nullptr && first != nullptr && !first->is_dated() && !first->words.empty()) {
      const bool is_ticker =
          !ticker_in(label->words).empty() && !BuiltInVocabulary::lexicon().knows(label->words);
      if (label->is_period()) {
        (label->is_date() ? seed_.period_end : seed_.period) =
            label->is_date() ? to_iso({label->period.year, label->period.part, label->period.day})
                             : label->period_text;
        key_.clear();
      } else if (!label->names_metric && label->period.year != 0 && !label->period_text.empty() &&
                 label->period.kind <= PeriodKind::quarter && label->words.starts_with(label->period_text)) {
        seed_.period = label->period_text;
        key_ = label->undated;
      } else if (company.empty() && row_.ticker.empty() && !label->names_metric &&
                 !setting_.header->has(Field::metric) && book_.labels[first->words].names_metric &&
                 (is_ticker || setting_.lists_peers)) {
        company = label->text;
        key_.clear();
      }
    }
    const std::string& name = row_.ticker.empty() ? company : row_.ticker;
    const bool is_statistic =
        (words_for("statistics").found_in(name) && (row_.ticker.empty() || ticker_in(name).empty())) ||
        (words_for("extremes").is(name) && ticker_in(name).empty());
    if (is_statistic && !setting_.header->has(Field::value)) {
      key_ = spaced(words_for("peers").opens(name) ? "peer" + name.substr(words_for("peers").size_at(name))
                                                   : "peer " + name,
                    key_);
    } else {
      seed_.company = book_.companies.named(row_.ticker, company, setting_.header->has(Field::value));
    }
  }

  void read_cell(const Cell& cell, const std::string& place) {
    static const Heading unheaded;
    const Heading& heading = heading_of(cell) == nullptr ? unheaded : *heading_of(cell);
    Fact fact = seed_;
    fact.path = book_.sheet->name.empty() && row_.figures.size() > 1
                    ? fmt::format("{}, column {}", place, cell.column() + 1)
                    : place;
    fact.key = spaced(key_, heading.words);
    if (fact.key.empty()) fact.key = row_.aside.empty() ? setting_.title : row_.aside;
    if (fact.key.empty() || fact.key.size() > longest_key)
      return book_.reading.pass_over(place, "no label names it");
    if (!heading.period_text.empty()) fact.period = heading.period_text;
    if (!heading.period_end.empty()) fact.period_end = heading.period_end;
    if (fact.period.empty() && fact.period_end.empty()) fact.period = setting_.period;
    if (!heading.ticker.empty() || !heading.company.empty())
      fact.company = book_.companies.named(heading.ticker, heading.company, false);
    // In a model a dash only fills a place; in a list it says that there is no such figure.
    const bool is_listed = book_.sheet->name.empty() || heading.field == Field::value;
    if (cell.holds == Holds::formula || (cell.holds == Holds::blank && !is_listed)) return;
    if (cell.is_words() && read_range(fact, cell, heading)) return;
    add(std::move(fact), *cell.stored, heading);
  }

  // "52-week range" and "$63.15 - $91.40" are its low and its high.
  bool read_range(Fact fact, const Cell& cell, const Heading& heading) {
    const std::vector<Value> ends = range_ends(cell.stored->text, book_.reading.mark);
    if (ends.empty() || !to_lower(fact.key).ends_with(" range")) return false;
    const std::string stem = fact.key.substr(0, fact.key.rfind(' '));
    for (const auto& [name, end] : {std::pair{"low", ends.front()}, {"high", ends.back()}}) {
      fact.key = spaced(stem, name);
      add(fact, {.text = end.text()}, heading);
    }
    return true;
  }

  // A rate where the label, or the column that a statistic stands in, promises money.
  bool is_out_of_place(const Heading& heading) const {
    if (key_.starts_with("peer ")) return heading.unit.kind == Kind::money;
    return row_.label != nullptr && row_.label->unit.kind == Kind::money && heading.words.empty() &&
           heading.unit.kind != Kind::percent;
  }

  void add(Fact seed, const SheetCell& stored, const Heading& heading) {
    Unit shown;
    if (const auto unit = unit_named(stored.unit)) {
      shown = *unit;
      if (shown.scale == 1) shown.scale.reset();  // a currency sign says nothing of millions
    }
    // The cell's own sign outweighs a unit that is given for its whole row.
    const bool is_rate =
        shown.kind == Kind::percent || shown.kind == Kind::points || shown.kind == Kind::multiple;
    if (is_rate && is_out_of_place(heading))
      return book_.reading.pass_over(seed.path, "its format shows a rate where an amount should be");
    const bool is_change = heading.words.starts_with("growth") || heading.unit.kind == Kind::percent;
    const std::string path = seed.path;
    if (is_rate) apply_unit(seed, shown);
    auto fact = valued(std::move(seed), stored.number ? Value(*stored.number) : Value(stored.text),
                       is_rate || is_change ? "" : row_.unit, book_.reading);
    if (!fact) return refuse_words(stored.text, book_.labels[row_.unit], heading, book_.reading.where(path));
    apply_unit(*fact, shown);
    const bool was_percent = is_rate || contains(stored.text, "%") || names_fraction(row_.unit);
    if (!is_change && row_.label != nullptr) apply_unit(*fact, row_.label->unit);
    apply_unit(*fact, heading.unit);
    const Label& key = book_.labels[fact->key];
    if (setting_.note) apply_note(*fact, key, *setting_.note);
    if (key.is_count) drop_currency(*fact);
    const bool percent_by_label =
        fact->kind == Kind::percent && !was_percent && (row_.unit.empty() || stored.number);
    book_.figures.push_back({std::move(*fact), book_.sheet_index, book_.sheet->name,
                             row_.aside.empty() ? setting_.title : row_.aside, row_.as_of, percent_by_label,
                             heading.months});
  }

  static void refuse_words(const std::string& text, const Label& unit, const Heading& heading,
                           std::string_view where) {
    if (heading.field != Field::value) return;
    refuse_hidden_figure(text, where);
    if (unit.is_unit() && std::ranges::none_of(text, is_digit))
      throw Error(where, "it has a unit, but its value is no number", "write a number, or leave it empty");
  }

  const Row& row_;
  const Setting& setting_;
  Book& book_;
  std::string key_;
  Fact seed_;
};

}  // namespace

void read_row(const Row& row, const Setting& setting, Book& book) { RowReader(row, setting, book).read(); }

}  // namespace rl::sheet
