#include "workflows/turn/ruling.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "data/inspect.hpp"
#include "text/strings.hpp"

namespace rl::turn {
namespace {

std::vector<std::string> weaknesses_of(const Value& request) {
  const std::string_view justification = trim(request["override_justification"].text());
  std::vector<std::string> weaknesses;
  if (const auto size = static_cast<double>(count_characters(justification));
      size <= limit("override_characters")) {
    weaknesses.push_back(fmt::format("its justification has {} characters, but needs more than {}", size,
                                     limit("override_characters")));
  }
  if (std::ranges::none_of(justification, is_digit))
    weaknesses.emplace_back("its justification names no figure or date");
  return weaknesses;
}

std::vector<std::string> objections_to(const Value& request, const Review& review) {
  std::vector<std::string> objections = weaknesses_of(request);
  if (is_unfilled(request["alternative_compliance"]))
    objections.emplace_back("it gives no alternative_compliance");
  if (request["sa_confidence_in_override"].number().value_or(0) < limit("override_confidence")) {
    objections.push_back(
        fmt::format("its sa_confidence_in_override is not at least {}", limit("override_confidence")));
  }
  if (request.has("turn") && request["turn"] != review.input["turn_number"])
    objections.emplace_back("it is for another turn");
  const auto final = std::ranges::find_if(review.violations, [](const Violation& violation) {
    return workflow("checks")[violation.check]["final"].is_true();
  });
  if (final != review.violations.end()) objections.push_back("no override excuses the check " + final->check);
  return objections;
}

// "price-freshness, macro-freshness"
std::string checks_in(const Review& review) {
  std::vector<std::string> checks;
  for (const Violation& violation : review.violations) {
    if (std::ranges::find(checks, violation.check) == checks.end()) checks.push_back(violation.check);
  }
  return join(checks, ", ");
}

double confidence_in(const Review& review, bool weak_override) {
  double confidence = 1;
  for (const Violation& violation : review.violations)
    confidence -= deduction(violation.blocking ? "blocking" : "warning");
  if (weak_override) confidence -= deduction("weak_override");
  if (!review.borderline.empty()) confidence -= deduction("borderline");
  return round_to(std::max(0.0, confidence), 2);
}

Value violations_of(const Ruling& ruling) {
  Value violations = Value::array();
  for (const Violation& violation : ruling.review.violations) {
    const Value& check = workflow("checks")[violation.check];
    violations.push(Value::object({{"turn", ruling.review.input["turn_number"]},
                                   {"severity", violation.blocking ? "BLOCKING" : "WARNING"},
                                   {"rule", check["rule"]},
                                   {"check", violation.check},
                                   {"detail", violation.detail},
                                   {"remediation", check["remediation"]},
                                   {"overridden", ruling.override_state == Override::accepted}}));
  }
  return violations;
}

// What the analyst is to carry into the reasoning.
std::vector<std::string> notes_on(const Ruling& ruling) {
  const Review& review = ruling.review;
  std::vector<std::string> notes;
  if (ruling.override_state == Override::accepted) {
    notes.push_back(fmt::format("MQAA warning: {} overridden due to {}", checks_in(review),
                                review.input["override"]["override_justification"].text()));
  }
  if (ruling.expert_deduction > 0) notes.push_back("MQAA low confidence due to " + checks_in(review));
  if (ruling.confidence < limit("very_low_confidence")) {
    notes.emplace_back("the analysis is of low quality: abort it, or downgrade it to WATCH");
  }
  for (const std::string& field : review.borderline) notes.push_back(field + " is close to being too old");
  return notes;
}

}  // namespace

std::string Ruling::conflict() const {
  return fmt::format("TURN {} {} override rejected: {}", review.input["turn_number"].number().value_or(0),
                     checks_in(review), join(objections, "; "));
}

Ruling rule_on(Review review) {
  Ruling ruling;
  const Value& request = review.input["override"];
  const bool contested = !is_unfilled(request) && !review.violations.empty();
  if (contested) {
    ruling.objections = objections_to(request, review);
    ruling.override_state = ruling.objections.empty() ? Override::accepted : Override::rejected;
  }
  ruling.failed = ruling.override_state != Override::accepted &&
                  std::ranges::any_of(review.violations, &Violation::blocking);
  ruling.confidence = confidence_in(review, contested && !weaknesses_of(request).empty());
  // The caps belong to the violations that the override has just excused.
  if (ruling.override_state == Override::accepted &&
      std::ranges::any_of(review.violations, &Violation::blocking)) {
    review.tier_cap.reset();
  }
  if (ruling.confidence < limit("low_confidence")) {
    const bool very_low = ruling.confidence < limit("very_low_confidence");
    ruling.expert_deduction = deduction(very_low ? "very_low_confidence" : "low_confidence");
    review.cap(capped_tier("confidence"));
  }
  ruling.review = std::move(review);
  return ruling;
}

Value confidence_adjustments(const std::vector<std::string>& stale_experts, double from_all) {
  Value adjustments = Value::object();
  for (const std::string& expert : stale_experts) adjustments.set(expert, -deduction("stale_data"));
  if (from_all > 0) adjustments.set("all", -from_all);
  return adjustments;
}

Value to_value(const Ruling& ruling) {
  const Review& review = ruling.review;
  const char* status = review.violations.empty() ? "PASS" : "PASS_WITH_WARNING";
  const char* recommendation = ruling.failed ? "HALT_TURN" : "PROCEED";
  Value output =
      Value::object({{"turn", review.input["turn_number"]},
                     {"mqaa_status", ruling.failed ? "FAIL" : status},
                     {"mqaa_confidence", ruling.confidence},
                     {"mqaa_violations", violations_of(ruling)},
                     {"mqaa_recommendation", ruling.escalates() ? "ESCALATE" : recommendation},
                     {"sa_override_justification", review.input["override"]["override_justification"]},
                     {"escalation_flag", ruling.escalates()},
                     {"expert_confidence_adjustments",
                      confidence_adjustments(review.stale_experts, ruling.expert_deduction)},
                     {"tier_cap", review.tier_cap ? Value(tier_name(*review.tier_cap)) : Value()},
                     {"flags", review.flags},
                     {"notes", notes_on(ruling)}});
  if (ruling.escalates()) output.set("mqaa_conflict", ruling.conflict());
  return output;
}

}  // namespace rl::turn
