// Fixes a report in memory until it settles, then flags what remains.
//
// An earlier run's flags are taken out first. Numbers are fixed once, so that no rewrite rests on another,
// then other text, then source tags. Two fixes that touch the same bytes never share a round. Insertions at
// one offset go in this order: text inside the block, a new paragraph, a closing section. A flag that would
// disturb the text where it belongs goes at the end of the report.
#pragma once

#include <string>
#include <vector>

#include "check/result.hpp"

namespace rl {

struct FixOptions {
  bool fixes = true;  // false: only refresh the flags
  bool flags = true;
  bool suggestions = false;  // apply those too, as tracked changes always do
  int most_rounds = 5;
};

struct FixedReport {
  Source original;
  CheckedReport report;               // of the new bytes: its findings are those that remain
  std::vector<LocatedFinding> fixed;  // placed in `original`
  std::size_t flags = 0;              // findings that have a flag in the new bytes

  const std::string& bytes() const { return changed() ? report.parsed.source.bytes : original.bytes; }
  bool changed() const { return report.parsed.source.text != original.text; }
};

// Throws Error if the fixes do not settle within the rounds allowed.
FixedReport fix_report(ParsedReport parsed, const Setup& setup, const FixOptions& options = {});

FileResult result_of(const FixedReport& fixed);

}  // namespace rl
