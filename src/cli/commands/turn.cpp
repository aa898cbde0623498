#include "workflows/turn/turn.hpp"

#include "cli/batch.hpp"
#include "cli/options.hpp"
#include "data/embedded.hpp"
#include "data/json.hpp"
#include "text/error.hpp"
#include "text/files.hpp"
#include "workflows/turn/input.hpp"

namespace rl::cli {
namespace {

int run(const Arguments& arguments) {
  if (arguments.has("--schema")) {
    print(embedded_text(turn::input_schema_file));
    return exit_clean;
  }
  if (arguments.operands.empty()) throw Error("turn", "needs a file", "name one, or - for standard input");
  const bool piped = arguments.operands.front() == "-";
  const std::string name = piped ? "standard input" : arguments.operands.front();
  const Value input = parse_json(piped ? read_standard_input() : read_file(name), name);
  return run_alone(arguments, name, [&] {
    const turn::Result result = turn::validate(input, name);
    Reply reply{.product = to_json(result.output) + "\n"};
    if (!result.proceed) reply.tally.add({.severity = Severity::blocker});
    return reply;
  });
}

}  // namespace

Command turn_command() {
  return {
      .name = "turn",
      .summary = "Validate a turn of the analyst workflow",
      .operands = "[FILE]",
      .description =
          "Reads one turn as JSON, or a list of turns for an audit trail, and prints the violations, the "
          "confidence and a recommendation as JSON. FILE may be - for standard input. The exit status is 0 "
          "for PROCEED, and 1 for HALT_TURN or ESCALATE.",
      .options = shared_options({"--timeout"}, {{"--schema", "", "Print the input's JSON Schema instead"}}),
      .examples = {{"reportlint turn turn-4.json", "Check the conviction score and tier"},
                   {"jq -s . turn-?.json | reportlint turn -", "Audit a whole run"}},
      .run = run};
}

}  // namespace rl::cli
