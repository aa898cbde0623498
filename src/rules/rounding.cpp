#include <fmt/core.h>

#include "binding/binder.hpp"
#include "rules/correction.hpp"

namespace rl::rules {

Outcome rounding(const Report& report, const Value& /*options*/) {
  if (report.facts.companies.empty()) return skip_without_data();
  if (!report.profile.mode.empty()) return skip("the pipeline's modes allow the tolerance");
  const SignStyle signs = sign_style_of(report);
  Outcome outcome;
  for (const Claim& claim : report.claims.claims) {
    if (claim.tick != Tick::close || claim.quantity.bound != Bound::exact) continue;
    const Fact& fact = report.facts.facts[*claim.fact];
    const Description& description = report.claims.fact_descriptions[*claim.fact];
    std::optional<Correction> correction = correction_of(claim, report, signs);
    Finding& finding = outcome.findings.emplace_back(Finding{
        .severity = Severity::minor,
        .message =
            fmt::format("{} is {} here, which is near the data's {} but no rounding of it",
                        display_name(description), report.document.text(claim.place()),
                        correction ? correction->edit.title : display_value(fact, description, report.facts)),
        .place = claim.place(),
        .metric = fact.key,
        .detail = provenance_of(fact)});
    if (!correction) continue;
    finding.expected = correction->edit.title;
    finding.suggestion = std::move(correction->edit);
  }
  return outcome;
}

}  // namespace rl::rules
