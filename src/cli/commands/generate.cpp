#include "cli/completion.hpp"
#include "cli/console.hpp"
#include "cli/help.hpp"

namespace rl::cli {
namespace {

int run(const Arguments& arguments) {
  const std::string& kind = arguments.operands.front();
  if (kind == "man") print(man_page());
  if (kind == "bash") print(bash_completion());
  if (kind == "zsh") print(zsh_completion());
  return exit_clean;
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .summary = "Print the man page, or a shell's completion script",
          .operands = "man|bash|zsh",
          .description = "Each is made from the program's own table of commands. Packages install all three.",
          .examples = {{"source <(reportlint generate bash)", "Complete commands and options in this shell"},
                       {"reportlint generate man | man -l -", "Read the manual"}},
          .run = run};
}

}  // namespace rl::cli
