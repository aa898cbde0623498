// Market cap, P/E and free cash flow yield, worked out again from the metrics beside them.
#include <fmt/core.h>

#include "data/inspect.hpp"
#include "quantity/quantity.hpp"
#include "workflows/gate/artifact_items.hpp"
#include "workflows/gate/policy.hpp"

namespace rl::gate {
namespace {

std::optional<double> scale_of(const Value& entry) {
  const auto unit = parse_unit(entry["unit"].text());
  return unit ? unit->scale : std::nullopt;
}

// Nothing unless the two units are the same or both known.
std::optional<double> ratio(const Value& above, const Value& below) {
  const auto numerator = number_of(above);
  const auto denominator = number_of(below);
  if (!numerator || denominator.value_or(0) == 0) return {};
  if (above["unit"] == below["unit"]) return *numerator / *denominator;
  const auto upper = scale_of(above);
  const auto lower = scale_of(below);
  if (!upper || !lower) return {};
  return *numerator * *upper / (*denominator * *lower);
}

// Only in millions, where the pipeline derives it. A market cap in billions is a portal's, and counts every
// class of share.
std::optional<double> market_cap(const Value& metrics, std::optional<double> price) {
  constexpr double million = 1e6;
  const auto shares = number_of(metrics["diluted_shares"]);
  if (!price || !shares) return {};
  if (scale_of(metrics["diluted_shares"]) != million || scale_of(metrics["market_cap"]) != million) return {};
  return *price * *shares;
}

std::optional<double> pe_ratio(const Value& metrics, std::optional<double> price) {
  auto earnings = number_of(metrics["eps_ttm"]);
  if (!earnings) earnings = ratio(metrics["net_income_ttm"], metrics["diluted_shares"]);
  if (!price || earnings.value_or(0) == 0) return {};
  return *price / *earnings;
}

std::optional<double> fcf_yield(const Value& metrics) {
  const auto fraction = ratio(metrics["fcf_ttm"], metrics["market_cap"]);
  return fraction ? std::optional(*fraction * 100) : std::nullopt;
}

Problems formula_problems(const Value& metrics, std::string_view path, std::optional<double> price) {
  Problems problems;
  const auto compare = [&](std::string_view key, std::optional<double> expected, std::string_view formula) {
    const auto stated = number_of(metrics[key]);
    if (!stated || !expected || is_close(*stated, *expected, key)) return;
    problems.push_back(
        fmt::format("{}.{} is {}, but {} is {:.2f}", path, key, show_number(*stated), formula, *expected));
  };
  compare("market_cap", market_cap(metrics, price), "price × diluted_shares");
  compare("pe_ratio", pe_ratio(metrics, price), "price ÷ EPS");
  compare("fcf_yield", fcf_yield(metrics), "fcf_ttm ÷ market_cap");
  return problems;
}

}  // namespace

Problems data_formula_problems(const Value& data) {
  const Value& metrics = data["validated_metrics"];
  return formula_problems(metrics, "$.validated_metrics", number_of(price_entry(metrics)));
}

Problems analysis_formula_problems(const Value& analysis) {
  return formula_problems(analysis["key_metrics"], "$.key_metrics", number_of(analysis["price_at_analysis"]));
}

}  // namespace rl::gate
