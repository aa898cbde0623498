// Results as SARIF 2.1.0, for code scanning and editors.
#pragma once

#include <span>
#include <string>

#include "check/result.hpp"

namespace rl {

struct FileError {
  std::string path;
  std::string message;
};

// Each file's results stand between these, with a comma between two files that have some.
std::string sarif_opening(std::string_view version);
std::string sarif_closing(std::span<const FileError> errors);

std::string sarif_results(const FileResult& result);

}  // namespace rl
