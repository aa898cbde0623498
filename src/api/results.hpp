// The program's own results as the public header's types.
#pragma once

#include <vector>

#include "check/result.hpp"
#include "reportlint/reportlint.hpp"

namespace reportlint {

Result public_result(const rl::CheckedReport& report);
std::vector<Finding> public_findings(const std::vector<rl::LocatedFinding>& located);
std::vector<Fact> public_facts(const rl::Facts& facts, const rl::Claims& claims);

}  // namespace reportlint
