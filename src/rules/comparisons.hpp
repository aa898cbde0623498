// Words of comparison against the figures that they join: "$101.20, above the average of $101.45".
#pragma once

#include "rules/figure_findings.hpp"

namespace rl::rules {

void check_comparisons(const Figures& figures, Findings& findings);

}  // namespace rl::rules
