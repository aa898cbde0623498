// Results for a person to read. Every function returns whole lines.
#pragma once

#include <string>

#include "output/tally.hpp"
#include "output/terminal.hpp"

namespace rl {

// Each finding with its excerpt.
std::string findings_text(const FileResult& result, const TextStyle& style);

// One line for each finding that was mended.
std::string fixes_text(const FileResult& result, const TextStyle& style);

// How many numbers were verified, and against what.
std::string coverage_text(const FileResult& result);

// One report's rules, result and coverage, and what was not checked.
std::string summary_text(const FileResult& result, const TextStyle& style);

// The one line that ends a batch. `preview`: fixes were only shown.
std::string batch_text(const Tally& tally, bool preview, Severity fail_on, const TextStyle& style);

// After one report: what to run next, if there is something to suggest.
std::string advice_text(const Tally& tally, Severity fail_on, const TextStyle& style);

// `note.md:12:16`, or `memo.docx, section "Risks", paragraph 2`.
std::string place_text(std::string_view path, const Location& location);

}  // namespace rl
