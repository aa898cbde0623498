// Shell completion scripts, from the table of commands.
#pragma once

#include <string>

namespace rl::cli {

std::string bash_completion();
std::string zsh_completion();

}  // namespace rl::cli
