#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "ledger/checks.hpp"
#include "ledger/movements.hpp"
#include "ledger/prices.hpp"
#include "ledger/rates.hpp"
#include "ledger/wording.hpp"
#include "ledger/words.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

struct StatedChange {
  Movement movement;
  const Figure* rate = nullptr;
  Wording wording;  // the words on either side of the rate
};

bool is_single_rate(const Figure& figure) {
  return figure.is_rate() && figure.quantity.range == RangeEnd::none &&
         figure.quantity.sign != Sign::plus_or_minus;
}

int direction_of(const Wording& wording) {
  return int{wording.has_any({Word::up, Word::above})} - int{wording.has_any({Word::down, Word::below})};
}

// The words after a rate, unless they make it another one: "a year", "of sales", "above consensus".
std::optional<Wording> closing_words(const Figure& rate) {
  static const Phrases other_rates = listed("other_rates");
  const Wording phrase = words_after(rate).first_phrase();
  const bool names_more = phrase.first(2).has_any({Word::metric, Word::qualifier, Word::of, Word::versus,
                                                   Word::above, Word::below, Word::period, Word::from}) ||
                          phrase.starts_with(Word::other) ||
                          phrase.after(phrase.find({Word::in})).first(3).has_any({Word::other});
  if (names_more || other_rates.found_in(first_bytes(rate.tail_text(), 40))) return std::nullopt;
  return phrase.first(2);
}

// "80 → 120 (+50%)", "80에서 120으로 50% 증가"
std::optional<StatedChange> rate_last(const Figure& a, const Figure& b, const Figure& rate) {
  // In "35% → 25% → 30%" the last is one more level.
  if (!is_single_rate(rate) || b.tail.size() > longest_joint ||
      (b.is(Kind::percent) && is_arrow(b.tail_text()) && is_arrow(a.tail_text())))
    return std::nullopt;
  const auto movement = movement_of(a, b);
  if (!movement) return std::nullopt;
  const Wording joint = joint_after(b);
  const auto closing = closing_words(rate);
  const bool is_restated = contains(b.tail_text(), " or ");
  const Wording rest = joint
                           .without({Word::to, Word::open, Word::close, Word::comma, Word::up, Word::down,
                                     Word::growth, Word::yearly})
                           .without({is_korean(a.tail_text()) ? Word::versus : Word::of});
  if (!closing || !(is_restated ? rest.has_only({Word::conjunction}) : rest.empty())) return std::nullopt;
  // "grew to 80%" is a level.
  if (joint.after(1).has_any({Word::to})) return std::nullopt;
  // In "120 vs 118 (+9% YoY) expected" the rate belongs to the forecast.
  static const Phrases forecasts = listed("forecasts");
  if ((joint + *closing).has_any({Word::yearly}) && forecasts.found_in(first_bytes(rate.tail_text(), 40)))
    return std::nullopt;
  const bool follows_movement = is_restated && words_before(a).last_phrase().has_any({Word::up, Word::down});
  if (!rate.is_signed() && !follows_movement &&
      !(joint + *closing).has_any({Word::up, Word::down, Word::growth}))
    return std::nullopt;
  return StatedChange{*movement, &rate, joint + *closing};
}

// "rose 50% from 80 to 120", "rose 50% to 120 from 80", "50% 증가(80 → 120)"
std::optional<StatedChange> rate_first(const Figure& rate, const Figure& a, const Figure& b) {
  if (!is_single_rate(rate) || rate.tail.size() > longest_joint) return std::nullopt;
  const auto movement = movement_of(a, b);
  if (!movement) return std::nullopt;
  const Wording joint = joint_after(rate);
  const Wording words =
      joint.without({Word::comma, Word::open, Word::up, Word::down, Word::growth, Word::yearly});
  const bool is_forward = movement->from == &a;
  const bool is_joined = is_forward ? words.is(Word::from) || (words.empty() && joint.has_any({Word::open}))
                                    : words.is(Word::to);
  const Wording lead = joint_before(rate);
  const Wording wording = lead.last_phrase().last(2) + joint;
  // "-2% to +4%" is a range.
  if (!is_joined || lead.ends_with(Word::to) || (!is_forward && a.is_signed() && rate.is_signed()) ||
      (!rate.is_signed() && !wording.has_any({Word::up, Word::down, Word::growth})))
    return std::nullopt;
  return StatedChange{*movement, &rate, wording};
}

// "120, up 50% from 80", "120 (+50% vs 80)", "80 대비 50% 증가한 120"
std::optional<StatedChange> rate_between(const Figure& a, const Figure& rate, const Figure& b) {
  if (!is_single_rate(rate) || rate.tail.size() > longest_joint || !are_two_values(a, b)) return std::nullopt;
  const Wording before = joint_after(a);
  const Wording after = joint_after(rate);
  if (is_korean(a.tail_text()) && (before.is(Word::versus) || before.is(Word::from))) {
    if (after.size() != 1 || !after.has_only({Word::up, Word::down, Word::growth})) return std::nullopt;
    return StatedChange{{&a, &b}, &rate, after};
  }
  const Wording words = after.without({Word::up, Word::down, Word::growth, Word::yearly});
  const bool is_joined =
      words.is(Word::from) || words.is(Word::versus) || words.is(Word::above) || words.is(Word::below);
  // In "120, up 9% year on year, vs 110" the last figure is a forecast as often as not.
  if (!is_joined ||
      !before.has_only({Word::open, Word::comma, Word::up, Word::down, Word::growth, Word::of}) ||
      (words.is(Word::versus) && after.has_any({Word::yearly})))
    return std::nullopt;
  if (!rate.is_signed() && !(before + after).has_any({Word::up, Word::down, Word::above, Word::below}) &&
      !has_verdict(rate))
    return std::nullopt;
  if (after.has_any({Word::above, Word::below}) && words_after(rate).has_any({Word::verb}))
    return std::nullopt;
  // "Up 30% from $2B in new contracts" gives a cause.
  const Wording rest = words_after(b);
  const bool is_cause = rest.starts_with(Word::of) ||
                        (rest.starts_with(Word::in) && !rest.first_phrase().has_any({Word::period}));
  if (is_cause || (a.is(Kind::percent) && before.empty())) return std::nullopt;
  return StatedChange{
      {&b, &a}, &rate, before + (words.is(Word::from) ? after.without({Word::yearly}) : after)};
}

// A yearly rate may stand beside two quarters in a row.
bool may_span_other_periods(const StatedChange& stated) {
  if (!stated.wording.has_any({Word::yearly})) return false;
  const Period& from = stated.movement.from->description().period;
  const Period& to = stated.movement.to->description().period;
  const Figure& start = *stated.movement.from;
  const bool is_dated = words_after(start).first_phrase().has_any({Word::period, Word::yearly}) ||
                        words_before(start).last_phrase().has_any({Word::period, Word::yearly});
  if (is_dated && from.kind == PeriodKind::earlier) return false;
  // Undated, "120 vs 110" may be against a forecast, and "raised from 110 to 120" two forecasts.
  static const Phrases forecasts = listed("forecasts");
  const Figure& first = *std::min(stated.movement.from, stated.movement.to);
  if (!is_dated && words_after(first).has_any({Word::versus})) return true;
  if (from.part != to.part || (!is_dated && forecasts.found_in(first.sentence_before()))) return true;
  return from.year != 0 && to.year != 0 && from.year != to.year && from.year + 1 != to.year;
}

// Beside a revised forecast the rate may be its growth, and beside a revised target its upside.
bool may_be_of_revised_figure(const StatedChange& stated, const std::vector<const Figure*>& prices) {
  static const Phrases forecasts = listed("forecasts");
  static const Phrases yearly = listed("yearly_growth");
  const Figure& rate = *stated.rate;
  const Figure& to = *stated.movement.to;
  const Figure& first = *std::min(stated.movement.from, &to);
  if (is_target(to) || is_target(first)) {
    const auto is_upside_from = [&](const Figure* price) { return states_return(rate, *price, to); };
    return prices.empty() ? rate.is_signed() && &rate > &first && !is_arrow(first.tail_text())
                          : std::ranges::any_of(prices, is_upside_from);
  }
  const bool is_forecast = forecasts.found_in(first.sentence_before()) ||
                           std::ranges::any_of(first.lead_words(), [](const Token& word) {
                             return equals_ignoring_case(word.text, "our");
                           });
  const int year = stated.movement.from->description().period.year;
  return is_forecast && (year == 0 || year == to.description().period.year) &&
         yearly.found_in(first_bytes(rate.tail_text(), 24));
}

// The one plain word of direction in the text: "rose", but not "improved", which costs do by falling.
int plain_direction(std::span<const Token> words) {
  const auto has = [&](Role role) {
    return std::ranges::any_of(
        words, [&](const Token& word) { return word.is(role) && word.term->is_plain_direction; });
  };
  return int{has(Role::up)} - int{has(Role::down)};
}

void judge_change(const Figures& figures, FigureSpan three, const std::vector<const Figure*>& prices,
                  Calculations& found) {
  auto stated = rate_last(three[0], three[1], three[2]);
  if (!stated) stated = rate_first(three[0], three[1], three[2]);
  if (!stated) stated = rate_between(three[0], three[1], three[2]);
  if (!stated || may_span_other_periods(*stated) || is_cited(figures.document, three[0], three[2])) return;
  const auto [from, to] = stated->movement;
  const int direction = direction_of(stated->wording);
  const Quantity start = in_unit_of(from->quantity, to->quantity);
  const Quantity end = in_unit_of(to->quantity, from->quantity);
  if (states_change(*stated->rate, direction, start, end) ||
      states_change(*stated->rate, direction, from->quantity, to->quantity)) {
    found.push_back(change_of(*stated->rate, *from, *to));
    return;
  }
  // In "a miss of $20M, 1% below the $2B consensus" the first figure is the difference.
  if (magnitude(result_interval(stated->rate->quantity)).overlaps(to->interval() / from->interval() * 100) &&
      to < stated->rate)
    return;
  // "120 vs 80" does not say which is the base, and in "60 → 80 → 120" the rate may span all.
  if (from > to && !words_after(*(from - 1)).has_any({Word::from, Word::above, Word::below}) &&
      states_change(*stated->rate, direction, end, start))
    return;
  for (const Figure& other : figures.beside(*stated->rate, 4)) {
    if (&other == stated->rate || !are_alike(other, *to) || &other == from || &other == to) continue;
    if (states_change(*stated->rate, direction, other.quantity, end) ||
        states_change(*stated->rate, direction, start, other.quantity))
      return;
  }
  if (may_be_of_revised_figure(*stated, prices)) return;
  // "Improved from 50 to 45 (+10%)"
  Figure size = *stated->rate;
  size.quantity.sign = Sign::none;
  if (std::ranges::any_of(three, has_verdict) && states_change(size, 0, start, end)) return;
  found.push_back(wrong_change(*stated->rate, direction, *from, *to));
}

int stated_direction(const Figure& first, const Figure& second, const Movement& movement) {
  constexpr std::size_t reach = 4;  // words
  if (is_korean(first.tail_text())) {
    const Wording words = joint_after(second);
    return words.starts_with(Word::to) && words.first(2).has_any({Word::up, Word::down})
               ? plain_direction(second.tail_words().first(std::min(second.tail_words().size(), reach)))
               : 0;
  }
  if (words_after(first).has_any({Word::up, Word::down}))
    return words_after(first).has_any({Word::from}) ? plain_direction(first.tail_words()) : 0;
  const Wording lead = words_before(first);
  const Word link = movement.from == &first ? Word::from : Word::to;
  const bool is_led = lead.ends_with(link) && lead.last(2).has_any({Word::up, Word::down});
  return is_led && !words_after(first).has_any({Word::versus})
             ? plain_direction(first.lead_words().last(std::min(first.lead_words().size(), reach)))
             : 0;
}

void judge_direction(const Figures& figures, const Figure& first, const Figure& second, Calculations& found) {
  if (first.quantity.negative() || second.quantity.negative() ||
      first.reading->quantity.negative() != second.reading->quantity.negative())
    return;
  if (is_bare(second.quantity) && second.metric().empty()) return;
  const auto movement = movement_of(first, second);
  const int direction = movement ? stated_direction(first, second, *movement) : 0;
  if (direction == 0 || is_cited(figures.document, first, second)) return;
  const auto [from, to] = *movement;
  // "Rose to 42% from 60% utilization" gives a cause.
  static const Phrases inverse = listed("inverse");
  if (inverse.found_in(first.lead_text()) ||
      (from == &second && words_after(second).first(1).has_any({Word::other, Word::of, Word::qualifier})))
    return;
  const auto agrees = [&](const Quantity& start, const Quantity& end) {
    return ((interval_of(end) - interval_of(start)) * direction).high >= 0;
  };
  if (agrees(in_unit_of(from->quantity, to->quantity), in_unit_of(to->quantity, from->quantity))) return;
  // In "120, or 8% of sales, up from 100" the words belong to an earlier figure.
  for (const Figure& other : figures.beside(first, 3)) {
    if (from == &second && &other < &first && are_alike(other, second) &&
        agrees(second.quantity, other.quantity))
      return;
  }
  found.push_back(
      {.result = to->index,
       .operands = {from->as("the starting value")},
       .fault = fmt::format("{} to {} is a {}, but the text calls it a {}", from->text(), to->text(),
                            direction > 0 ? "fall" : "rise", direction > 0 ? "rise" : "fall")});
}

}  // namespace

void check_changes(const Figures& figures, Calculations& found) {
  const FigureSpan all = figures.all();
  const std::vector<const Figure*> prices = stated_prices(figures);
  for (std::size_t at = 0; at + 1 < all.size(); ++at) {
    if (!all[at].shares_sentence(all[at + 1])) continue;
    if (at + 2 < all.size() && all[at].shares_sentence(all[at + 2]))
      judge_change(figures, all.subspan(at, 3), prices, found);
    const bool is_reported = !found.empty() && !found.back().fault.empty() &&
                             std::ranges::count(found.back().operands, all[at].index, &Operand::index) > 0;
    if (!is_reported) judge_direction(figures, all[at], all[at + 1], found);
  }
}

}  // namespace rl::ledger
