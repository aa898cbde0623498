// Unified diffs.
#pragma once

#include <string>
#include <string_view>

#include "output/terminal.hpp"

namespace rl {

// In the form that `patch -p1` and `git apply` take. Empty if the texts are equal.
std::string unified_diff(std::string_view path, std::string_view before, std::string_view after);

// A diff for a terminal: coloured, and with its control characters spelt out.
std::string diff_text(std::string_view diff, const TextStyle& style);

}  // namespace rl
