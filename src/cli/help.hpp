// --help and the man page, from the table of commands.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace rl::cli {

std::string program_help();
std::string command_help(const Command& command);
std::string man_page();

}  // namespace rl::cli
