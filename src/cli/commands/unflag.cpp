#include "patch/unflag.hpp"
#include "cli/options.hpp"
#include "cli/rewrite.hpp"
#include "data/json.hpp"

namespace rl::cli {
namespace {

Reply unflag_one(const Arguments& arguments, Job& job) {
  const Rewrite rewrite(arguments, job);
  const Source original = job.report.source;
  const auto [parsed, flags, marks] = unflag_report(std::move(job.report), arguments.has("--marks"));
  Rewrite::Delivery delivery = rewrite.deliver(original, parsed);

  Reply reply{.product = std::move(delivery.product),
              .tally = {.files = 1, .flags = flags, .marks = marks, .changed = delivery.changed ? 1U : 0U}};
  if (job.format == OutputFormat::json) {
    Value entry = Value::object({{"path", job.input.path}, {"flags", flags}, {"marks", marks}});
    for (const auto& [key, value] : delivery.extra.members()) entry.set(key, value);
    reply.entry = to_json(entry, one_line);
  }
  return reply;
}

std::string closing(const Arguments& arguments, const Tally& tally) {
  if (tally.changed == 0 && (arguments.has("--hook") || tally.errors > 0)) return "";
  const std::string marks = arguments.has("--marks") ? " and " + counted(tally.marks, "mark") : "";
  return (arguments.has("--diff") ? "Would remove " : "Removed ") + counted(tally.flags, "flag") + marks +
         " from " + grouped(tally.changed) + " of " + counted(tally.files, "report") + "\n";
}

int run(const Arguments& arguments) {
  const Batch batch{
      .task = [&](Job& job) { return unflag_one(arguments, job); },
      .closing = [&](const Tally& tally, bool, const TextStyle&) { return closing(arguments, tally); }};
  return run_batch(arguments, rewriting_batch(arguments, batch));
}

}  // namespace

Command unflag_command() {
  return {
      .name = "unflag",
      .summary = "Remove the inline flags that fix added",
      .operands = "[PATH...]",
      .description =
          "Takes out reportlint's own flags, byte for byte. Fixes stay, and so do flags written by others.",
      .options = checking_options(
          rewrite_options({{"--marks", "", "Remove the [corrected] marks too"},
                           {"--format", "text|json", "How to print results (default: text)", 'f'}})),
      .examples = {{"reportlint unflag --marks note.md", "Make a reviewed report ready to publish"}},
      .run = run};
}

}  // namespace rl::cli
