#include "workflows/gate/policy.hpp"

#include <algorithm>
#include <cmath>

#include "data/embedded.hpp"
#include "quantity/quantity.hpp"
#include "text/strings.hpp"

namespace rl::gate {

const Value& policy(std::string_view table) { return embedded_value("workflows/gate/policy.toml")[table]; }

std::optional<double> number_of(const Value& value) {
  if (value.is_object()) return number_of(value["value"]);
  if (!value.is_string()) return value.number();
  const auto quantity = parse_quantity(trim(value.text()));
  return quantity ? std::optional(quantity->value()) : std::nullopt;
}

bool is_close(double actual, double expected, std::string_view tolerance) {
  constexpr double binary_noise = 1e-9;
  const auto bounds = policy("tolerances")[tolerance].items();
  const double allowed = std::max(*bounds[0].number(), *bounds[1].number() * std::abs(expected));
  return std::abs(actual - expected) <= allowed + binary_noise;
}

const Value& price_entry(const Value& metrics) {
  return metrics[metrics["price_at_analysis"].is_null() && metrics.has("price") ? "price"
                                                                                : "price_at_analysis"];
}

std::size_t count_words(std::string_view text) {
  std::size_t words = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_space(text[at]) && (at == 0 || is_space(text[at - 1]))) ++words;
  }
  return words;
}

}  // namespace rl::gate
