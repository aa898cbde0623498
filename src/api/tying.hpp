// Tries ties that are offered for a report, and keeps those that hold.
#pragma once

#include "check/checker.hpp"
#include "reportlint/reportlint.hpp"

namespace reportlint {

// `kept` are the ties that the report's file has now.
Tied try_ties(const rl::ParsedReport& report, const rl::Setup& setup, rl::Ties kept, const rl::Ties& offered);

}  // namespace reportlint
