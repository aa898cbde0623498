// What was found in one file, as a plain value: it refers to no document, and its places are in the file
// as stored.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "check/checker.hpp"
#include "check/excerpt.hpp"

namespace rl {

struct Location {
  Position start;
  Position end;
  std::string place;  // in words, in a format that has no lines
};

struct LocatedEdit {
  Location location;
  std::string text;
};

struct LocatedFix {
  std::string title;
  std::vector<LocatedEdit> edits;  // sorted, and no two touch
};

struct LocatedNote {
  Location location;
  Excerpt excerpt;
  std::string note;
};

struct LocatedFinding {
  std::string rule;
  Severity severity = Severity::major;
  std::string message;
  std::string metric;
  std::string detail;
  Location location;               // empty and at the start of the file, if about the whole report
  std::optional<Excerpt> excerpt;  // nothing, if about the whole report
  std::vector<LocatedNote> related;
  std::optional<LocatedFix> fix;
  std::optional<LocatedFix> suggestion;
  // Of a finding at a number: its text, the value that should stand there if that is known, and its sentence.
  std::string found;
  std::string expected;
  std::string sentence;
};

struct FileResult {
  std::string path;
  std::string profile;
  std::string mode;
  std::vector<std::string> data;     // the files read
  std::vector<std::string> tickers;  // of the data's companies
  Verdict verdict = Verdict::pass;
  Coverage coverage;
  std::vector<LocatedFinding> findings;
  std::vector<RuleOutcome> outcomes;
  std::size_t suppressed = 0;
  bool has_foreign_data = false;

  // After fixing: what was mended, placed in the file as it was before, and the flags that it now has.
  std::optional<std::vector<LocatedFinding>> fixed;
  std::size_t flags = 0;

  std::size_t baselined = 0;
  std::string encoding;
};

FileResult result_of(const CheckedReport& report);
FileResult outline_of(const CheckedReport& report);  // the same, less its findings

SourceSpan source_of(const Document& document, Place place);

// One pass over the source, however many places.
std::vector<Location> locate_places(const ParsedReport& report, std::span<const Place> places);

// Locating takes two steps, so that many findings cost one pass. Each position of a draft holds only an
// offset into Source::text, in its `stored_offset`, until locate_drafts() completes it.
LocatedFinding draft_finding(const ParsedReport& report, const Finding& finding, const WriteOptions& options);
std::vector<Position*> positions_in(std::span<LocatedFinding> findings);
void locate_drafts(const Source& source, std::span<LocatedFinding> findings);

}  // namespace rl
