#include "rules/self/prices.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rl::self {

bool is_per_share(const Figure& figure) {
  const bool is_amount = figure.is(Kind::money) || (figure.is(Kind::plain) && !figure.metric().empty());
  return is_amount && figure.is_point() && figure.quantity.scale < 1e5 && figure.quantity.shown > 0 &&
         figure.quantity.sign == Sign::none;
}

bool is_target(const Figure& figure) {
  return (figure.metric() == "price_target" || figure.metric() == "fair_value") && is_per_share(figure);
}

bool is_todays_price(const Figure& figure) {
  const Description& description = figure.description();
  if (description.metric != "price" || !is_per_share(figure) || !description.qualifiers.empty()) return false;
  const PeriodKind period = description.period.kind;
  const bool is_today =
      period == PeriodKind::none || period == PeriodKind::current || period == PeriodKind::day;
  return is_today && description.stance == Stance::level && figure.claim->clarity != Confidence::unbound;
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

Finding wrong_return(const Figure& rate, const Figure& price, const Figure& target) {
  const double actual = change(price.interval(), target.interval()).value;
  return finding_at(rate,
                    fmt::format("the price of {} to the target of {} is {}, not {}", price.text(),
                                target.text(), written_as_change(rate, actual), rate.text()),
                    {related(price, "the price"), related(target, "the target")});
}

}  // namespace rl::self
