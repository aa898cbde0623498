// Turn 6: the report meets the stock-analyst profile, and SA_Output its schema.
#include <re2/re2.h>

#include <algorithm>

#include "data/json.hpp"
#include "data/schema.hpp"
#include "rules/general/selection.hpp"
#include "text/files.hpp"
#include "text/paths.hpp"
#include "workflows/pipeline_data.hpp"
#include "workflows/turn/review.hpp"

namespace rl::turn {
namespace {

std::string resolve(const std::string& path, const Review& review) {
  const std::string beside = review.folder + path;
  return path.starts_with('/') || (!path_exists(beside) && path_exists(path)) ? path : beside;
}

// The first value, at any depth, whose squeezed key matches. Null if there is none.
const Value* find_key(const Value& value, const RE2& pattern) {
  for (const auto& [key, content] : value.members()) {
    if (!content.is_null() && RE2::PartialMatch(squeeze(key), pattern)) return &content;
  }
  for (const Member& member : value.members()) {
    if (const Value* found = find_key(member.value, pattern)) return found;
  }
  return nullptr;
}

// The appendix closes the report, so its JSON is the last.
Value appendix_of(const Document& document, Review& review) {
  const auto block = std::find_if(document.blocks.rbegin(), document.blocks.rend(), [](const Block& each) {
    return each.kind == BlockKind::code && each.text.starts_with('{');
  });
  std::string fault = "the appendix has no JSON block with SA_Output";
  auto output = block == document.blocks.rend() ? std::nullopt : read_json(block->text, fault);
  if (!output)
    review.block("sa-output", block == document.blocks.rend() ? fault : "in the appendix, " + fault);
  return output.value_or(Value());
}

void add_findings(const CheckedReport& report, bool about_json, Review& review) {
  for (const Finding& finding : report.findings) {
    if ((finding.rule == workflow("output")["json_rule"].text()) != about_json) continue;
    review.violations.push_back({about_json ? "sa-output" : "report", finding.severity == Severity::blocker,
                                 about_json ? finding.message : finding.rule + ": " + finding.message});
  }
}

void check_shape(const Value& output, const Setup& setup, Review& review) {
  if (const std::string& given = review.data()["schema"].text(); !given.empty()) {
    const std::string path = resolve(given, review);
    for (const SchemaViolation& violation :
         validate_schema(output, parse_json(read_file(path), path), path)) {
      review.block("sa-output", violation.message());
    }
    return;
  }
  // The profile's rule for the appendix is the one description of SA_Output, so we give it an appendix.
  const std::string appendix = "# Appendix\n\n```json\n" + to_json(output) + "\n```\n";
  add_findings(check_report(parse_report("sa_output.md", appendix), setup), true, review);
}

void check_against_run(const Value& output, Review& review) {
  const RE2 market_analysis(workflow("output")["market_analysis_keys"].text());
  if (review.context()["ma_output_present"].is_true() && find_key(output, market_analysis) == nullptr) {
    review.block("sa-output", "ma_output_present is true, but SA_Output has no MA cross-reference field");
  }
  const Value* stated = find_key(output, RE2("^escalationcheck$"));
  review.escalation_check = stated == nullptr ? "" : squeeze(stated->text());
  if (review.carried.escalated && review.escalation_check != architect_review) {
    review.block("unresolved-escalation",
                 "an override was rejected, but SA_Output does not ask for the architect's review");
  }
}

}  // namespace

void check_output(Review& review) {
  const std::string& path = review.data()["report"].text();
  if (path.empty()) return;
  Discovery discovery({.profile = workflow("output")["profile"].text(), .trust_report = false},
                      PipelineData());
  ParsedReport parsed = discovery.read(resolve(path, review));
  const Setup setup = discovery.setup_for(parsed);
  const CheckedReport report = check_report(std::move(parsed), setup);
  add_findings(report, false, review);

  const Value appendix = appendix_of(report.parsed.document, review);
  const Value& given = review.data()["sa_output"];
  if (given.is_object() && appendix.is_object() && given != appendix) {
    review.warn("sa-output", "sa_output differs from the JSON in the report's appendix");
  }
  const Value& output = given.is_object() ? given : appendix;
  if (output.is_null()) return;
  check_shape(output, setup, review);
  check_against_run(output, review);
}

}  // namespace rl::turn
