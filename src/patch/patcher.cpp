#include "patch/patcher.hpp"

#include <algorithm>

#include "check/earlier_flags.hpp"
#include "language/messages/korean.hpp"
#include "patch/expectation.hpp"
#include "patch/round.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

// Leads offsets of the report as it now stands back to the report as it was read.
class History {
 public:
  void record(std::span<const Edit> edits) {
    OffsetMap map;
    for (const Edit& edit : edits) map.add(edit.span.start, edit.span.end, edit.text.size());
    undoings_.insert(undoings_.begin(), map.inverse());
  }

  void lead_back(LocatedFinding& draft) const {
    const std::vector<Position*> positions = positions_in({&draft, 1});
    for (std::size_t i = 0; i < positions.size(); i += 2) {
      std::size_t& start = positions[i]->stored_offset;
      std::size_t& end = positions[i + 1]->stored_offset;
      for (const OffsetMap& undoing : undoings_) {
        start = undoing.start_of(start);
        end = std::max(start, undoing.end_of(end));
      }
    }
  }

 private:
  std::vector<OffsetMap> undoings_;  // the latest first
};

std::optional<Round> next_round(const CheckedReport& report, bool is_first) {
  std::optional<Round> round = is_first ? fix_round(report, FixStage::numbers) : std::nullopt;
  if (!round) round = fix_round(report, FixStage::text);
  if (!round) round = fix_round(report, FixStage::tags);
  return round;
}

void accept_suggestions(CheckedReport& report) {
  for (Finding& finding : report.findings) {
    if (finding.suggestion) finding.fix = finding.suggestion;
  }
}

// A dropped fix is tried afresh in each round, so the end is a report that a second run leaves alone.
void settle(FixedReport& fixed, History& history, int most_rounds) {
  for (int rounds = 0; auto round = next_round(fixed.report, rounds == 0); ++rounds) {
    const CheckedReport& before = fixed.report;
    if (rounds == most_rounds) {
      throw Error(fixed.original.name,
                  "was not changed: its fixes had not settled after round " + std::to_string(rounds),
                  "mend it by hand, or run with --ignore " + before.findings[round->fixed.front()].rule);
    }
    for (const std::size_t finding : round->fixed) {
      fixed.fixed.push_back(draft_finding(before.parsed, before.findings[finding], before.setup.write));
      if (fixed.fixed.back().suggestion) fixed.fixed.back().fix.reset();
      history.lead_back(fixed.fixed.back());
    }
    history.record(round->edits);
    fixed.report = std::move(round->report);
  }
  locate_drafts(fixed.original, fixed.fixed);
}

// A fix that is still on offer has been dropped, and its finding is left to a person.
void withdraw_fixes(CheckedReport& report) {
  for (Finding& finding : report.findings) {
    if (finding.fix && !finding.flag) finding = flagged(finding, finding.rule);
    finding.fix.reset();
  }
}

// The report with `flags`, provided that they change nothing a reader sees and can be taken out again.
std::optional<ParsedReport> with_flags(const CheckedReport& report, std::span<const Flag> flags) {
  auto flagged_report = try_edits(report.parsed, write_flags(report.parsed, flags, report.setup.write));
  if (!flagged_report || flagged_report->document.flags.empty() ||
      !Expectation(report.parsed.document).compare(flagged_report->document).holds) {
    return std::nullopt;
  }
  return flagged_report;
}

// Where a report compares companies, the ticker of the one that the finding's number is about.
std::string company_of(const Finding& finding, const CheckedReport& report) {
  if (!finding.place || report.setup.facts->companies.size() < 2) return {};
  const Claim* claim = claim_at(report.claims, *finding.place);
  return claim == nullptr ? std::string() : claim->description.entity;
}

std::vector<Flag> flags_of(const CheckedReport& report, Language language) {
  std::vector<Flag> flags;
  for (const Finding& finding : report.findings) {
    if (!finding.flag) continue;
    Flag& flag = flags.emplace_back(*finding.flag);
    flag.language = language;
    flag.is_pinned = finding.place && !report.setup.profile->mode.empty();
    if (language == Language::korean) {
      flag.item = in_korean(flag.item);
      flag.description = in_korean(flag.description);
    }
    if (const std::string company = company_of(finding, report); !contains(flag.description, company))
      flag.description.insert(0, company + ": ");
  }
  return flags;
}

std::optional<ParsedReport> flagged_in(const CheckedReport& report, Language language) {
  std::vector<Flag> flags = flags_of(report, language);
  if (auto parsed = with_flags(report, flags)) return parsed;
  for (Flag& flag : flags) flag = {.item = flag.item, .description = flag.description, .language = language};
  return with_flags(report, flags);
}

std::size_t add_flags(CheckedReport& report) {
  const auto count =
      std::ranges::count_if(report.findings, [](const Finding& finding) { return finding.flag.has_value(); });
  if (count == 0) return 0;
  const Language language = report.setup.write.language.value_or(report.parsed.document.language);
  std::optional<ParsedReport> parsed = flagged_in(report, language);
  // Its encoding may have no Hangul.
  if (!parsed && language == Language::korean) parsed = flagged_in(report, Language::english);
  if (!parsed) return 0;
  report.setup.has_own_flags = true;
  report = check_report(std::move(*parsed), report.setup);
  return static_cast<std::size_t>(count);
}

}  // namespace

FixedReport fix_report(ParsedReport parsed, const Setup& setup, const FixOptions& options) {
  FixedReport fixed{.original = parsed.source};
  History history;
  Setup own_setup = setup;
  const std::vector<Edit> removals = remove_flags(parsed);
  if (!removals.empty()) own_setup.corrections.earlier_flags = earlier_flags_of(parsed);
  history.record(removals);
  fixed.report = check_report(removals.empty() ? std::move(parsed) : with_edits(parsed, removals), own_setup);
  if (fixed.report.has_foreign_data) {
    // Nor may another report's data take away the flags that its own data gave.
    if (!removals.empty())
      fixed.report = check_report(
          parse_report(fixed.original.name, fixed.original.bytes, fixed.original.encoding), setup);
    return fixed;
  }
  if (options.fixes) {
    if (options.suggestions || tracks_changes(fixed.report.parsed, setup.write))
      accept_suggestions(fixed.report);
    settle(fixed, history, options.most_rounds);
    withdraw_fixes(fixed.report);
  }
  if (options.flags) fixed.flags = add_flags(fixed.report);
  if (options.fixes) withdraw_fixes(fixed.report);
  return fixed;
}

FileResult result_of(const FixedReport& fixed) {
  FileResult result = result_of(fixed.report);
  result.fixed = fixed.fixed;
  result.flags = fixed.flags;
  return result;
}

}  // namespace rl
