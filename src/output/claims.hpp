// Every number of a report, what it was tied to and why.
#pragma once

#include <string>

#include "check/checker.hpp"
#include "output/terminal.hpp"

namespace rl {

std::string claims_text(const CheckedReport& report, const TextStyle& style);

// One entry of "files", as in output/json.hpp.
std::string claims_json(const CheckedReport& report);

}  // namespace rl
