#include <algorithm>
#include <optional>

#include "quantity/scan_period.hpp"
#include "rules/self/checks.hpp"
#include "rules/self/figures.hpp"
#include "rules/self/words.hpp"
#include "text/strings.hpp"

namespace rl::self {
namespace {

constexpr std::size_t furthest_line = 6;

struct Trial {
  const Figure* rate = nullptr;
  const Figure* from = nullptr;
  const Figure* to = nullptr;
};

// One way to read a line of rates, and the cells that it does and does not account for.
struct Hypothesis {
  std::size_t holds = 0;
  std::vector<Trial> fails;

  void test(const Figure* rate, const Figure* from, const Figure* to) {
    if (rate == nullptr || from == nullptr || to == nullptr || !are_alike(*from, *to)) return;
    const bool is_rate = rate->is(Kind::percent) || (rate->is(Kind::points) && to->is(Kind::percent));
    if (!is_rate || from->claim->quantity.value() <= 0 || to->claim->quantity.value() < 0) return;
    Quantity start = from->quantity;
    Quantity end = to->quantity;
    if (start.has_scale != end.has_scale) start.scale = end.scale = 1;
    if (states_change(*rate, 0, start, end)) {
      ++holds;
    } else {
      fails.push_back({rate, from, to});
    }
  }

  // A table is taken to mean what most of its cells bear out. `is_evident`: its headers leave no doubt.
  bool is_borne_out(bool is_evident) const {
    return is_evident ? holds + 1 >= fails.size() : holds >= 2 && holds >= 2 * fails.size();
  }

  void report(Findings& findings) const {
    for (const Trial& trial : fails) findings.push_back(wrong_change(*trial.rate, 0, *trial.from, *trial.to));
  }
};

std::optional<Period> period_in(std::string_view label) {
  for (std::size_t at = 0; at < label.size(); ++at) {
    if (is_continuation_byte(label[at]) || (at > 0 && is_alnum(label[at - 1]))) continue;
    if (const auto found = scan_period(label, at)) return found->period;
  }
  return std::nullopt;
}

bool is_a_year_before(const std::optional<Period>& a, const std::optional<Period>& b) {
  return a && b && a->year != 0 && a->year + 1 == b->year && a->kind == b->kind && a->part == b->part;
}

bool names_a_change(std::string_view label) {
  static const Phrases changes = listed("changes");
  static const Phrases other_rates = listed("other_rates");
  return label.size() < 48 && changes.found_in(label) && !other_rates.found_in(label);
}

// "FY24 | FY25 | Change": the rates of one line compare two other lines.
void check_across(const Grid& grid, std::size_t line, Findings& findings) {
  static const Phrases quarterly = listed("quarterly_changes");
  const std::size_t first = std::max(grid.first_line(), line - std::min(line, furthest_line));
  const std::size_t end = std::min(grid.lines(), line + 3);
  Hypothesis best;
  bool is_evident = false;
  std::vector<std::size_t> dated;
  for (std::size_t other = first; other < end; ++other) {
    if (other != line && period_in(grid.label(other))) dated.push_back(other);
  }
  for (std::size_t from = first; from < end; ++from) {
    for (std::size_t to = first; to < end; ++to) {
      if (from == to || from == line || to == line) continue;
      Hypothesis hypothesis;
      for (std::size_t slot = grid.first_slot(); slot < grid.slots(); ++slot) {
        if (!grid.repeats(line, slot))
          hypothesis.test(grid.value(line, slot), grid.value(from, slot), grid.value(to, slot));
      }
      const bool fits_headers = dated.size() == 2 && !quarterly.found_in(grid.label(line)) &&
                                is_a_year_before(period_in(grid.label(from)), period_in(grid.label(to)));
      if (hypothesis.holds > best.holds || (hypothesis.holds == best.holds && fits_headers)) {
        best = std::move(hypothesis);
        is_evident = fits_headers;
      }
    }
  }
  if (best.is_borne_out(is_evident)) best.report(findings);
}

// For each slot, the one that is a year earlier.
std::vector<std::size_t> years_before(const Grid& grid) {
  std::vector<std::optional<Period>> periods;
  for (std::size_t slot = 0; slot < grid.slots(); ++slot) periods.push_back(period_in(grid.header(slot)));
  std::vector<std::size_t> earlier(periods.size(), no_index);
  for (std::size_t slot = grid.first_slot(); slot < periods.size(); ++slot) {
    const std::size_t end = std::min(periods.size(), slot + furthest_line);
    for (std::size_t other = slot - std::min(slot, furthest_line); other < end; ++other) {
      if (is_a_year_before(periods[other], periods[slot])) earlier[slot] = other;
    }
  }
  return earlier;
}

// "Revenue | 80 | 120" and then "Growth | | 50%": the rates follow a line of values from period to period.
void check_along(const Grid& grid, std::size_t line, std::span<const std::size_t> earlier,
                 Findings& findings) {
  Hypothesis best;
  bool is_adjacent = true;
  for (std::size_t values = line; values-- > grid.first_line() && line - values <= furthest_line;) {
    Hypothesis hypothesis;
    for (std::size_t slot = grid.first_slot(); slot < grid.slots(); ++slot) {
      if (!grid.repeats(line, slot))
        hypothesis.test(grid.value(line, slot), grid.value(values, earlier[slot]), grid.value(values, slot));
    }
    if (values + 1 < line && hypothesis.holds <= best.holds) continue;
    best = std::move(hypothesis);
    is_adjacent = values + 1 == line;
  }
  static const Phrases plain_changes = listed("plain_changes");
  const bool is_evident = is_adjacent && (best.holds > 0 || plain_changes.is(bare(grid.label(line))));
  if (best.is_borne_out(is_evident)) best.report(findings);
}

// "80 | 120 (+50%)"
void check_bracketed(const Figures& figures, const Grid& grid, std::span<const std::size_t> earlier,
                     Findings& findings) {
  Hypothesis hypothesis;
  for (std::size_t line = grid.first_line(); line < grid.lines(); ++line) {
    for (std::size_t slot = grid.first_slot(); slot < grid.slots(); ++slot) {
      const FigureSpan cell = figures.in(grid.cell(line, slot));
      if (cell.size() != 2 || !cell[1].is_signed() || trim(cell[0].tail_text()) != "(") continue;
      static const Phrases plain_changes = listed("plain_changes");
      const std::string_view note = bare(cell[1].tail_text());
      if (note.empty() || plain_changes.is(note))
        hypothesis.test(&cell[1], grid.value(line, earlier[slot]), grid.value(line, slot));
    }
  }
  if (hypothesis.is_borne_out(true)) hypothesis.report(findings);
}

}  // namespace

void check_table_changes(const Figures& figures, Findings& findings) {
  for (const Table& table : figures.document.tables) {
    const FigureSpan inside = figures.in(table.first, table.end);
    if (std::ranges::none_of(inside, [](const Figure& figure) { return figure.is(Kind::percent); })) continue;
    for (const bool turned : {false, true}) {
      const Grid grid(figures, table, turned);
      const std::vector<std::size_t> earlier = years_before(grid);
      const bool runs_by_year =
          std::ranges::any_of(earlier, [](std::size_t slot) { return slot != no_index; });
      if (runs_by_year) check_bracketed(figures, grid, earlier, findings);
      for (std::size_t line = grid.first_line(); line < grid.lines(); ++line) {
        if (!names_a_change(grid.label(line))) continue;
        static const Phrases quarterly = listed("quarterly_changes");
        if (!runs_by_year) {
          check_across(grid, line, findings);
        } else if (!quarterly.found_in(grid.label(line))) {
          check_along(grid, line, earlier, findings);
        }
      }
    }
  }
}

}  // namespace rl::self
