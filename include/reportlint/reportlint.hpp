// Checks or fixes a report held in memory. Nothing here writes a file, and only a Linter that is given Files
// reads one.
//
// These functions run in the caller's process. The HTML parser aborts on a few malformed inputs, so run the
// reportlint program instead for reports that you do not trust. Call them from one thread at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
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
  std::vector<std::string> data;    // the content of each data file: JSON, CSV, a workbook or a filing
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
  bool strict = false;         // a wrong or open number is a blocker, whatever excuse the report gives
  std::string ties;            // the content of a ties file
};

// Paths, as the program's options of the same names. What is empty is looked for on disk as the program
// would, starting from each report's name. They take the place of Options::data and Options::configuration.
struct Files {
  std::vector<std::string> data;
  std::string configuration;
  std::string baseline;
  std::string ties;
  std::vector<std::string> sources;
  bool ties_beside = false;  // even if strict, take the ties beside a report, but not their acceptances
};

enum class Severity : std::uint8_t { minor, major, blocker };

// Replaces the bytes [start, end). The text is UTF-8, whatever the report's encoding.
struct Edit {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string text;
};

// What a reader sees at a place, and up to 160 bytes on each side. "…" stands for what was cut off.
struct Excerpt {
  std::string before;
  std::string text;
  std::string after;
};

// A further place that a finding is about. Its position is as in Finding.
struct Related {
  std::string message;
  std::string part;
  std::size_t start = 0;
  std::size_t end = 0;
  std::size_t line = 1;
  std::size_t column = 1;
  std::string place;
  Excerpt excerpt;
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
  std::string place;             // in words, in a format that has no lines
  Excerpt excerpt;               // empty for a finding about the whole report
  std::string detail;            // where the data has the fact, and why a suggestion is no fix
  std::vector<Related> related;
  std::string fix_title;  // "28.3x", "add the disclaimer"
  std::string suggestion_title;
};

// How a number is accounted for. docs/binding.md defines each.
enum class Tick : std::uint8_t { tied, close, traced, derived, accepted, wrong, open };

// How a tie finds a number.
struct Address {
  std::string before;
  std::string text;
  std::string after;
  std::size_t occurrence = 0;  // from 1, if those words fit several numbers
};

// A number in the report. Its position is as in Finding.
struct Claim {
  Excerpt excerpt;  // its `text` is the number with its sign, currency and unit
  std::string part;
  std::size_t start = 0;
  std::size_t end = 0;
  std::size_t line = 1;
  std::size_t column = 1;
  std::string place;
  double value = 0;  // signed, in base units: dollars rather than millions, percent in points
  std::string kind;  // "money", "percent", "multiple" and so on
  std::string currency;
  bool counted = true;  // among Result::numbers; a count of days, say, is not
  Tick tick = Tick::open;
  std::string source;                 // the file with the path, cell or page, or the working
  std::string metric;                 // the key of the fact that it states, if any
  std::string entity;                 // and that fact's ticker
  std::optional<double> expected;     // and its value, on the scale of `value`
  std::vector<std::string> evidence;  // why, in words
  Address address;
};

// A figure in the data.
struct Fact {
  std::string key;
  std::string entity;
  std::string name;             // what its key was understood to mean
  std::optional<double> value;  // in base units; nothing if it is null or excluded
  std::string text;             // the value with its unit: "$3.2T"
  std::string source;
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
  std::vector<Claim> claims;         // in reading order
  std::vector<std::string> data;     // the names of the data files
};

struct Fixed {
  std::string report;          // the new bytes
  std::vector<Finding> fixed;  // what was mended, placed in the old bytes
  Result result;               // what remains, placed in the new bytes
};

struct Tied {
  std::vector<std::string> refusals;  // for each tie offered, why it does not hold; empty if it does
  std::size_t dropped = 0;            // earlier ties that no longer find their number
  std::string file;                   // the path of the report's ties file
  std::string content;                // what to save there; empty if nothing changes
};

// Checks many reports, or many drafts of one, and loads their data, configuration and profiles once. Make a
// new one to see those change. `report` is the bytes of a file, and `name` takes the place of Options::name.
// Everything here throws Error, after which the Linter can still be used.
class Linter {
 public:
  explicit Linter(Options options = {});
  Linter(Options options, Files files);
  Linter(Linter&& other) noexcept;
  Linter& operator=(Linter&& other) noexcept;
  ~Linter();

  Result check(std::string_view report, std::string_view name = {});
  Fixed fix(std::string_view report, std::string_view name = {});

  // Verifies the ties in `ties`, the content of a ties file, and merges those that hold with the report's
  // own. It neither adds nor removes an acceptance.
  Tied tie(std::string_view report, std::string_view ties, std::string_view name = {});

  // What the report would be checked against. It may be empty, if the data is named.
  std::vector<Fact> facts(std::string_view report = {}, std::string_view name = {});

  // Whether a walk of its folder would pass over this file: a README, or one that the configuration excludes.
  bool excludes(std::string_view name);

  // The files looked for since the last call, found or not. A change to one may change a result.
  std::vector<std::string> take_consulted();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// As a Linter that is used once.
Result check(std::string_view report, const Options& options = {});
Fixed fix(std::string_view report, const Options& options = {});

std::string_view name_of(Severity severity);  // "BLOCKER"
std::string_view name_of(Tick tick);          // "tied"
std::string_view version();

}  // namespace reportlint
