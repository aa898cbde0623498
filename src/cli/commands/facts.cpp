#include "output/facts.hpp"

#include <algorithm>

#include "cli/batch.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "facts/load.hpp"

namespace rl::cli {
namespace {

int run(const Arguments& arguments) {
  if (std::ranges::count(arguments.operands, "-") > 0) take_data_from_standard_input();
  const TextStyle style = style_of(arguments);
  return run_alone(arguments, arguments.operands.front(), [&] {
    const Facts facts = load_facts(arguments.operands);
    return Reply{.product =
                     arguments.value("--format") == "json" ? facts_json(facts) : facts_text(facts, style)};
  });
}

}  // namespace

Command facts_command() {
  return {
      .name = "facts",
      .summary = "List what was understood of data files, and what was passed over",
      .operands = "FILE...",
      .description =
          "Reads the files together, as --data does, and shows each figure with its key, period, value and "
          "place. - is standard input. The exit status is 0 unless nothing can be used.",
      .options = shared_options({"--quiet", "--color", "--timeout"},
                                {{"--format", "text|json", "How to print them (default: text)", 'f'}}),
      .examples = {{"reportlint facts model.xlsx", "See which cells a report can be checked against"}},
      .run = run};
}

}  // namespace rl::cli
