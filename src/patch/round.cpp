#include "patch/round.hpp"

#include <algorithm>

#include "patch/edit_set.hpp"
#include "patch/expectation.hpp"
#include "text/error.hpp"

namespace rl {
namespace {

// Each attempt parses the whole report, so their number must not grow with the findings.
constexpr int most_attempts = 8;

struct Candidate {
  std::size_t finding = 0;
  PlannedFix fix;
  bool dropped = false;
};

std::vector<Candidate> candidates_of(const CheckedReport& report, FixStage stage) {
  std::vector<Candidate> candidates;
  for (std::size_t i = 0; i < report.findings.size(); ++i) {
    const std::optional<Fix>& fix = report.findings[i].fix;
    if (!fix || fix->stage != stage) continue;
    if (auto planned = plan_fix(report.parsed, *fix, report.setup.write)) {
      candidates.push_back({i, std::move(*planned)});
    }
  }
  return candidates;
}

bool replaces_text(const Fix& fix) {
  return std::ranges::any_of(
      fix.changes, [](const Change& change) { return std::holds_alternative<ReplaceText>(change); });
}

// Whether `later`, at the same place, is `fixed` again. A rewritten number that is still wrong gives another
// message. A fix for the whole report, such as adding what tags it can, may rightly leave work for a person.
bool recurs(const Finding& fixed, const Finding& later) {
  if (later.rule != fixed.rule || later.metric != fixed.metric) return false;
  if (!fixed.place) return later.message == fixed.message && later.fix.has_value();
  return later.message == fixed.message || (replaces_text(*fixed.fix) && later.severity >= fixed.severity);
}

bool outlasts_fix(const Finding& fixed, const std::vector<Finding>& later, const Expectation& expectation) {
  const Place place = fixed.place ? expectation.moved(*fixed.place) : Place{.block = no_index};
  const auto start_of = [](const Finding& finding) {
    return finding.place ? std::pair(finding.place->block, finding.place->span.start)
                         : std::pair(no_index, std::size_t{0});
  };
  const auto first = std::ranges::lower_bound(later, std::pair(place.block, place.span.start), {}, start_of);
  const std::pair end(place.block, std::max(place.span.end, place.span.start + 1));
  for (auto finding = first; finding != later.end() && start_of(*finding) < end; ++finding) {
    if (recurs(fixed, *finding)) return true;
  }
  return false;
}

bool offers_rewrite(const Finding& finding) { return finding.fix && finding.fix->stage == FixStage::numbers; }

// Counts those too that an earlier run's flags hold back, so that this run decides as that one did.
std::ptrdiff_t count_rewrites(const CheckedReport& report) {
  if (report.setup.corrections.earlier_flags.empty())
    return std::ranges::count_if(report.findings, offers_rewrite);
  Setup setup = report.setup;
  setup.corrections.earlier_flags.clear();
  return std::ranges::count_if(check_report(report.parsed, std::move(setup)).findings, offers_rewrite);
}

// One try at the candidates not yet dropped. If it fails, it drops at least one more.
std::optional<Round> attempt(const CheckedReport& report, std::vector<Candidate>& candidates) {
  EditSet edit_set;
  Expectation expectation(report.parsed.document);
  std::vector<std::size_t> chosen;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    // The loser of a conflict has its turn in the next round.
    if (candidates[i].dropped || !edit_set.add(candidates[i].fix.edits)) continue;
    expectation.add(candidates[i].fix.changes, i);
    chosen.push_back(i);
  }

  Round round{.edits = edit_set.sorted()};
  std::optional<ParsedReport> parsed = try_edits(report.parsed, round.edits);
  std::vector<std::size_t> culprits = parsed ? expectation.compare(parsed->document).culprits : chosen;
  if (culprits.empty()) {
    Setup setup = report.setup;
    for (const std::size_t i : chosen) {
      const Finding& finding = report.findings[candidates[i].finding];
      if (finding.fix->stage != FixStage::numbers) continue;
      setup.corrections.places.push_back(*finding.place);
      if (!setup.old_facts) continue;
      const Claim* claim = claim_at(report.claims, *finding.place);
      setup.corrections.former_values.push_back(claim == nullptr ? 0 : claim->quantity.value());
    }
    for (Place& place : setup.corrections.places) place = expectation.moved(place);
    round.report = check_report(std::move(*parsed), std::move(setup));
    for (const std::size_t i : chosen) {
      round.fixed.push_back(candidates[i].finding);
      if (outlasts_fix(report.findings[candidates[i].finding], round.report.findings, expectation)) {
        culprits.push_back(i);
      }
    }
    // Our own words must not become the proof on which the next run rewrites a number.
    const bool adds_words = report.findings[candidates.front().finding].fix->stage != FixStage::numbers;
    if (adds_words && count_rewrites(round.report) > count_rewrites(report)) culprits = chosen;
  }
  if (culprits.empty()) return round;
  for (const std::size_t i : culprits) candidates[i].dropped = true;
  return std::nullopt;
}

}  // namespace

ParsedReport with_edits(const ParsedReport& report, std::span<const Edit> edits) {
  return parse_report(report.source.name, apply_edits(report, edits), report.source.encoding);
}

std::optional<ParsedReport> try_edits(const ParsedReport& report, std::span<const Edit> edits) {
  try {
    return with_edits(report, edits);
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<Round> fix_round(const CheckedReport& report, FixStage stage) {
  std::vector<Candidate> candidates = candidates_of(report, stage);
  for (int i = 0; i < most_attempts && !std::ranges::all_of(candidates, &Candidate::dropped); ++i) {
    if (auto round = attempt(report, candidates)) return round;
  }
  return std::nullopt;
}

}  // namespace rl
