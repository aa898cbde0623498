#include "cli/batch.hpp"
#include "cli/options.hpp"

namespace rl::cli {
namespace {

Reply check_one(Job& job) {
  Setup setup = job.discovery.setup_for(job.report);
  const FileResult result = result_of(check_report(std::move(job.report), std::move(setup)));
  return reply_of(result, job);
}

int run(const Arguments& arguments) {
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
          .options = shared_options({"--watch"}, checking_options({})),
          .examples = {{"reportlint check note.md --data figures.json", "Check one report against its data"},
                       {"reportlint check reports/ --fail-on major", "Check a folder, strictly"},
                       {"reportlint check --watch draft.docx", "Check again on every save"}},
          .run = run};
}

}  // namespace rl::cli
