// Splits a command line into options and operands. CLI11 is confined to this unit, which is slow to compile.
#pragma once

#include <string>
#include <vector>

namespace rl::cli {

struct OptionSyntax {
  std::string name;  // "--quiet"
  char letter = 0;
  bool takes_value = false;
};

struct ParsedWords {
  std::vector<std::vector<std::string>> values;  // for each option, one for each time it was given
  std::vector<std::string> operands;
  std::vector<std::string> unknown;
  std::string problem;  // why parsing stopped, if it did
};

ParsedWords parse_words(const std::vector<OptionSyntax>& options, const std::vector<std::string>& words);

}  // namespace rl::cli
