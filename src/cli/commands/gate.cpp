#include "workflows/gate/gate.hpp"

#include "cli/batch.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "data/json.hpp"
#include "output/terminal.hpp"

namespace rl::cli {
namespace {

Reply gate_run(const Arguments& arguments) {
  const std::vector<gate::Decision> decisions =
      gate::run_gate({.run_folder = arguments.value("--run-dir"),
                      .report_path = arguments.value("--report-path"),
                      .config = arguments.value("--config"),
                      .language = language_of(arguments),
                      .fix = !arguments.has("--no-fix"),
                      .write = !arguments.has("--print-only")});
  const Value summary = gate::summary_json(decisions);
  Reply reply{.product = to_json(summary) + "\n"};
  for (const gate::Decision& decision : decisions) {
    reply.entry += (reply.entry.empty() ? "" : "\n") + gate::summary_text(decision);
  }
  if (!summary["ready_for_delivery"].is_true()) reply.tally.add({.severity = Severity::blocker});
  return reply;
}

int run(const Arguments& arguments) {
  const int status = run_alone(arguments, arguments.value("--run-dir"), [&] { return gate_run(arguments); });
  if (status == exit_error && !arguments.has("--print-only")) {
    for (const std::string& path :
         gate::withdraw_passes(arguments.value("--run-dir"), arguments.value("--language") == "ko")) {
      print("reportlint: " + printable(path) + " held an earlier pass, and now says BLOCKED\n", Stream::err);
    }
  }
  return status == exit_findings && arguments.has("--exit-zero") ? exit_clean : status;
}

}  // namespace

Command gate_command() {
  return {.name = "gate",
          .summary = "Decide whether a pipeline run may be delivered",
          .description =
              "Fixes the run's report, checks it again along with the run's JSON files, and writes each "
              "ticker's quality-report.json. Standard output is a JSON summary, and standard error one for "
              "people. The exit status is 0 when the report is ready for delivery and 1 when it is blocked.",
          .options = shared_options(
              {"--config", "--language", "--timeout"},
              {{.name = "--run-dir",
                .value = "DIR",
                .help = "The run's folder, which holds one for each ticker",
                .required = true},
               {"--report-path", "FILE", "The report, if it is not where the run or its name says"},
               {"--no-fix", "", "Leave the report as it is"},
               {"--print-only", "", "Write nothing at all, and judge the report as it stands"},
               {"--exit-zero", "", "Exit with 0 even when delivery is blocked"},
               {"--quiet", "", "Leave out the summary on standard error", 'q'}}),
          .examples = {{"reportlint gate --run-dir output/runs/20260328T090000Z_QLMX",
                        "Fix, check and record a run"},
                       {"reportlint gate --run-dir \"$run\" --print-only",
                        "Ask whether a run is ready as it stands"}},
          .run = run};
}

}  // namespace rl::cli
