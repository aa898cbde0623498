#include "cli/console.hpp"
#include "cli/isolate.hpp"
#include "cli/options.hpp"
#include "servers/lsp/server.hpp"
#include "servers/mcp/server.hpp"

namespace rl::cli {
namespace {

std::vector<Option> server_options(std::vector<Option> own) {
  return shared_options({"--data", "--profile", "--mode", "--select", "--ignore", "--config", "--baseline",
                         "--source", "--ties", "--strict", "--timeout"},
                        std::move(own));
}

servers::Host host_of(const Arguments& arguments) {
  const Choices choices = choices_of(arguments);
  const std::size_t timeout = count_of(arguments, "--timeout");
  return {.options = {.profile = choices.profile,
                      .select = choices.select,
                      .ignore = choices.ignore,
                      .marks = !arguments.has("--no-marks"),
                      .strict = choices.strict},
          .files = {.data = choices.data,
                    .configuration = choices.config,
                    .baseline = choices.baseline,
                    .ties = choices.ties,
                    .sources = choices.sources},
          .write = [](std::string_view message) { print(message); },
          .isolate = [timeout](servers::Task task) { return isolate(std::move(task), timeout); }};
}

int run_lsp(const Arguments& arguments) {
  return servers::serve_lsp(host_of(arguments)) ? exit_clean : exit_findings;
}

int run_mcp(const Arguments& arguments) {
  servers::serve_mcp(host_of(arguments));
  return exit_clean;
}

}  // namespace

Command lsp_command() {
  return {
      .name = "lsp",
      .summary = "Serve an editor, with findings as you type",
      .description =
          "Speaks the Language Server Protocol on standard input and output: diagnostics, each number's "
          "source on hover, and quick fixes. Reports are checked again when their data or configuration is "
          "saved.",
      .options = server_options({{"--no-marks", "", "Write no [corrected] after a corrected number"},
                                 {"--stdio", "", "Accepted, since some editors add it"}}),
      .examples = {{"reportlint lsp", "The command to give an editor"}},
      .run = run_lsp};
}

Command mcp_command() {
  return {
      .name = "mcp",
      .summary = "Serve an agent, so that it checks its own draft",
      .description =
          "Speaks the Model Context Protocol on standard input and output. It reads and writes only under "
          "the working directory, and cannot accept a number.",
      .options = server_options({}),
      .examples = {{"reportlint mcp --strict --data model.json",
                    "Hold every number of every draft to this data"}},
      .run = run_mcp};
}

}  // namespace rl::cli
