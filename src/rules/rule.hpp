// What a rule is given and what it returns. A rule is a pure function, and knows no format and no file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "binding/claim.hpp"
#include "binding/tags.hpp"
#include "document/change.hpp"
#include "facts/facts.hpp"
#include "profile/profile.hpp"

namespace rl {

// A document that a rule of the profile asked for beside the report, such as a list of requirements.
struct Companion {
  std::string name;
  Document document;
};

// What `fix` has done to the report that its marks do not show.
struct Corrections {
  std::vector<Place> places;          // of the numbers corrected in this run
  std::vector<double> former_values;  // one for each of them, in an update
  std::string earlier_flags;          // the letters and digits of a report that has flags from an earlier one

  std::size_t index_of(Place number) const;  // in `places`; no_index if it was not corrected
  bool has(Place number) const { return index_of(number) != no_index; }
};

struct Report {
  const Document& document;
  const Facts& facts;  // with no companies if there is no data
  const Claims& claims;
  const Tagging& tagging;
  const Profile& profile;
  const std::vector<Companion>& companions;
  const Corrections& corrections;
  bool force = false;  // rewrite even when most bound metrics mismatch
  bool marks = true;   // a correction is followed by corrected_mark
};

// Fixes are applied a stage at a time. Numbers come first and once only, so that no rewrite rests on our own
// edits, and tags last, so that one is only ever added to a number already right.
enum class FixStage : std::uint8_t { numbers, text, tags };

// A fix is all of its changes or none.
struct Fix {
  std::string title;  // "28.3x", "add the disclaimer"
  std::vector<Change> changes;
  FixStage stage = FixStage::text;
};

struct RelatedPlace {
  Place place;
  std::string note;
};

struct Finding {
  std::string rule;  // filled in by the checker
  Severity severity = Severity::major;
  std::string message;         // what was seen, what was expected and where that comes from
  std::optional<Place> place;  // nothing: the whole report
  std::vector<RelatedPlace> related;
  std::string metric;             // the fact's key
  std::string detail;             // "validated_metrics.pe_ratio, Grade A [Calc]"
  std::string expected;           // the value that should stand at its place, if that is known
  std::optional<Fix> fix;         // safe
  std::optional<Fix> suggestion;  // needs a person's consent
  std::optional<Flag> flag;       // left in the report if the finding outlasts `fix`; nothing: no flag
  bool critical = false;          // makes the result CRITICAL_FLAG
};

struct Outcome {
  std::vector<Finding> findings;
  std::string skipped;  // why the rule could not judge this report
  std::string summary;  // a few words for its line of the summary: "84.4% tagged"
};

inline Outcome skip(std::string reason) { return {.skipped = std::move(reason)}; }

inline Outcome skip_without_data() { return skip("there is no data; give it with --data"); }

// For Finding::detail: "validated_metrics.pe_ratio, Grade A [Calc]".
std::string provenance_of(const Fact& fact);

// The usual flag: a note after the finding's block that repeats its message.
inline Finding flagged(Finding finding, std::string item) {
  finding.flag = Flag{.item = std::move(item),
                      .description = finding.message,
                      .block = finding.place ? finding.place->block : no_index};
  return finding;
}

// `options` are the rule's own, from RuleSettings.
using RuleFunction = Outcome(const Report& report, const Value& options);

// What `fix` writes in place of an excluded value.
constexpr std::string_view excluded_mark = "— [Grade D — excluded]";
constexpr std::string_view korean_excluded_mark = "— [D등급 — 제외]";

// The pipeline's marks are tokens that its other stages look for, so they are the same in both languages.
inline bool takes_korean_marks(const Report& report) {
  return report.document.language == Language::korean && report.profile.mode.empty();
}

}  // namespace rl
