// Turn 4: the experts' views blend into the stated score, and the score and the guardrails give the stated
// tier.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "data/inspect.hpp"
#include "workflows/turn/review.hpp"

namespace rl::turn {
namespace {

struct Panel {
  double weights = 0;
  double blend = 0;  // on the weights' own scale
  double mean_confidence = 0;
  double confidence_spread = 0;
};

std::optional<Panel> panel_of(const Value& experts) {
  const auto count = static_cast<double>(experts.members().size());
  if (count == 0) return {};
  Panel panel;
  double mean_square = 0;
  for (const Member& expert : experts.members()) {
    const auto conviction = expert.value["conviction"].number();
    const auto confidence = expert.value["confidence"].number();
    const auto weight = expert.value["weight"].number();
    if (!conviction || !confidence || !weight) return {};
    panel.weights += *weight;
    panel.blend += *conviction * *confidence * *weight;
    panel.mean_confidence += *confidence / count;
    mean_square += *confidence * *confidence / count;
  }
  panel.confidence_spread =
      std::sqrt(std::max(0.0, mean_square - panel.mean_confidence * panel.mean_confidence));
  return panel;
}

void check_blend(const Panel& panel, double score, Review& review) {
  const double whole = panel.weights > 10 ? 100 : 1;
  if (!is_close(panel.weights / whole, 1, "weight_tolerance")) {
    review.block("weights", fmt::format("the weights sum to {}, but should sum to {}",
                                        show_number(panel.weights), whole));
  }
  if (!is_close(panel.blend / whole, score, "score_tolerance")) {
    review.block("conviction-score",
                 fmt::format("convictionscore is {}, but conviction × confidence × weight sums to {}", score,
                             show_number(panel.blend / whole)));
  }
}

// This and the next return whether it found the stated tier at fault.
bool check_assumptions(Tier earned, Tier stated, Review& review) {
  const double count = count_of(review.data()["unvalidated_assumptions"]).value_or(0);
  const Tier cap = capped_tier("assumptions");
  if (count <= limit("unvalidated_assumptions")) return false;
  review.cap(cap);
  if (std::max(earned, stated) > cap) {
    review.violations.push_back(
        {"assumptions", stated > cap,
         fmt::format("{} assumptions are unvalidated, and more than {} cap the tier at {}", count,
                     limit("unvalidated_assumptions"), tier_name(cap))});
  }
  return stated > cap;
}

bool check_average_confidence(const Panel& panel, Tier stated, Review& review) {
  const Tier cap = capped_tier("confidence");
  if (!exceeds(limit("confidence"), panel.mean_confidence)) return false;
  review.block("average-confidence",
               fmt::format("the experts' mean confidence is {}, and less than {} caps the tier at {}",
                           show_number(panel.mean_confidence), limit("confidence"), tier_name(cap)));
  review.cap(cap);
  return stated > cap;
}

// Whether the tier must go down by one.
bool check_dispersion(const Panel& panel, Review& review) {
  if (!exceeds(panel.confidence_spread, limit("confidence_spread"))) return false;
  review.warn("dispersed-views",
              fmt::format("DISPERSEDVIEWS: the confidences have a standard deviation of {}, above {}",
                          show_number(panel.confidence_spread), limit("confidence_spread")));
  review.flags.emplace_back("DISPERSEDVIEWS");
  return true;
}

}  // namespace

void check_conviction(Review& review) {
  const auto panel = panel_of(review.data()["experts"]);
  const auto score = review.data()["convictionscore"].number();
  if (!panel || !score) return;
  check_blend(*panel, *score, review);

  const Tier earned = tier_of_score(*score);
  const auto stated = tier_named(review.data()["convictiontier"].text());
  bool past_cap = check_assumptions(earned, stated.value_or(0), review);
  past_cap = check_average_confidence(*panel, stated.value_or(0), review) || past_cap;
  past_cap = check_carried_cap(stated.value_or(0), review) || past_cap;
  const bool dispersed = check_dispersion(*panel, review);
  const auto lowered = [&](Tier tier) { return dispersed && tier > 0 ? tier - 1 : tier; };
  const Tier expected =
      lowered(std::min({earned, review.tier_cap.value_or(earned), review.carried.tier_cap.value_or(earned)}));
  if (dispersed) review.cap(expected);

  // Ignoring a cap is that cap's violation, which may be overridden, and not a second one of arithmetic.
  if (!stated || stated == expected || (past_cap && stated == lowered(earned))) return;
  review.block("conviction-tier",
               fmt::format("convictiontier is {}, but a score of {} is {}{}", tier_name(*stated), *score,
                           tier_name(expected), expected == earned ? "" : " after the caps"));
}

bool check_carried_cap(Tier stated, Review& review) {
  const auto cap = review.carried.tier_cap;
  if (!cap || stated <= *cap) return false;
  review.block("tier-cap", fmt::format("convictiontier is {}, but an earlier turn capped it at {}",
                                       tier_name(stated), tier_name(*cap)));
  return true;
}

}  // namespace rl::turn
