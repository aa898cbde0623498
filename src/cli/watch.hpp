// Runs something again whenever a file that it depends on changes.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace rl::cli {

using FileList = std::function<std::vector<std::string>()>;

// `list` names the files known without running, and is asked again and again, so it may grow. `run` returns
// the further files that it used. Files are watched by name, so they may be missing, or replaced on saving.
// Ends only by a signal or an exception.
[[noreturn]] void watch(const FileList& list, const FileList& run);

}  // namespace rl::cli
