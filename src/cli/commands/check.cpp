#include "check/baseline.hpp"
#include "cli/batch.hpp"
#include "cli/options.hpp"
#include "data/json.hpp"
#include "text/error.hpp"
#include "text/paths.hpp"

namespace rl::cli {
namespace {

FileResult check_job(Job& job) {
  Setup setup = job.discovery.setup_for(job.report);
  return result_of(check_report(std::move(job.report), std::move(setup)));
}

Reply check_one(Job& job) { return reply_of(check_job(job), job); }

Reply list_for_baseline(Job& job) {
  const FileResult result = check_job(job);
  Reply reply = job.format == OutputFormat::text ? Reply() : reply_of(result, job);
  reply.product = to_json(baseline_entries(result));
  reply.tally = {.files = 1, .baselined = result.findings.size()};
  return reply;
}

int write_baseline(const Arguments& arguments) {
  if (arguments.has("--watch")) throw Error("--write-baseline", "runs once", "leave out --watch");
  const std::string path = arguments.value("--write-baseline");
  Baseline baseline(path);
  if (path_exists(path)) baseline.read();
  std::string summary;
  const auto closing = [&](const Tally& tally, bool /*alone*/, const TextStyle& /*style*/) {
    summary = "Wrote " + printable(path) + ": " + counted(tally.baselined, "finding") + " in " +
              counted(tally.files, "report") + ". Give it to --baseline to set them aside.\n";
    return std::string();
  };
  const auto collect = [&](const std::string& report, const std::string& entries) {
    baseline.replace(report, parse_json(entries, report));
  };
  const int status =
      run_batch(arguments, {.task = list_for_baseline, .closing = closing, .collect = collect});
  baseline.write();
  print(summary);
  return status;
}

int run(const Arguments& arguments) {
  if (arguments.has("--write-baseline")) return write_baseline(arguments);
  return run_batch(arguments, {.task = check_one, .closing = findings_closing(arguments)});
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "Report what is wrong, and write nothing",
          .operands = "[PATH...]",
          .description =
              "Checks each report against its data and its profile's rules. A PATH is a report, a folder of "
              "them, a data file (for the reports that use it) or - for standard input. The default is the "
              "working directory.",
          .options = shared_options(
              {"--watch"}, checking_options({{"--write-baseline", "FILE",
                                              "Record the findings here, for --baseline to set aside"}})),
          .examples = {{"reportlint check note.md --data figures.json", "Check one report against its data"},
                       {"reportlint check reports/ --fail-on major", "Check a folder, strictly"},
                       {"reportlint check --watch draft.docx", "Check again on every save"}},
          .run = run};
}

}  // namespace rl::cli
