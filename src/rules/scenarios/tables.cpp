#include <algorithm>
#include <utility>

#include "document/tiles.hpp"
#include "ledger/prices.hpp"
#include "rules/figure_findings.hpp"
#include "rules/scenarios/sets.hpp"
#include "rules/words.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

using Lines = std::vector<std::size_t>;

struct Slots {
  std::size_t probability = no_index;
  std::size_t target = no_index;
  std::size_t gain = no_index;
};

Slots slots_of(const Grid& grid, const Lines& lines) {
  static const Phrases probability = listed("probability");
  static const Phrases target = listed("target");
  static const Phrases gain = listed("return");
  static const Phrases not_targets = listed("not_targets");
  static const Phrases weighted = listed("weighted");
  Slots slots;
  for (std::size_t slot = grid.first_slot(); slot < grid.slots(); ++slot) {
    const auto line =
        std::ranges::find_if(lines, [&](std::size_t each) { return grid.value(each, slot) != nullptr; });
    if (line == lines.end()) continue;
    const Figure& value = *grid.value(*line, slot);
    const std::string_view header = grid.header(slot);
    const bool is_ratio = contains(header, "/") && !value.is(Kind::money) && !value.is(Kind::percent);
    if (weighted.found_in(header) || is_ratio) continue;
    if (probability.found_in(header) && (value.is(Kind::percent) || value.is(Kind::plain))) {
      slots.probability = std::min(slots.probability, slot);
    } else if (value.is(Kind::percent)) {
      if (gain.found_in(header) &&
          (value.metric().empty() || value.metric() == "upside" || value.metric() == "price"))
        slots.gain = std::min(slots.gain, slot);
    } else if ((target.found_in(header) || equals_ignoring_case(bare(header), "value")) &&
               !not_targets.found_in(header) && is_per_share(value)) {
      const bool is_other = !value.metric().empty() && !is_target(value) && value.metric() != "price";
      if (!is_other) slots.target = std::min(slots.target, slot);
    }
  }
  return slots;
}

// A figure in brackets, as in "Bull (25%)" and "$260 (+30%)".
const Figure* bracketed_percent(const Figures& figures, BlockId cell) {
  const FigureSpan inside = figures.in(cell);
  if (inside.empty() || inside.size() > 2 || !inside.back().is(Kind::percent)) return nullptr;
  return &inside.back();
}

Case case_of(const Figures& figures, const Grid& grid, std::size_t line, const Slots& slots) {
  Case found{.name = figures.document.whole(grid.label_cell(line)),
             .probability = grid.value(line, slots.probability),
             .target = grid.value(line, slots.target),
             .gain = grid.value(line, slots.gain)};
  if (const auto name = case_name_of(grid.label(line))) found.rank = name->rank;
  if (slots.probability == no_index) {
    const Figure* percent = bracketed_percent(figures, grid.label_cell(line));
    if (percent != nullptr && may_be_probability(*percent)) found.probability = percent;
  }
  if (slots.gain == no_index && found.target != nullptr)
    found.gain = bracketed_percent(figures, found.target->block());
  const std::string_view target = grid.text(line, slots.target);
  found.lacks_target = slots.target != no_index && (target.empty() || is_blank(target));
  return found;
}

// "Soft landing" and "Recession" are one set under a header that calls them scenarios, unless they are risks.
bool is_headed_as_scenarios(const Figures& figures, const Grid& grid, const Table& table) {
  static const Phrases case_words = listed("case");
  static const Phrases independent = listed("independent");
  const Document& document = figures.document;
  const BlockId heading = document.sections[document.blocks[table.first].section].heading;
  if (heading != no_index && independent.found_in(first_bytes(document.blocks[heading].text, 120)))
    return false;
  return case_words.is(bare(grid.header(0)));
}

void add_set(const Figures& figures, const Grid& grid, const Table& table, const Lines& lines,
             std::size_t closing, std::vector<ScenarioSet>& sets) {
  if (lines.size() < fewest_cases || lines.size() > most_cases) return;
  const auto is_named = [&](std::size_t line) { return case_name_of(grid.label(line)).has_value(); };
  if (std::ranges::none_of(lines, is_named) && !is_headed_as_scenarios(figures, grid, table)) return;
  const Slots slots = slots_of(grid, lines);
  ScenarioSet set{.first = table.first,
                  .end = table.end,
                  .names_targets = true,
                  .weighted = grid.value(closing, slots.target)};
  for (const std::size_t line : lines) set.cases.push_back(case_of(figures, grid, line, slots));
  set.has_other_targets = slots.target != no_index && std::ranges::all_of(lines, [&](std::size_t line) {
                            const Figure* target = grid.value(line, slots.target);
                            const Figure* next = grid.value(line, slots.target + 1);
                            return target != nullptr && next != nullptr && is_per_share(*next) &&
                                   next->quantity.value() > target->quantity.value();
                          });
  const bool is_evident = has_both_sides(set.cases);
  set.names_probabilities = slots.probability != no_index && is_evident;
  if (is_evident || (slots.probability != no_index && is_headed_as_scenarios(figures, grid, table)))
    sets.push_back(std::move(set));
}

void read_grid(const Figures& figures, const Grid& grid, const Table& table, std::vector<ScenarioSet>& sets) {
  static const Phrases not_cases = listed("not_cases");
  static const Phrases weighted = listed("weighted");
  Lines lines;
  std::size_t closing = no_index;
  for (std::size_t line = grid.first_line(); line < grid.lines(); ++line) {
    const std::string_view label = grid.label(line);
    const auto name = case_name_of(label);
    if (!name && (bare(label).empty() || not_cases.found_in(label))) {
      if (weighted.found_in(label)) closing = line;
      continue;
    }
    // A name that comes again opens the set of another company or year.
    const bool is_again =
        name && lines.size() <= most_cases &&
        std::ranges::any_of(lines, [&](std::size_t other) { return grid.label(other) == label; });
    if (is_again)
      add_set(figures, grid, table, std::exchange(lines, {}), std::exchange(closing, no_index), sets);
    lines.push_back(line);
  }
  add_set(figures, grid, table, lines, closing, sets);
}

}  // namespace

void find_table_sets(const Figures& figures, std::vector<ScenarioSet>& sets) {
  for (const Table& table : figures.document.tables) {
    if (figures.in(table.first, table.end).size() < fewest_cases) continue;
    for (const bool turned : {false, true}) read_grid(figures, Grid(figures, table, turned), table, sets);
  }
}

}  // namespace rl::rules
