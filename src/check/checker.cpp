#include "check/checker.hpp"

#include <algorithm>
#include <array>

#include "binding/binder.hpp"
#include "binding/printed/ties.hpp"
#include "check/baseline.hpp"
#include "rules/data_trust.hpp"
#include "rules/registry.hpp"
#include "rules/suppression.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

void run_rules(CheckedReport& checked) {
  const Setup& setup = checked.setup;
  const Report report{
      checked.parsed.document, *setup.facts,   checked.claims,
      checked.tagging,         *setup.profile, *setup.companions,
      setup.corrections,       setup.force,    setup.marks && !tracks_changes(checked.parsed, setup.write)};
  checked.has_foreign_data = !rules::may_rewrite_from_data(report);
  for (const RuleSettings& rule : setup.profile->rules) {
    Outcome outcome = rule.enabled ? find_rule(rule.kind)->function(report, rule.options) : Outcome{};
    for (Finding& finding : outcome.findings) {
      if (checked.has_foreign_data) {
        finding.fix = finding.suggestion = std::nullopt;
        finding.flag.reset();
      }
      finding.rule = rule.name;
      finding.severity = rule.severity.value_or(finding.severity);
      checked.findings.push_back(std::move(finding));
    }
    checked.outcomes.push_back({.rule = rule.name,
                                .enabled = rule.enabled,
                                .skipped = std::move(outcome.skipped),
                                .summary = std::move(outcome.summary),
                                .title = rule_title(rule)});
  }
}

void suppress(CheckedReport& checked) {
  std::vector<std::string> rules_run;
  for (const RuleOutcome& outcome : checked.outcomes) {
    if (outcome.ran()) rules_run.push_back(outcome.rule);
  }
  Suppressed suppressed = apply_suppressions(checked.findings, checked.parsed.document,
                                             *checked.setup.profile, rules_run, checked.setup.trust_report);
  checked.suppressed = suppressed.count;
  for (Finding& finding : suppressed.unused) checked.findings.push_back(std::move(finding));
}

// Sorts keys rather than findings, which are large.
void sort_by_place(std::vector<Finding>& findings) {
  std::vector<std::array<std::size_t, 3>> order;
  order.reserve(findings.size());
  for (const Finding& finding : findings) {
    const Place place = finding.place.value_or(Place{.block = no_index});
    order.push_back({place.block, place.span.start, order.size()});
  }
  if (std::ranges::is_sorted(order)) return;
  std::ranges::sort(order);
  std::vector<Finding> sorted;
  sorted.reserve(findings.size());
  for (const auto& key : order) sorted.push_back(std::move(findings[key.back()]));
  findings = std::move(sorted);
}

}  // namespace

CheckedReport check_report(ParsedReport parsed, Setup setup) {
  CheckedReport checked{.setup = std::move(setup), .parsed = std::move(parsed)};
  const Profile& profile = *checked.setup.profile;
  const Document& document = checked.parsed.document;
  checked.claims = bind_claims(
      document, *checked.setup.facts,
      {.names = profile.metrics,
       .file_name = checked.parsed.source.name,
       .tolerance =
           profile.rule("financial-consistency")->options["tolerance"].number().value_or(default_tolerance),
       .model = checked.setup.model.get(),
       .identities = profile.rule("arithmetic")->options["identities"]});
  if (!profile.mode.empty()) printed::tie_claims(document, *checked.setup.facts, checked.claims);
  if (!document.flags.empty() && checked.setup.corrections.earlier_flags.empty())
    checked.setup.corrections.earlier_flags = letters_and_digits(diffable_text(checked.parsed));
  checked.tagging = find_tags(document, checked.claims, profile.rule("source-tags")->options);
  run_rules(checked);
  suppress(checked);
  sort_by_place(checked.findings);
  set_aside_baseline(checked);
  return checked;
}

Verdict verdict_of(const CheckedReport& report) {
  Verdict verdict = Verdict::pass;
  for (const Finding& finding : report.findings) {
    const Verdict if_blocker = finding.critical ? Verdict::critical_flag : Verdict::fail;
    verdict =
        std::max(verdict, finding.severity == Severity::blocker ? if_blocker : Verdict::pass_with_flags);
  }
  return verdict;
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array names = {"PASS", "PASS_WITH_FLAGS", "CRITICAL_FLAG", "FAIL"};
  return names.at(static_cast<std::size_t>(verdict));
}

std::string_view severity_name(Severity severity) {
  constexpr std::array names = {"MINOR", "MAJOR", "BLOCKER"};
  return names.at(static_cast<std::size_t>(severity));
}

Caveat caveat_of(const Coverage& coverage, bool has_foreign_data) {
  if (has_foreign_data) return Caveat::foreign_data;
  if (coverage.wrong > 0) return Caveat::wrong_numbers;
  return coverage.verified == 0 && coverage.numbers > 0 ? Caveat::unchecked : Caveat::none;
}

Coverage coverage_of(const CheckedReport& report) {
  Coverage coverage;
  for (std::size_t i = 0; i < report.claims.claims.size(); ++i) {
    const Claim& claim = report.claims.claims[i];
    if (!claim.data_point && claim.status == Status::unbound) continue;
    ++coverage.numbers;
    ++coverage.ticks.at(static_cast<std::size_t>(claim.tick));
    if (claim.status == Status::verified) ++coverage.verified;
    if (claim.status == Status::mismatch || claim.status == Status::excluded) ++coverage.wrong;
    if (report.tagging.tagged[i]) ++coverage.tagged;
  }
  return coverage;
}

}  // namespace rl
