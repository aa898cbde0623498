#include <filesystem>

#include "cli/console.hpp"
#include "data/embedded.hpp"
#include "profile/configuration.hpp"
#include "text/error.hpp"
#include "text/files.hpp"

namespace rl::cli {
namespace {

int run(const Arguments& /*arguments*/) {
  const std::string path(configuration_file_name);
  std::error_code ignored;
  if (std::filesystem::exists(std::filesystem::symlink_status(path, ignored))) {
    throw Error(path, "it already exists", "edit it, or move it away to start afresh");
  }
  write_file(path, embedded_text("profile/starter.toml"));
  print("Wrote " + path + ". Uncomment what you need, then run `reportlint check`.\n");
  return exit_clean;
}

}  // namespace

Command init_command() {
  return {.name = "init",
          .summary = "Write a starter reportlint.toml",
          .description = "It goes in the working directory, and an existing one is never overwritten.",
          .examples = {{"reportlint init", "Start configuring a project"}},
          .run = run};
}

}  // namespace rl::cli
