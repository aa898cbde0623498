// Turn 5: the position's size follows from the tier and the regime, and no trigger for escalation is ignored.
#include <fmt/core.h>

#include <cmath>

#include "data/inspect.hpp"
#include "rules/general/selection.hpp"
#include "workflows/turn/review.hpp"

namespace rl::turn {
namespace {

void expect(const char* check, const char* field, double expected, const std::string& source,
            Review& review) {
  const auto stated = review.data()[field].number();
  if (!stated || is_close(*stated, expected, "size_tolerance")) return;
  review.block(check, fmt::format("{} is {}, but {} is {}", field, *stated, source, show_number(expected)));
}

void check_arithmetic(Review& review) {
  const Value& data = review.data();
  if (const auto tier = tier_named(data["convictiontier"].text())) {
    expect("base-size", "base_size", base_size(*tier), "that of " + tier_name(*tier), review);
    check_carried_cap(*tier, review);
  }
  const std::string& regime = data["riskregime"].text();
  if (const auto multiplier = workflow("risk_multipliers")[regime].number()) {
    expect("risk-multiplier", "risk_multiplier", *multiplier, "that of " + regime, review);
  }
  const auto base = data["base_size"].number();
  const auto multiplier = data["risk_multiplier"].number();
  if (base && multiplier) {
    expect("theoretical-size", "theoretical_size", *base * *multiplier, "base_size × risk_multiplier",
           review);
  }
}

void check_final_size(Review& review) {
  const auto size = review.data()["final_size"].number();
  auto allowed = review.data()["theoretical_size"].number();
  if (!size || !allowed) return;
  const char* source = "theoretical_size";
  for (const char* field : {"maxpositionsize", "maxpositionsize_hint"}) {
    const auto fraction = review.data()[field].number();
    if (!fraction || *fraction * 100 >= *allowed) continue;
    allowed = *fraction * 100;
    source = field;
  }
  const std::string detail =
      fmt::format("final_size is {}%, but {} allows {}%", *size, source, show_number(*allowed));
  if (exceeds(*size - *allowed, limit("size_tolerance"))) review.block("final-size", detail);
  if (exceeds(*allowed - *size, limit("size_tolerance"))) review.warn("conservative-size", detail);
}

void check_triggers(Review& review) {
  const Value& data = review.data();
  review.escalation_check = squeeze(data["escalationcheck"].text());
  const auto trigger = [&](bool fired, const char* flag, const std::string& what) {
    if (!fired) return;
    review.flags.emplace_back(flag);
    if (review.escalation_check == "pass")
      review.block("escalation-trigger", what + ", but escalationcheck is PASS");
  };
  const double divergence = std::abs(data["valuation_divergence"].number().value_or(0));
  const double bullish = count_of(data["bullish_experts"]).value_or(limit("bullish_experts"));
  trigger(data["riskregime"].text() == "CRISIS" && data["convictiontier"].text() == "HIGH",
          "CRISIS_HIGH_CONVICTION", "conviction is HIGH in a CRISIS regime");
  trigger(exceeds(divergence, limit("valuation_divergence")), "VALUATION_DIVERGENCE",
          "the valuation is " + show_number(divergence * 100) + "% from the consensus");
  trigger(bullish < limit("bullish_experts"), "FEW_BULLISH_EXPERTS",
          fmt::format("fewer than {} experts are bullish", limit("bullish_experts")));
  trigger(data["var_violation"].is_true(), "VAR_VIOLATION", "the position breaks the portfolio's VaR limit");
}

}  // namespace

void check_sizing(Review& review) {
  check_arithmetic(review);
  check_final_size(review);
  check_triggers(review);
}

}  // namespace rl::turn
