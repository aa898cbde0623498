#include "ledger/prices.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ledger/words.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

// Unless the rate is by how much the target was raised.
bool follows_target(const Figure& target, const Figure& rate) {
  static const Phrases revisions = listed("revisions");
  static const Phrases returns = listed("target_returns");
  if (!is_target(target) || !target.shares_sentence(rate)) return false;
  const std::string_view words = bare(rate.lead_text());
  const bool is_return = words.empty() ? rate.is_signed() : returns.is(words);
  return is_return && contains(rate.lead_text(), "(") && rate.tail_text().starts_with(')') &&
         !revisions.found_in(rate.sentence_before()) && !revisions.found_in(rate.sentence_after());
}

}  // namespace

bool is_per_share(const Figure& figure) {
  const bool is_amount = figure.is(Kind::money) || (figure.is(Kind::plain) && !figure.metric().empty());
  return is_amount && figure.is_point() && figure.quantity.scale < 1e5 && figure.quantity.shown > 0 &&
         figure.quantity.sign == Sign::none;
}

bool is_target(const Figure& figure) {
  return (figure.metric() == "price_target" || figure.metric() == "fair_value") && is_per_share(figure);
}

bool tells_of_dealing(std::string_view before) {
  static const Phrases dealings = listed("dealings");
  return dealings.found_in(last_bytes(before, 32));
}

bool is_dealing_price(const Figure& figure) { return tells_of_dealing(figure.sentence_before()); }

bool is_todays_price(const Figure& figure) {
  const Description& description = figure.description();
  if (description.metric != "price" || !is_per_share(figure) || !description.qualifiers.empty() ||
      is_dealing_price(figure))
    return false;
  const PeriodKind period = description.period.kind;
  const bool is_today =
      period == PeriodKind::none || period == PeriodKind::current || period == PeriodKind::day;
  // "At $80" may be a supposition, but not in "at $80, the shares trade at 20x".
  static const Phrases follows = listed("price_follows");
  return is_today && description.stance == Stance::level &&
         (figure.naming != Naming::unclear || follows.opens(bare(figure.tail_text())));
}

bool is_upside(const Figures& figures, const Figure& figure) {
  static const Phrases names = listed("upside");
  static const Phrases others = listed("other_returns");
  if (!figure.is(Kind::percent) || !figure.is_point()) return false;
  const bool has_earlier = figure.lead.start > figure.reading->sentence.start;
  if (has_earlier && follows_target((&figure)[-1], figure)) return true;
  const std::string_view before = last_bytes(figure.lead_text(), 24);
  std::string_view after = first_bytes(figure.tail_text(), 40);
  after = after.substr(0, std::min(after.find_first_of("|;"), after.find(" and ")));
  const std::optional<Place>& label = figure.reading->evidence.label;
  const bool is_labelled =
      figure.metric() == "upside" && label && names.found_in(figures.document.text(*label));
  if (!is_labelled && !names.opens(trim(after)) && !names.closes(bare(before))) return false;
  return figure.description().stance != Stance::threshold && !others.found_in(before) &&
         !others.found_in(after);
}

bool is_downside(const Figures& figures, const Figure& figure) {
  static const Phrases downside = listed("downside");
  const std::optional<Place>& label = figure.reading->evidence.label;
  const bool is_labelled = label && downside.opens(figures.document.text(*label));
  return figure.quantity.sign != Sign::plus && (is_labelled || downside.opens(trim(figure.tail_text())));
}

std::vector<const Figure*> stated_prices(const Figures& figures) {
  constexpr std::size_t most_prices = 24;
  std::vector<const Figure*> prices;
  for (const Figure& figure : figures.all()) {
    if (prices.size() == most_prices || !is_todays_price(figure)) continue;
    const auto same = std::ranges::find_if(prices, [&](const Figure* price) {
      return price->description().entity == figure.description().entity &&
             price->interval().overlaps(figure.interval());
    });
    if (same == prices.end()) {
      prices.push_back(&figure);
    } else if (figure.interval().error() < (*same)->interval().error()) {
      *same = &figure;
    }
  }
  return prices;
}

bool is_price_for(const Figure& price, const Figure& target) {
  constexpr double furthest = 8;
  const double ratio = target.quantity.value() / price.quantity.value();
  const std::string& owner = price.description().entity;
  const std::string& other = target.description().entity;
  return (owner == other || owner.empty() || other.empty()) && are_alike(price, target) && ratio < furthest &&
         ratio > 1 / furthest;
}

bool states_return(const Figure& rate, const Figure& price, const Figure& target) {
  const Interval actual = change(price.interval(), target.interval());
  const Interval stated = result_interval(rate.quantity);
  return rate.is_signed() ? stated.overlaps(actual) : magnitude(stated).overlaps(magnitude(actual));
}

Calculation return_of(const Figure& rate, const Figure& price, const Figure& target) {
  Calculation calculation{.result = rate.index,
                          .formula = "(x2 / x1 - 1) * 100",
                          .operands = {price.as("the price"), target.as("the target")}};
  if (states_return(rate, price, target)) return calculation;
  const double actual = change(price.interval(), target.interval()).value;
  calculation.fault = fmt::format("the price of {} to the target of {} is {}, not {}", price.text(),
                                  target.text(), written_as_change(rate, actual), rate.text());
  return calculation;
}

}  // namespace rl::ledger
