#include "api/results.hpp"

#include <utility>

#include "binding/binder.hpp"

namespace reportlint {
namespace {

static_assert(static_cast<int>(Tick::open) == static_cast<int>(rl::Tick::open));

template <class Placed>
Placed placed_at(const rl::Location& location, rl::Excerpt excerpt) {
  Placed placed;
  placed.part = location.start.part;
  placed.start = location.start.stored_offset;
  placed.end = location.end.stored_offset;
  placed.line = location.start.line;
  placed.column = location.start.column;
  placed.place = location.place;
  placed.excerpt = {std::move(excerpt.before), std::move(excerpt.text), std::move(excerpt.after)};
  return placed;
}

std::vector<Edit> public_edits(const rl::LocatedFix& fix) {
  std::vector<Edit> edits;
  for (const auto& [location, text] : fix.edits)
    edits.push_back({location.start.stored_offset, location.end.stored_offset, text});
  return edits;
}

Finding public_finding(const rl::LocatedFinding& located) {
  auto finding = placed_at<Finding>(located.location, located.excerpt.value_or(rl::Excerpt()));
  finding.rule = located.rule;
  finding.severity = static_cast<Severity>(located.severity);
  finding.message = located.message;
  finding.metric = located.metric;
  finding.detail = located.detail;
  for (const rl::LocatedNote& note : located.related) {
    finding.related.push_back(placed_at<Related>(note.location, note.excerpt));
    finding.related.back().message = note.note;
  }
  if (located.fix) {
    finding.fix = public_edits(*located.fix);
    finding.fix_title = located.fix->title;
  }
  if (located.suggestion) {
    finding.suggestion = public_edits(*located.suggestion);
    finding.suggestion_title = located.suggestion->title;
  }
  return finding;
}

Claim public_claim(const rl::CheckedReport& report, const rl::Claim& bound, const rl::Location& location) {
  const rl::Document& document = report.parsed.document;
  const rl::Facts& facts = *report.setup.facts;
  auto claim = placed_at<Claim>(location, rl::excerpt_of(document, bound.place()));
  claim.value = bound.quantity.value();
  claim.kind = rl::name_of(bound.quantity.kind);
  claim.currency = bound.quantity.currency;
  claim.counted = bound.data_point || bound.status != rl::Status::unbound || bound.is_explicit;
  claim.tick = static_cast<Tick>(bound.tick);
  claim.source = bound.source;
  if (bound.fact && bound.status != rl::Status::unbound) {
    const rl::Fact& fact = facts.facts[*bound.fact];
    claim.metric = fact.key;
    claim.entity = facts.companies[fact.company].ticker;
    if (bound.status != rl::Status::excluded) claim.expected = bound.expected;
  }
  claim.evidence = rl::explain(bound, document, facts);
  return claim;
}

std::vector<Claim> public_claims(const rl::CheckedReport& report) {
  std::vector<rl::Place> places;
  for (const rl::Claim& claim : report.claims.claims) places.push_back(claim.place());
  const std::vector<rl::Location> locations = rl::locate_places(report.parsed, places);
  std::vector<Claim> claims;
  claims.reserve(locations.size());
  const std::vector<rl::TieAddress> addresses = rl::addresses_of(report.parsed.document, report.claims);
  for (std::size_t i = 0; i < locations.size(); ++i) {
    claims.push_back(public_claim(report, report.claims.claims[i], locations[i]));
    const auto& [before, text, after, occurrence] = addresses[i];
    claims.back().address = {before, text, after, occurrence};
  }
  return claims;
}

}  // namespace

Result public_result(const rl::CheckedReport& report) {
  const rl::FileResult file = rl::result_of(report);
  Result result{.profile = file.profile,
                .verdict = std::string(rl::name_of(file.verdict)),
                .ready_for_delivery = rl::ready_for_delivery(file.verdict),
                .numbers = file.coverage.numbers,
                .verified = file.coverage.verified,
                .findings = public_findings(file.findings),
                .claims = public_claims(report),
                .data = file.data};
  for (const rl::RuleOutcome& outcome : file.outcomes) {
    if (!outcome.skipped.empty()) result.skipped.push_back({outcome.rule, outcome.skipped});
  }
  return result;
}

std::vector<Finding> public_findings(const std::vector<rl::LocatedFinding>& located) {
  std::vector<Finding> findings;
  findings.reserve(located.size());
  for (const rl::LocatedFinding& finding : located) findings.push_back(public_finding(finding));
  return findings;
}

std::vector<Fact> public_facts(const rl::Facts& facts, const rl::Claims& claims) {
  std::vector<Fact> listed;
  for (rl::FactId id = 0; id < facts.facts.size(); ++id) {
    const rl::Fact& fact = facts.facts[id];
    const rl::Description& description = claims.fact_descriptions.at(id);
    listed.push_back({.key = fact.key,
                      .entity = facts.companies[fact.company].ticker,
                      .name = rl::display_name(description),
                      .text = fact.excluded ? "excluded" : rl::display_value(fact, description, facts),
                      .source = rl::source_of(fact, facts)});
    if (fact.value && !fact.excluded) listed.back().value = *fact.value * fact.scale.value_or(1);
  }
  return listed;
}

std::string_view name_of(Severity severity) { return rl::severity_name(static_cast<rl::Severity>(severity)); }

std::string_view name_of(Tick tick) { return rl::name_of(static_cast<rl::Tick>(tick)); }

}  // namespace reportlint
