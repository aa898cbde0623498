// From a turn's violations and the analyst's override to its status, confidence and recommendation.
#pragma once

#include <string>
#include <vector>

#include "workflows/turn/review.hpp"

namespace rl::turn {

enum class Override : std::uint8_t { none, accepted, rejected };

struct Ruling {
  Review review;  // with the cap that low confidence sets
  Override override_state = Override::none;
  std::vector<std::string> objections;  // to a rejected override
  double confidence = 1;
  double expert_deduction = 0;  // from every expert's confidence
  bool failed = false;

  bool escalates() const { return override_state == Override::rejected; }
  bool proceeds() const { return !failed && !escalates(); }
  std::string conflict() const;
};

Ruling rule_on(Review review);

Value to_value(const Ruling& ruling);

// What to take from the confidence of each expert with stale data, and from that of all.
Value confidence_adjustments(const std::vector<std::string>& stale_experts, double from_all);

}  // namespace rl::turn
