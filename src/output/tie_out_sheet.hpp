// The tie-out sheet: a report's numbers as CSV for a spreadsheet, a row a number.
#pragma once

#include <string>

#include "check/checker.hpp"

namespace rl {

// The row of titles, after the byte order mark without which Excel does not read UTF-8.
std::string tie_out_header();

std::string tie_out_rows(const CheckedReport& report);

}  // namespace rl
