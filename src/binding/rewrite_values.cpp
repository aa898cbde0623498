// The part of the policy on rewriting that asks whether the data's value can be trusted over the report's.
#include <algorithm>
#include <cmath>

#include "binding/compare.hpp"
#include "binding/rewrite_policy.hpp"

namespace rl {
namespace {

constexpr double widest_slip = 2;  // a factor; beyond it the data must have proved itself
constexpr double least_scale = 5;  // a factor that may be one of scale

// A bare number in a data file may have lost a zero or two, where "32%" shows what it is rounded to.
bool is_data_rounder(const Quantity& quantity, const Fact& fact, double expected) {
  if (fact.step > 0) return fact.step * std::abs(expected) > 1.001 * quantity.step() * std::abs(*fact.value);
  if (expected == 0) return true;
  const int digits = significant_digits(expected);
  const double step = std::pow(10.0, std::floor(std::log10(std::abs(expected))) - digits + 1);
  return std::abs(quantity.value() - expected) <= std::min(step, quantity.scale) / 2 ||
         significant_digits(quantity.value()) - digits > 3;
}

// "About 30x" for 28.3, "$100" for $104.
bool is_rounding_of(const Quantity& quantity, double expected) {
  const double value = quantity.value();
  if (value == 0 || quantity.decimals > 0) return false;
  const int digits = std::max(significant_digits(value), quantity.bound == Bound::about ? 1 : 2);
  return std::abs(value - expected) <=
         std::pow(10.0, std::floor(std::log10(std::abs(value))) - digits + 1) / 2;
}

}  // namespace

std::string RewritePolicy::objection_to_value(const Claim& claim) const {
  const Fact& fact = facts_.facts[*claim.fact];
  const Quantity& quantity = claim.quantity;
  if (fact.origin != Origin::validated) return "the figure is not among the validated metrics";
  if (is_rounding_of(quantity, claim.expected)) return "it may be a round figure for the data's";
  if (claim.wrong_currency) return "it is in another currency";
  if (claim.scale_unchecked && std::abs(claim.expected) != std::abs(fact.in_base_units()))
    return "it or the data gives no scale";
  // A bare ratio may be meant as a fraction or as a percent.
  const Measure measure = claims_.fact_metrics[*claim.fact]->measure;
  if (quantity.kind == Kind::plain && (measure == Measure::ratio || measure == Measure::percent) &&
      factor_between(quantity.value(), fact.in_base_units()) > widest_slip)
    return "it or the data gives no scale";
  if (!is_rendered_ && is_data_rounder(quantity, fact, claim.expected))
    return "the data is rounder than the report";
  if ((claim.expected < 0) != quantity.negative() && !is_confirmed_[*claim.fact] && !is_rendered_)
    return "no other number confirms the data's sign";
  const double factor = factor_between(quantity.value(), claim.expected);
  if (factor > least_scale && !is_scale_confirmed(claim)) return "no other number confirms the data's scale";
  if (factor > widest_slip && std::ranges::count(is_confirmed_, true) < 2)
    return "it is far from the data, which too few numbers confirm";
  return {};
}

// One file may mix fractions with percents and pence with pounds, so only the fact itself confirms those.
bool RewritePolicy::is_scale_confirmed(const Claim& claim) const {
  const Fact& fact = facts_.facts[*claim.fact];
  if (is_confirmed_[*claim.fact]) return true;
  const double factor = factor_between(claim.quantity.value(), claim.expected);
  if (factor > 30 && factor < 300) return false;
  std::size_t nearer_data = 0;
  std::size_t nearer_report = 0;
  for (FactId id = 0; id < facts_.facts.size(); ++id) {
    const Fact& other = facts_.facts[id];
    if (!is_confirmed_[id] || other.kind != fact.kind || other.scale != fact.scale) continue;
    const double value = other.in_base_units();
    ++(factor_between(value, claim.expected) < factor_between(value, claim.quantity.value()) ? nearer_data
                                                                                             : nearer_report);
  }
  return is_rendered_ ? nearer_data + nearer_report > 0 : nearer_data >= 2 && nearer_data > nearer_report;
}

}  // namespace rl
