#include "claims/compare.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "quantity/units.hpp"

namespace rl {
namespace {

constexpr double tolerance = 0.01;
constexpr double approximate_tolerance = 0.05;
constexpr double slack = 1 + 1e-9;  // for binary fractions
constexpr std::array<double, 6> usual_scales = {1, 1e3, 1e6, 1e8, 1e9, 1e12};

bool has_value(const Quantity& quantity, double expected, double data_step = 0) {
  const double shown = quantity.value();
  const double share = quantity.bound == Bound::about ? approximate_tolerance : tolerance;
  if (std::abs(shown - expected) <=
      slack * std::max(share * std::abs(expected), std::max(quantity.step(), data_step) / 2))
    return true;
  // "A loss of over $5M" is about its size.
  const double beyond = quantity.negative() && expected < 0 ? shown - expected : expected - shown;
  return (quantity.bound == Bound::at_least && beyond > 0) ||
         (quantity.bound == Bound::at_most && beyond < 0);
}

// The scales that the fact's stored value may be in, as the number shows it.
std::vector<double> possible_scales(const Quantity& quantity, const KnownFact& known, const Fact& fact,
                                    std::optional<double> settled) {
  const Measure measure = known.metric->measure;
  const bool shows_percent = quantity.kind == Kind::percent;
  const bool is_growth =
      std::ranges::find(known.qualifiers, "growth", &Qualifier::family) != known.qualifiers.end();
  if (measure == Measure::ratio && !is_growth) {
    if (fact.kind == Kind::plain || quantity.kind == Kind::plain)
      return {1, shows_percent || fact.kind == Kind::multiple ? 100 : 0.01};
    if (shows_percent == (fact.kind == Kind::percent)) return {1};
    return {shows_percent ? 100 : 0.01};
  }
  if (measure == Measure::percent || is_growth || shows_percent) {
    const bool may_be_fraction = fact.kind == Kind::plain && std::abs(*fact.value) <= 2;
    return may_be_fraction ? std::vector<double>{1, 100} : std::vector<double>{fact.scale.value_or(1)};
  }
  const bool may_be_large = measure == Measure::total || measure == Measure::count || measure == Measure::any;
  const std::optional<double> scale = fact.scale ? fact.scale : settled;
  if (!may_be_large) return {fact.scale.value_or(1)};
  if (!scale)
    return quantity.has_scale ? std::vector<double>(usual_scales.begin(), usual_scales.end())
                              : std::vector<double>{1};
  if (quantity.has_scale) return {*scale};
  // With no scale shown, it is the value in full, as stored, or in a unit that the report leaves unsaid.
  std::vector<double> scales;
  for (const double unsaid : usual_scales) scales.push_back(*scale / unsaid);
  return scales;
}

}  // namespace

double factor_between(double shown, double expected) {
  const double low = std::min(std::abs(shown), std::abs(expected));
  const double high = std::max(std::abs(shown), std::abs(expected));
  if (low == 0) return high == 0 ? 1 : HUGE_VAL;
  return high / low;
}

bool is_slip_of_scale(const Quantity& quantity, double expected) {
  const double factor = factor_between(quantity.value(), expected);
  if (factor < 5 || !std::isfinite(factor)) return false;
  const double power = std::pow(10.0, std::round(std::log10(factor)));
  const double rounding = std::abs(quantity.value()) > std::abs(expected)
                              ? power * quantity.step() / std::abs(quantity.value())
                              : 0;
  return std::abs(factor / power - 1) <= std::clamp(rounding / 2, 0.015, 0.06);
}

bool is_round_figure_for(const Quantity& quantity, double expected) {
  if (quantity.decimals > 0 || quantity.shown < 100 || std::fmod(quantity.shown, 10) != 0) return false;
  double step = 10;
  while (std::fmod(quantity.shown, step * 10) == 0 && step * 100 <= quantity.shown) step *= 10;
  return std::abs(quantity.value() - expected) <= step * quantity.scale / 2;
}

double oddness(const Quantity& quantity, double expected) {
  constexpr double as_odd_as_a_slip = 1.3;
  const double factor = factor_between(quantity.value(), expected);
  return factor < 20 && is_slip_of_scale(quantity, expected) ? as_odd_as_a_slip : factor;
}

Comparison compare(const Reading& reading, const KnownFact& known, const Fact& fact, const Facts& facts,
                   std::optional<double> settled_scale) {
  const Quantity& quantity = reading.quantity;
  double value = *fact.value;
  const bool any_sign = reading.any_sign || (known.metric->outflow && quantity.kind != Kind::percent) ||
                        quantity.sign == Sign::plus_or_minus ||
                        (known.metric->outflow && !known.metric->is_amount());
  if (any_sign) value = quantity.negative() ? -std::abs(value) : std::abs(value);

  const std::vector<double> scales = possible_scales(quantity, known, fact, settled_scale);
  const auto distance = [&](double scale) {
    return has_value(quantity, value * scale) && quantity.bound <= Bound::about
               ? 0
               : oddness(quantity, value * scale);
  };
  Comparison comparison{.scale = *std::ranges::min_element(scales, {}, distance)};
  comparison.expected = value * comparison.scale;
  comparison.scale_unchecked =
      scales.size() > 2 && (fact.scale ? comparison.scale != *fact.scale && comparison.scale != 1
                                       : quantity.has_scale || comparison.scale != 1);
  // Brackets in a cell are a minus in accounts, but only an aside elsewhere.
  comparison.matches = has_value(quantity, comparison.expected, fact.step * comparison.scale) ||
                       (quantity.sign == Sign::brackets && has_value(quantity, -comparison.expected));

  const std::string& currency =
      fact.currency.empty() ? facts.companies[fact.company].currency : fact.currency;
  comparison.wrong_currency =
      !quantity.currency.empty() && !currency.empty() && !same_currency(quantity.currency, currency);
  return comparison;
}

}  // namespace rl
