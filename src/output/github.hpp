// Results as the workflow commands that GitHub Actions shows as annotations.
#pragma once

#include <string>

#include "check/result.hpp"

namespace rl {

std::string github_annotations(const FileResult& result);
std::string github_error(std::string_view path, std::string_view message);

}  // namespace rl
