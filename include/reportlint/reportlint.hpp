// Checks or fixes a report held in memory. Nothing here reads or writes a file.
//
// These functions run in the caller's process. The HTML parser aborts on a few malformed inputs, so run the
// reportlint program instead for reports that you do not trust. Call them from one thread at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace reportlint {

// A report, data or configuration that cannot be used. The message gives the cause and the remedy.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Options {
  std::string name = "report";      // for messages; its extension gives the format, else the content does
  std::vector<std::string> data;    // the content of each data file, JSON or CSV
  std::string profile;              // a name or a mode's letter; by default, what the report and data suggest
  std::string configuration;        // the content of a reportlint.toml
  std::vector<std::string> select;  // run just these rules
  std::vector<std::string> ignore;
  std::string encoding;        // by default, detected
  bool flags = true;           // fix() adds inline flags for what remains
  bool force = false;          // rewrite numbers even when most of them disagree with the data
  bool track_changes = false;  // in DOCX, fixes are tracked changes and flags are comments
  bool unsafe_fixes = false;   // fix() applies suggestions too
  bool marks = true;           // fix() writes "[corrected]" after a number that it corrects
};

enum class Severity : std::uint8_t { minor, major, blocker };

// Replaces the bytes [start, end). The text is UTF-8, whatever the report's encoding.
struct Edit {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string text;
};

struct Finding {
  std::string rule;
  Severity severity = Severity::major;
  std::string message;
  std::string metric;
  std::string part;       // for DOCX, the part of the archive that the offsets are in
  std::size_t start = 0;  // in bytes; equal to `end` for a finding about the whole report
  std::size_t end = 0;
  std::size_t line = 1;
  std::size_t column = 1;        // in characters
  std::vector<Edit> fix;         // empty if there is no safe one
  std::vector<Edit> suggestion;  // an edit that needs a person's consent
};

struct SkippedRule {
  std::string rule;
  std::string reason;
};

struct Result {
  std::string profile;
  std::string verdict;  // PASS, PASS_WITH_FLAGS, CRITICAL_FLAG or FAIL
  bool ready_for_delivery = false;
  std::size_t numbers = 0;
  std::size_t verified = 0;
  std::vector<Finding> findings;
  std::vector<SkippedRule> skipped;  // rules that were on, but could not judge this report
};

struct Fixed {
  std::string report;          // the new bytes
  std::vector<Finding> fixed;  // what was mended, placed in the old bytes
  Result result;               // what remains, placed in the new bytes
};

// `report` is the bytes of an HTML, Markdown or DOCX file. Both throw Error.
Result check(std::string_view report, const Options& options = {});
Fixed fix(std::string_view report, const Options& options = {});

std::string_view version();

}  // namespace reportlint
