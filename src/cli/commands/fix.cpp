#include "cli/options.hpp"
#include "cli/rewrite.hpp"
#include "output/text.hpp"
#include "patch/patcher.hpp"
#include "text/error.hpp"

namespace rl::cli {
namespace {

constexpr Option no_flags = {"--no-flags", "", "Leave no inline flags in the report"};
constexpr Option unsafe_fixes = {"--unsafe-fixes", "", "Apply the suggestions too; read the diff afterwards"};

Reply fix_one(const Arguments& arguments, Job& job) {
  Setup setup = job.discovery.setup_for(job.report);
  setup.marks = !arguments.has("--no-marks") && !setup.old_facts;
  if (setup.old_facts && setup.facts->companies.empty())
    throw Error(job.report.source.name, "there is no new data to update it from", "name that with --data");
  const Rewrite rewrite(arguments, job);
  const FixedReport fixed =
      fix_report(std::move(job.report), setup,
                 {.flags = !arguments.has("--no-flags"), .suggestions = arguments.has("--unsafe-fixes")});
  const FileResult result = result_of(fixed);
  Rewrite::Delivery delivery = rewrite.deliver(fixed.original, fixed.report.parsed);

  Reply reply = reply_of(result, job, delivery.extra);
  reply.product = std::move(delivery.product);
  reply.tally.changed = delivery.changed ? 1 : 0;
  if (job.format != OutputFormat::text) return reply;
  if (!arguments.has("--diff")) {
    reply.entry.insert(0, fixes_text(result, job.style));
  } else if (job.alone && delivery.changed && !job.style.quiet) {
    reply.entry = "\n" + reply.entry + "Nothing was written; run without --diff to apply these changes\n";
  }
  return reply;
}

int run(const Arguments& arguments) {
  const auto task = [&](Job& job) { return fix_one(arguments, job); };
  return run_batch(arguments,
                   rewriting_batch(arguments, {.task = task, .closing = findings_closing(arguments)}));
}

int run_update(const Arguments& arguments) {
  if (!arguments.has("--from"))
    throw Error("update", "needs the data that the reports were written from", "name it with --from");
  return run(arguments);
}

}  // namespace

Command fix_command() {
  return {.name = "fix",
          .summary = "Apply the safe fixes, and flag what remains",
          .operands = "[PATH...]",
          .description =
              "Mends what can be proved safe to mend, checks again, adds an inline flag for what is left, "
              "and writes the report in place. Every other byte stays as it was. A report read from standard "
              "input is printed. The exit status is for what remains.",
          .options = checking_options(rewrite_options(
              {no_flags, {"--no-marks", "", "Write no [corrected] after a corrected number"}, unsafe_fixes})),
          .examples = {{"reportlint fix --diff note.md", "See what would change"},
                       {"reportlint fix --no-flags reports/", "Mend a folder, and add no flags"},
                       {"reportlint fix memo.docx --track-changes -o reviewed.docx",
                        "Propose changes in a copy"}},
          .run = run};
}

Command update_command() {
  return {.name = "update",
          .summary = "Roll reports forward from old data to new",
          .operands = "[PATH...]",
          .description =
              "Finds the numbers that were right by the old data, and gives them their values from the new. "
              "Derived numbers are worked out again. A number that may be history or chance is flagged "
              "instead, and so are words that may have turned false. It writes no marks. The exit status is "
              "for what remains.",
          .options = checking_options(
              rewrite_options({{"--from", "FILE", "The old data; repeat it as you would --data"},
                               no_flags,
                               {"--no-marks", "", "Accepted as for fix; an update writes no marks"},
                               unsafe_fixes})),
          .examples = {{"reportlint update note.md --from old.xlsx --data model.xlsx --diff",
                        "See what would change"}},
          .run = run_update};
}

}  // namespace rl::cli
