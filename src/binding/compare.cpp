#include "binding/compare.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "quantity/equality.hpp"
#include "quantity/units.hpp"

namespace rl {
namespace {

constexpr double approximate_tolerance = 0.05;
constexpr double evidently_in_full = 1e9;
constexpr std::array usual_scales = {1.0, 1e3, 1e6, 1e7, 1e8, 1e9, 1e12};

bool has_value(const Quantity& quantity, double expected, Tolerance tolerance) {
  const double shown = quantity.value();
  tolerance.step = std::max(tolerance.step, quantity.step());
  if (quantity.bound == Bound::about) tolerance.share = std::max(tolerance.share, approximate_tolerance);
  if (are_equal(shown, expected, tolerance)) return true;
  // "A loss of over $5M" is about its size.
  const double beyond = quantity.negative() && expected < 0 ? shown - expected : expected - shown;
  return (quantity.bound == Bound::at_least && beyond > 0) ||
         (quantity.bound == Bound::at_most && beyond < 0);
}

double last_digit(double value) {
  return value == 0 ? 0
                    : std::pow(10.0, std::floor(std::log10(std::abs(value))) - significant_digits(value) + 1);
}

// "ROE 0.22", as a program prints it.
bool is_bare_fraction(const Quantity& quantity) {
  return quantity.kind == Kind::plain && !quantity.has_scale && quantity.decimals >= 2 && quantity.shown < 2;
}

std::vector<double> scales_of_rate(const Quantity& quantity, const KnownFact& known, const Fact& fact,
                                   SettledScales settled) {
  const bool shows_percent = quantity.kind == Kind::percent;
  if (known.metric->measure == Measure::ratio && !known.is_growth()) {
    if (fact.kind == Kind::plain || quantity.kind == Kind::plain)
      return {1, shows_percent || fact.kind == Kind::multiple ? 100 : 0.01};
    if (shows_percent == (fact.kind == Kind::percent)) return {1};
    return {shows_percent ? 100 : 0.01};
  }
  if (is_bare_fraction(quantity) && fact.kind == Kind::percent) return {fact.scale.value_or(1), 0.01};
  if (fact.scale > 1) return {1};
  const bool may_be_fraction = fact.kind == Kind::plain && std::abs(*fact.value) <= 2;
  if (may_be_fraction && settled.of_fact) return {*settled.of_fact};
  return may_be_fraction ? std::vector<double>{1, 100} : std::vector<double>{fact.scale.value_or(1)};
}

std::vector<double> scales_of_amount(const Quantity& quantity, const KnownFact& known, const Fact& fact,
                                     SettledScales settled) {
  const Measure measure = known.metric->measure;
  const bool may_be_large = measure == Measure::total || measure == Measure::count || measure == Measure::any;
  const std::optional<double> scale = fact.scale ? fact.scale : settled.of_fact;
  // A price in pence may be written with no unit at all.
  if (fact.kind == Kind::money && fact.scale < 1 && fact.scale && quantity.currency.empty())
    return {*fact.scale, 1};
  if (quantity.scale < 1 && quantity.kind == Kind::money && !fact.scale && fact.currency.empty() &&
      quantity.currency == "GBP")
    return {1, quantity.scale};
  if (!may_be_large) return {fact.scale.value_or(1)};
  if (!scale && (quantity.has_scale || std::abs(*fact.value) < evidently_in_full))
    return quantity.has_scale ? std::vector<double>(usual_scales.begin(), usual_scales.end())
                              : std::vector<double>{1};
  const double stored = scale.value_or(1);
  if (quantity.has_scale) return {stored};
  if (settled.of_number) return {stored / *settled.of_number};
  // "$13" is too short to be taken for billions.
  if (!quantity.currency.empty() && digits_shown(quantity) < 3 && quantity.decimals == 0) return {stored};
  // With no scale shown, it is the value in full, as stored, or in a unit that the report leaves unsaid.
  std::vector<double> scales;
  for (const double unsaid : usual_scales) scales.push_back(stored / unsaid);
  return scales;
}

// The scales that the fact's stored value may be in, as the number shows it.
std::vector<double> possible_scales(const Quantity& quantity, const KnownFact& known, const Fact& fact,
                                    SettledScales settled) {
  const Measure measure = known.metric->measure;
  const bool is_rate = measure == Measure::ratio || measure == Measure::percent || known.is_growth() ||
                       quantity.kind == Kind::percent;
  return is_rate ? scales_of_rate(quantity, known, fact, settled)
                 : scales_of_amount(quantity, known, fact, settled);
}

}  // namespace

int significant_digits(double value) {
  if (value == 0) return 0;
  int digits = 1;
  const double leading = std::abs(value) / std::pow(10.0, std::floor(std::log10(std::abs(value))));
  for (double shifted = leading; digits < 12 && std::abs(shifted - std::round(shifted)) > 1e-6; shifted *= 10)
    ++digits;
  return digits;
}

int digits_shown(const Quantity& quantity) {
  const double steps = std::abs(quantity.value()) / quantity.step();
  return steps < 1 ? 1 : static_cast<int>(std::log10(steps + 0.5)) + 1;
}

bool suits_unit(const Quantity& quantity, const KnownFact& known, const Fact& fact) {
  const Measure measure = known.is_growth() ? Measure::percent : known.metric->measure;
  const bool is_open = fact.kind == Kind::plain && fact.scale.value_or(1) <= 1 &&
                       (measure == Measure::any || measure == Measure::number);
  const bool is_percent =
      fact.kind == Kind::percent || fact.kind == Kind::points || measure == Measure::percent;
  const bool is_multiple = fact.kind == Kind::multiple || measure == Measure::multiple;
  const bool is_amount = !is_percent && !is_multiple && measure != Measure::ratio;
  switch (quantity.kind) {
    case Kind::percent:
      return is_percent || is_open || measure == Measure::ratio;
    case Kind::points:
      return fact.kind == Kind::points || is_open || (is_percent && known.is_own);
    case Kind::multiple:
      return is_multiple || is_open || measure == Measure::ratio;
    case Kind::money:
      return is_amount && fact.kind != Kind::count && measure != Measure::count;
    case Kind::count:
      return is_amount && fact.kind != Kind::money;
    case Kind::duration:
      return fact.kind == Kind::duration || (is_amount && fact.kind != Kind::money && known.is_own);
    case Kind::plain:
      break;
  }
  return is_amount || !quantity.has_scale;
}

double factor_between(double shown, double expected) {
  const double low = std::min(std::abs(shown), std::abs(expected));
  const double high = std::max(std::abs(shown), std::abs(expected));
  if (low == 0) return high == 0 ? 1 : HUGE_VAL;
  return high / low;
}

bool is_slip_of_scale(const Quantity& quantity, double expected) {
  const double factor = factor_between(quantity.value(), expected);
  if (factor < 5 || !std::isfinite(factor)) return false;
  // $0.04 has too few digits to be known for $4.02.
  if (significant_digits(quantity.shown) < 2 && significant_digits(expected) > 1 &&
      digits_shown(quantity) < 3)
    return false;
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

Comparison compare(const Reading& reading, FactId id, const BindingInput& input, SettledScales settled) {
  const KnownFact& known = input.known[id];
  const Fact& fact = input.facts.facts[id];
  const Quantity& quantity = reading.quantity;
  double value = *fact.value;
  const bool any_sign = reading.any_sign || (known.metric->outflow && quantity.kind != Kind::percent) ||
                        quantity.sign == Sign::plus_or_minus ||
                        (known.metric->outflow && !known.metric->is_amount());
  // A verb that is unknown or misread may carry the sign: "profit cratered 87%", "eased to 79.7%".
  const bool is_in_prose =
      reading.words->tokens.size() > 4 && (quantity.sign == Sign::none || reading.sign_in_words);
  const bool is_sign_unclear =
      is_in_prose &&
      (reading.sign_in_words ? !known.is_growth() && !reading.evidence.loss && quantity.kind == Kind::percent
                             : !reading.evidence.cues.of_label().empty() || reading.evidence.senses.empty());
  if (any_sign || is_sign_unclear) value = quantity.negative() ? -std::abs(value) : std::abs(value);

  const std::vector<double> scales = possible_scales(quantity, known, fact, settled);
  const auto distance = [&](double scale) {
    return has_value(quantity, value * scale, {.share = input.tolerance}) && quantity.bound <= Bound::about
               ? 0
               : oddness(quantity, value * scale);
  };
  Comparison comparison{.scale = *std::ranges::min_element(scales, {}, distance)};
  comparison.expected = value * comparison.scale;
  comparison.scale_unchecked =
      scales.size() > 2 && (fact.scale ? comparison.scale != *fact.scale && comparison.scale != 1
                                       : quantity.has_scale || comparison.scale != 1);
  // Brackets in a cell are a minus in accounts, but only an aside elsewhere.
  const Tolerance tolerance{.step = fact.step * comparison.scale, .share = input.tolerance};
  comparison.matches =
      has_value(quantity, comparison.expected, tolerance) ||
      (quantity.sign == Sign::brackets && has_value(quantity, -comparison.expected, tolerance));
  comparison.is_exact =
      comparison.matches &&
      are_equal(std::abs(quantity.value()), std::abs(comparison.expected),
                {.step = std::max({quantity.step(), tolerance.step, last_digit(comparison.expected)})});

  const std::string& currency = input.facts.currency_of(fact);
  comparison.wrong_currency =
      !quantity.currency.empty() && !currency.empty() && !same_currency(quantity.currency, currency);
  return comparison;
}

}  // namespace rl
