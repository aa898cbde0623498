#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "ledger/checks.hpp"
#include "ledger/operands.hpp"

namespace rl::ledger {
namespace {

constexpr double fewest_steps = 100;  // three digits
constexpr std::size_t fewest_confirmed = 3;

// The report's own; a tied entry has its fact's.
const Period& named_period(const Entry& entry) { return entry.figure->description().period; }

bool is_reporting_period(const Period& period) {
  return period.year != 0 && (period.kind == PeriodKind::year || period.kind == PeriodKind::half ||
                              period.kind == PeriodKind::quarter);
}

bool is_tied_in_period(const Entry& entry) {
  return entry.figure->fact != no_index && entry.is_ticked() && is_reporting_period(entry.period) &&
         entry.period.kind == named_period(entry).kind;
}

// A report and its data may number fiscal periods differently.
bool count_periods_alike(const Entries& entries, PeriodKind kind) {
  std::size_t same = 0;
  std::size_t other = 0;
  for (const Entry& entry : entries.of_report()) {
    if (is_tied_in_period(entry) && entry.period.kind == kind)
      ++(are_same(entry.period, named_period(entry)) ? same : other);
  }
  return same >= fewest_confirmed && same >= fewest_confirmed * other;
}

// At the digits of whichever is rounder.
bool has_value_of(const Entry& fact, const Entry& entry) {
  return std::abs(std::abs(fact.value.value) - std::abs(entry.value.value)) <=
         std::max(fact.value.error(), entry.value.error());
}

// The one fact of its metric that has its value, if that is of another period.
const Entry* fact_of_other_period(const Entries& entries, const Entry& entry) {
  const auto may_be_it = [&](const Entry* fact) {
    return has_value_of(*fact, entry) && !are_same(fact->period, named_period(entry));
  };
  if (std::ranges::none_of(entries.facts_about(entry.metric, entry), may_be_it)) return nullptr;
  const Entry* found = nullptr;
  for (const Entry* fact : entries.facts_of(entry.metric)) {
    if (fact->aspect != Aspect::level || !has_value_of(*fact, entry)) continue;
    if (found != nullptr && !are_same(found->period, fact->period)) return nullptr;
    found = fact;
  }
  const bool is_it = found != nullptr && found->period.kind == named_period(entry).kind &&
                     is_reporting_period(found->period) && !are_same(found->period, named_period(entry)) &&
                     std::tie(found->entity, found->part, found->basis, found->scenario) ==
                         std::tie(entry.entity, entry.part, entry.basis, entry.scenario);
  return is_it ? found : nullptr;
}

// Its own words date it, or it opens a sentence whose other figures are that period's. What follows
// "from" or "versus" is of another period, whatever was read.
bool is_surely_dated(const Entries& entries, const Entry& entry) {
  const Figure& figure = *entry.figure;
  const Reading& reading = *figure.reading;
  if (!reading.own_label || reading.link.from || reading.link.versus) return false;
  const auto is_period = [](const Token& token) { return token.is(Role::period); };
  const auto periods = std::ranges::count_if(reading.words->tokens, is_period);
  if (periods == 1 && std::ranges::any_of(figure.lead_words(), is_period))
    return dates_itself(reading.evidence);
  const FigureSpan near = entries.figures.beside(figure, 6);
  if (periods > 0 || &figure != near.data()) return false;
  return std::ranges::any_of(entries.of_report(), [&](const Entry& other) {
    return other.figure->shares_sentence(figure) && is_tied_in_period(other) &&
           are_same(other.period, named_period(entry));
  });
}

}  // namespace

void check_periods_against_data(const Entries& entries, Calculations& found) {
  for (const Entry& entry : entries.of_report()) {
    const Figure& figure = *entry.figure;
    if (entry.aspect != Aspect::level || entry.lacks_scale || !is_flow(*entry.metric) || !entry.is_firm ||
        !is_reporting_period(named_period(entry)) || figure.description().stance != Stance::level ||
        figure.quantity.bound != Bound::exact ||
        entry.value.error() * 2 * fewest_steps > std::abs(entry.value.value) ||
        entries.figures.document.blocks[figure.block()].kind == BlockKind::code)
      continue;
    const Entry* fact = fact_of_other_period(entries, entry);
    if (fact == nullptr || !is_surely_dated(entries, entry) ||
        !count_periods_alike(entries, fact->period.kind))
      continue;
    found.push_back(
        {.result = figure.index,
         .ground = Ground::identity,
         .formula = "x1",
         .operands = {fact->as("an operand")},
         .fault = fmt::format("{} is the data's {} for {}, not for {}", figure.text(), entry.metric->name,
                              to_string(fact->period), to_string(named_period(entry)))});
  }
}

}  // namespace rl::ledger
