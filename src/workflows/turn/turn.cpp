#include "workflows/turn/turn.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include "data/inspect.hpp"
#include "text/error.hpp"
#include "text/paths.hpp"
#include "workflows/turn/age.hpp"
#include "workflows/turn/input.hpp"
#include "workflows/turn/ruling.hpp"

namespace rl::turn {
namespace {

constexpr std::array checks = {check_context,    check_fundamentals, check_signals,
                               check_conviction, check_sizing,       check_output};

// The latest attempt at each turn, by its number: a turn that is played again replaces its earlier result.
// One with no valid number is under 0.
using Standing = std::map<std::size_t, Ruling>;

std::size_t number_of(const Review& review) {
  for (std::size_t number = 1; number <= checks.size(); ++number) {
    if (review.input["turn_number"] == Value(number)) return number;
  }
  return 0;
}

Carried carried_to(std::size_t number, const Standing& standing) {
  Carried carried;
  for (const auto& [earlier, ruling] : standing) {
    if (earlier >= number) break;
    const auto cap = ruling.review.tier_cap;
    if (cap) carried.tier_cap = std::min(*cap, carried.tier_cap.value_or(*cap));
    carried.escalated = carried.escalated || ruling.escalates();
  }
  return carried;
}

Ruling review_turn(const Value& input, const std::string& path, const Standing& standing) {
  if (!input.is_object()) {
    throw Error(path, "a turn is " + std::string(input.type_name()) + ", not an object",
                "give turn_number, turn_data and framework_context, as reportlint turn --schema describes");
  }
  Review review{.folder = folder_prefix(path)};
  read_input(input, review);
  check_current_time(review);
  if (const std::size_t number = number_of(review); number > 0) {
    review.carried = carried_to(number, standing);
    checks.at(number - 1)(review);
  }
  return rule_on(std::move(review));
}

// The analyst's own word stands unless a conflict is unresolved.
const char* escalation_of(const Standing& standing) {
  const char* result = "PASS";
  for (const auto& [number, ruling] : standing) {
    const std::string& stated = ruling.review.escalation_check;
    if (ruling.escalates() || stated == architect_review) return "REQUIRESARCHITECTREVIEW";
    const bool ignored =
        std::ranges::count(ruling.review.violations, "escalation-trigger", &Violation::check) > 0;
    if (ignored || stated == "failescalation") result = "FAILESCALATION";
  }
  return result;
}

Value adjustments_of(const Standing& standing) {
  std::vector<std::string> stale_experts;
  double from_all = 0;
  for (const auto& [number, ruling] : standing) {
    std::ranges::copy(ruling.review.stale_experts, std::back_inserter(stale_experts));
    from_all = std::max(from_all, ruling.expert_deduction);
  }
  return confidence_adjustments(stale_experts, from_all);
}

Result audit_trail(const Value& turns, const std::string& path) {
  if (turns.items().empty()) throw Error(path, "the list has no turn", "give at least one");
  Standing standing;
  Value outputs = Value::array();
  for (const Value& input : turns.items()) {
    Ruling ruling = review_turn(input, path, standing);
    outputs.push(to_value(ruling));
    const std::size_t number = number_of(ruling.review);
    standing[number] = std::move(ruling);
  }
  bool proceed = true;
  double confidence = 1;
  double overridden = 0;
  std::vector<std::string> conflicts;
  for (const auto& [number, ruling] : standing) {
    proceed = proceed && ruling.proceeds();
    confidence = std::min(confidence, ruling.confidence);
    if (ruling.override_state != Override::none) ++overridden;
    if (ruling.escalates()) conflicts.push_back(ruling.conflict());
  }
  const double rate = overridden / static_cast<double>(standing.size());
  std::vector<std::string> warnings;
  if (exceeds(rate, limit("override_rate"))) {
    warnings.push_back(
        fmt::format("the analyst overrode {:.0f}% of the turns, more than {:.0f}%, and should be reviewed",
                    rate * 100, limit("override_rate") * 100));
  }
  const auto cap = carried_to(checks.size() + 1, standing).tier_cap;
  const char* recommendation = proceed ? "PROCEED" : "HALT_TURN";
  return {Value::object({{"turns", outputs},
                         {"mqaa_recommendation", conflicts.empty() ? recommendation : "ESCALATE"},
                         {"mqaa_confidence", confidence},
                         {"escalationcheck", escalation_of(standing)},
                         {"mqaa_conflicts", conflicts},
                         {"override_rate", round_to(rate, 4)},
                         {"expert_confidence_adjustments", adjustments_of(standing)},
                         {"tier_cap", cap ? Value(tier_name(*cap)) : Value()},
                         {"warnings", warnings}}),
          proceed};
}

}  // namespace

Result validate(const Value& input, const std::string& path) {
  if (input.is_array()) return audit_trail(input, path);
  const Ruling ruling = review_turn(input, path, {});
  return {to_value(ruling), ruling.proceeds()};
}

}  // namespace rl::turn
