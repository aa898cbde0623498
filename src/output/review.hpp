// The review page: a checked report as one self-contained HTML file, for an editor to read in a browser.
#pragma once

#include <string>

#include "check/checker.hpp"

namespace rl {

// Drawn from the Document alone, so none of the report's own markup, styles or scripts reach it. To be
// signed off in, it holds all of the data and the ties; a read-only page has only what its numbers show.
std::string review_page(const CheckedReport& report, bool read_only = false);

}  // namespace rl
