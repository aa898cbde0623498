// One round of fixing: apply the fixes of a stage, read the result again, and keep only those that worked.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "check/checker.hpp"

namespace rl {

struct Round {
  CheckedReport report;
  std::vector<Edit> edits;         // that made it from the report before
  std::vector<std::size_t> fixed;  // indices into that report's findings
};

// Nothing if no fix of this stage can be made.
std::optional<Round> fix_round(const CheckedReport& report, FixStage stage);

// The report with `edits`, parsed again. If it is now unreadable, the first throws Error and the second gives
// nothing.
ParsedReport with_edits(const ParsedReport& report, std::span<const Edit> edits);
std::optional<ParsedReport> try_edits(const ParsedReport& report, std::span<const Edit> edits);

}  // namespace rl
