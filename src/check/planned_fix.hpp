// A rule's fix as the edits that make it in one report. `check` shows these, and `fix` applies them.
#pragma once

#include <optional>
#include <vector>

#include "document/formats.hpp"
#include "rules/rule.hpp"

namespace rl {

// Insertions at one offset go in this order: text in the block, a paragraph after it, a closing section.
enum class EditRank : std::uint8_t { text, paragraph, section };

struct RankedEdit {
  Edit edit;
  EditRank rank = EditRank::text;
};

// By offset, an insertion before a replacement that starts there, then by rank, then as given.
void sort_ranked(std::vector<RankedEdit>& edits);

struct PlannedFix {
  std::vector<Change> changes;    // the fix's own, less any second corrected_mark
  std::vector<RankedEdit> edits;  // sorted, and none overlap
};

// Nothing if the format's writer refuses one of the changes, or they conflict or change nothing.
std::optional<PlannedFix> plan_fix(const ParsedReport& report, const Fix& fix, const WriteOptions& options);

}  // namespace rl
