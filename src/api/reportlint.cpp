#include "reportlint/reportlint.hpp"

#include "check/discovery.hpp"
#include "facts/load.hpp"
#include "patch/patcher.hpp"
#include "profile/load.hpp"
#include "text/files.hpp"
#include "text/limits.hpp"

namespace reportlint {
namespace {

rl::ParsedReport parse(std::string_view report, const Options& options) {
  if (report.size() > rl::limits::file_bytes) throw rl::too_large(options.name);
  rl::ParsedReport parsed = rl::parse_report(options.name, std::string(report), options.encoding);
  rl::require_text(parsed);
  return parsed;
}

rl::Setup setup_for(const rl::ParsedReport& report, const Options& options) {
  rl::Setup setup{
      .force = options.force, .marks = options.marks, .write = {.track_changes = options.track_changes}};
  std::vector<rl::DataFile> files;
  for (const std::string& bytes : options.data)
    files.push_back({"data[" + std::to_string(files.size()) + "]", bytes});
  if (!files.empty()) setup.facts = std::make_shared<rl::Facts>(rl::parse_facts(files));

  rl::Configuration configuration;
  if (!options.configuration.empty()) {
    configuration = rl::parse_configuration(options.configuration, std::string(rl::configuration_file_name));
  }
  const std::string name =
      rl::profile_name_for(report, {.profile = options.profile}, configuration, *setup.facts);
  setup.profile =
      std::make_shared<rl::Profile>(rl::load_profile(name, configuration, {options.select, options.ignore}));
  if (rl::lacks_data(setup)) {
    throw rl::Error(options.name, "the " + setup.profile->name + " profile needs data",
                    "give it in Options::data");
  }
  return setup;
}

std::vector<Edit> public_edits(const std::optional<rl::LocatedFix>& fix) {
  std::vector<Edit> edits;
  if (!fix) return edits;
  for (const auto& [location, text] : fix->edits)
    edits.push_back({location.start.stored_offset, location.end.stored_offset, text});
  return edits;
}

std::vector<Finding> public_findings(const std::vector<rl::LocatedFinding>& located) {
  std::vector<Finding> findings;
  for (const rl::LocatedFinding& finding : located) {
    const auto& [start, end, place] = finding.location;
    findings.push_back({finding.rule, static_cast<Severity>(finding.severity), finding.message,
                        finding.metric, start.part, start.stored_offset, end.stored_offset, start.line,
                        start.column, public_edits(finding.fix), public_edits(finding.suggestion)});
  }
  return findings;
}

Result public_result(const rl::FileResult& file) {
  Result result{.profile = file.profile,
                .verdict = std::string(rl::name_of(file.verdict)),
                .ready_for_delivery = rl::ready_for_delivery(file.verdict),
                .numbers = file.coverage.numbers,
                .verified = file.coverage.verified,
                .findings = public_findings(file.findings)};
  for (const rl::RuleOutcome& outcome : file.outcomes) {
    if (!outcome.skipped.empty()) result.skipped.push_back({outcome.rule, outcome.skipped});
  }
  return result;
}

}  // namespace

Result check(std::string_view report, const Options& options) try {
  rl::ParsedReport parsed = parse(report, options);
  rl::Setup setup = setup_for(parsed, options);
  return public_result(rl::result_of(rl::check_report(std::move(parsed), std::move(setup))));
} catch (const rl::Error& error) {
  throw Error(error.what());
}

Fixed fix(std::string_view report, const Options& options) try {
  rl::ParsedReport parsed = parse(report, options);
  const rl::Setup setup = setup_for(parsed, options);
  const rl::FixedReport fixed =
      rl::fix_report(std::move(parsed), setup, {.flags = options.flags, .suggestions = options.unsafe_fixes});
  return {fixed.bytes(), public_findings(fixed.fixed), public_result(rl::result_of(fixed.report))};
} catch (const rl::Error& error) {
  throw Error(error.what());
}

std::string_view version() { return REPORTLINT_VERSION; }

}  // namespace reportlint
