// The worker's side of the language server: runs the Linter, and replies with plain values.
#pragma once

#include "servers/host.hpp"

namespace rl::servers {

// The reply has `findings` and `claims`, or `error`; and always `consulted`.
constexpr std::string_view check_action = "check";
// The reply has the fixed `report`, or `error`.
constexpr std::string_view fix_action = "fix";

// It keeps one Linter, so make a new task when a consulted file changes.
Task analysis_task(const reportlint::Options& options, const reportlint::Files& files);

}  // namespace rl::servers
