#include <algorithm>
#include <cmath>
#include <optional>

#include "ledger/checks.hpp"
#include "ledger/rates.hpp"
#include "ledger/words.hpp"
#include "quantity/scan_period.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

constexpr std::size_t furthest_line = 6;

// For each slot, another; no_index for none.
using Pairing = std::vector<std::size_t>;
using Periods = std::vector<std::optional<Period>>;

struct Trial {
  const Figure* rate = nullptr;
  const Figure* from = nullptr;
  const Figure* to = nullptr;
};

// One way to read a line of rates.
struct Hypothesis {
  Lesson lesson;  // its slots are places in `trials`
  std::vector<Trial> trials;
  bool is_evident = false;  // the headers leave no doubt

  void test(const Figure* rate, const Figure* from, const Figure* to) {
    if (rate == nullptr || from == nullptr || to == nullptr || !are_alike(*from, *to)) return;
    const bool is_rate = rate->is(Kind::percent) || (rate->is(Kind::points) && to->is(Kind::percent));
    if (!is_rate || from->reading->quantity.value() <= 0 || to->reading->quantity.value() < 0) return;
    Quantity start = from->quantity;
    Quantity end = to->quantity;
    if (start.has_scale != end.has_scale) start.scale = end.scale = 1;
    if (states_change(*rate, 0, start, end)) {
      const Interval points = interval_of(end) - interval_of(start);
      const bool in_points = to->is(Kind::percent) && magnitude(points).overlaps(magnitude(rate->interval()));
      lesson.hold(trials.size(), *rate, in_points ? points : change(interval_of(start), interval_of(end)));
    } else {
      lesson.broken.push_back(trials.size());
    }
    trials.push_back({rate, from, to});
  }

  // A table is taken to mean what most of its cells bear out. `is_named`: the line calls itself a change.
  void report(bool is_named, Calculations& found) const {
    const std::size_t holds = lesson.held.size();
    const std::size_t fails = lesson.broken.size();
    const bool is_borne_out =
        is_evident ? holds + 1 >= fails
                   : holds >= std::max<std::size_t>(1, 2 * fails) &&
                         (fails == 0 || lesson.digits >= (trials.front().to->is(Kind::percent) ? 2 : 0.9));
    if (!(is_named ? is_borne_out : lesson.is_taught())) return;
    for (std::size_t index = 0; index < trials.size(); ++index) {
      const auto [rate, from, to] = trials[index];
      const bool holds_here = std::ranges::binary_search(lesson.held, index);
      found.push_back(holds_here ? change_of(*rate, *from, *to) : wrong_change(*rate, 0, *from, *to));
      found.back().ground = Ground::table;
    }
  }

  void keep_if_better(Hypothesis other) {
    const bool ties = other.lesson.held.size() == lesson.held.size();
    const bool wins =
        ties && other.is_evident != is_evident ? other.is_evident : other.lesson.is_better_than(lesson);
    if (wins && !other.trials.empty()) *this = std::move(other);
  }
};

bool is_rate(const Figure* figure) { return figure != nullptr && figure->is_rate(); }

Periods periods_in(const std::vector<std::string_view>& labels) {
  Periods periods(labels.size());
  std::ranges::transform(labels, periods.begin(), period_in);
  return periods;
}

bool is_a_year_before(const std::optional<Period>& a, const std::optional<Period>& b) {
  return a && b && a->year != 0 && a->year + 1 == b->year && a->kind == b->kind && a->part == b->part;
}

// No quarter or year lies between them.
bool are_consecutive(const std::optional<Period>& a, const std::optional<Period>& b) {
  constexpr int longest_quarter = 100;  // days
  if (!a || !b) return !a && !b;
  if (a->kind != b->kind || a->kind == PeriodKind::year) return false;
  const int days = end_ordinal(*b) - end_ordinal(*a);
  return a->year == 0 || b->year == 0 || (days > 0 && days <= longest_quarter);
}

// The slot that is a year earlier; the one before; the one after.
std::vector<Pairing> pairings_of(const Periods& periods) {
  std::vector<Pairing> pairings(3, Pairing(periods.size(), no_index));
  for (std::size_t slot = 0; slot < periods.size(); ++slot) {
    const std::size_t end = std::min(periods.size(), slot + furthest_line);
    for (std::size_t other = slot - std::min(slot, furthest_line); other < end; ++other) {
      if (is_a_year_before(periods[other], periods[slot])) pairings[0][slot] = other;
    }
    if (slot > 0 && are_consecutive(periods[slot - 1], periods[slot])) pairings[1][slot] = slot - 1;
    if (slot + 1 < periods.size() && are_consecutive(periods[slot + 1], periods[slot]))
      pairings[2][slot] = slot + 1;
  }
  return pairings;
}

bool names_a_change(std::string_view label) {
  static const Phrases changes = listed("changes");
  static const Phrases other_rates = listed("other_rates");
  return label.size() < 48 && changes.found_in(label) && !other_rates.found_in(label);
}

bool is_yearly_change(std::string_view label) {
  static const Phrases quarterly = listed("quarterly_changes");
  return names_a_change(label) && !quarterly.found_in(label);
}

// "FY24 | FY25 | Change": the rates of one line compare two other lines.
Hypothesis best_across(const Sheet& sheet, std::size_t line, const Periods& periods) {
  const std::size_t first = line - std::min(line, furthest_line);
  const std::size_t end = std::min(sheet.lines(), line + 3);
  std::size_t dated = 0;
  for (std::size_t other = first; other < end; ++other) dated += other != line && periods[other] ? 1U : 0U;
  const bool may_be_evident = dated == 2 && is_yearly_change(sheet.labels[line]);
  static const Phrases upsides = listed("upside");
  static const Phrases prices = listed("price_headers");
  const bool is_upside = upsides.found_in(sheet.labels[line]);
  Hypothesis best;
  for (std::size_t from = first; from < end; ++from) {
    for (std::size_t to = first; to < end; ++to) {
      if (from == to || from == line || to == line) continue;
      Hypothesis hypothesis{.is_evident = may_be_evident && std::max(from, to) < line &&
                                          is_a_year_before(periods[from], periods[to])};
      for (std::size_t slot = 0; slot < sheet.slots() && !hypothesis.lesson.is_hopeless(); ++slot)
        hypothesis.test(sheet.at(line, slot), sheet.at(from, slot), sheet.at(to, slot));
      hypothesis.is_evident |=
          is_upside && hypothesis.lesson.held.size() > 1 && prices.is(bare(sheet.labels[from]));
      best.keep_if_better(std::move(hypothesis));
    }
  }
  return best;
}

// "Revenue | 80 | 120" and then "Growth | | 50%": the rates follow a line of values from period to period.
Hypothesis best_along(const Sheet& sheet, std::size_t line, std::span<const Pairing> pairings) {
  static const Phrases plain_changes = listed("plain_changes");
  const std::string_view label = sheet.labels[line];
  Hypothesis best;
  for (std::size_t values = line; values-- > 0 && line - values <= furthest_line;) {
    for (const Pairing& earlier : pairings) {
      Hypothesis hypothesis;
      for (std::size_t slot = 0; slot < sheet.slots() && !hypothesis.lesson.is_hopeless(); ++slot)
        hypothesis.test(sheet.at(line, slot), sheet.at(values, earlier[slot]), sheet.at(values, slot));
      hypothesis.is_evident = values + 1 == line && &earlier == pairings.data() && is_yearly_change(label) &&
                              !is_rate(sheet.first_in(values)) &&
                              (!hypothesis.lesson.held.empty() || plain_changes.is(bare(label)));
      best.keep_if_better(std::move(hypothesis));
    }
  }
  return best;
}

// "80 | 120 (+50%)"
void check_bracketed(const Figures& figures, const Sheet& sheet, std::span<const Pairing> pairings,
                     Calculations& found) {
  static const Phrases plain_changes = listed("plain_changes");
  Hypothesis best;
  for (const Pairing& earlier : pairings) {
    Hypothesis hypothesis{.is_evident = &earlier == pairings.data()};
    for (std::size_t at = 0; at < sheet.cells.size(); ++at) {
      const FigureSpan cell = figures.in(sheet.cells[at] == nullptr ? no_index : sheet.cells[at]->block());
      if (cell.size() != 2 || !cell[1].is_signed() || trim(cell[0].tail_text()) != "(") continue;
      const std::string_view note = bare(cell[1].tail_text());
      if (note.empty() || plain_changes.is(note))
        hypothesis.test(&cell[1], sheet.at(at / sheet.slots(), earlier[at % sheet.slots()]), sheet.cells[at]);
    }
    best.keep_if_better(std::move(hypothesis));
  }
  best.report(best.is_evident, found);
}

}  // namespace

void check_table_changes(const Figures& figures, const Sheet& sheet, Calculations& found) {
  const auto holds_rate = [&](const Figure* cell) {
    return is_rate(cell) ||
           (cell != nullptr && std::ranges::any_of(figures.in(cell->block()), &Figure::is_rate));
  };
  if (std::ranges::none_of(sheet.cells, holds_rate)) return;
  const std::vector<Pairing> pairings = pairings_of(periods_in(sheet.headers));
  const Periods periods = periods_in(sheet.labels);
  check_bracketed(figures, sheet, pairings, found);
  for (std::size_t line = 0; line < sheet.lines(); ++line) {
    if (!is_rate(sheet.first_in(line)) || periods[line].value_or(Period()).kind == PeriodKind::year) continue;
    Hypothesis best = best_along(sheet, line, pairings);
    best.keep_if_better(best_across(sheet, line, periods));
    best.report(best.is_evident || names_a_change(sheet.labels[line]), found);
  }
}

}  // namespace rl::ledger
