#include "rules/figure_findings.hpp"

#include <algorithm>

#include "binding/binder.hpp"

namespace rl::rules {

Finding finding_of(const ledger::Calculation& fault, const Report& report) {
  const std::vector<Claim>& claims = report.claims.claims;
  Finding finding{.message = fault.fault, .place = claims[fault.result].place()};
  for (const ledger::Operand& operand : fault.operands) {
    if (operand.is_fact) {
      finding.detail +=
          (finding.detail.empty() ? "" : ", ") + source_of(report.facts.facts[operand.index], report.facts);
    } else {
      finding.related.push_back({claims[operand.index].place(), std::string(operand.role)});
    }
  }
  return finding;
}

RelatedPlace related(const Figure& figure, std::string note) { return {figure.place(), std::move(note)}; }

Finding finding_at(const Figure& figure, std::string message, std::vector<RelatedPlace> others) {
  return {.message = std::move(message), .place = figure.place(), .related = std::move(others)};
}

Outcome outcome_of(std::vector<Finding> findings, std::string_view rule) {
  std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
    return std::pair(finding.place->block, finding.place->span.start);
  });
  Outcome outcome;
  for (Finding& finding : findings) {
    const bool is_repeat = !outcome.findings.empty() && outcome.findings.back().place == finding.place &&
                           outcome.findings.back().severity == finding.severity;
    if (is_repeat) continue;
    const bool needs_flag = finding.severity != Severity::minor;
    outcome.findings.push_back(needs_flag ? flagged(std::move(finding), std::string(rule))
                                          : std::move(finding));
  }
  return outcome;
}

}  // namespace rl::rules
