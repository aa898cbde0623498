#include "cli/command.hpp"

namespace rl::cli {

Command check_command();
Command fix_command();
Command update_command();
Command unflag_command();
Command claims_command();
Command facts_command();
Command review_command();
Command gate_command();
Command turn_command();
Command lsp_command();
Command mcp_command();
Command rules_command();
Command init_command();
Command generate_command();

std::span<const Command> all_commands() {
  static const std::vector<Command> commands = {
      check_command(),   //
      fix_command(),     //
      update_command(),  //
      unflag_command(),  //
      claims_command(),  //
      facts_command(),   //
      review_command(),  //
      gate_command(),    //
      turn_command(),    //
      lsp_command(),     //
      mcp_command(),     //
      rules_command(),   //
      init_command(),    //
      generate_command(),
  };
  return commands;
}

std::vector<std::string> Arguments::values(std::string_view option) const {
  const auto found = options.find(option);
  return found == options.end() ? std::vector<std::string>() : found->second;
}

std::string Arguments::value(std::string_view option, std::string_view fallback) const {
  const auto found = options.find(option);
  return found == options.end() || found->second.empty() ? std::string(fallback) : found->second.back();
}

}  // namespace rl::cli
