// From the paths on a command line to the list of reports.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/discovery.hpp"
#include "cli/command.hpp"

namespace rl::cli {

struct Input {
  std::string path;
  std::optional<std::string> bytes;  // if it came on standard input
  std::string error;                 // if it is already known that it cannot be checked
  bool walked = false;               // found in a folder, or handed over by a hook
  bool wanted = true;                // false: only if it uses one of Inputs::data
};

struct Inputs {
  std::vector<Input> reports;     // no file twice
  std::vector<std::string> data;  // the real paths of data files given in place of reports
};

// The operands and those of --files-from; the working directory if there are neither. Throws Error.
std::vector<std::string> paths_of(const Arguments& arguments);

Inputs find_inputs(const std::vector<std::string>& paths, const Arguments& arguments, Discovery& discovery);

}  // namespace rl::cli
