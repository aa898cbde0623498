// The series of a page's Chart.js charts, where its scripts list them outright. No script is run.
#pragma once

#include <string_view>
#include <vector>

#include "document/document.hpp"

namespace rl::html {

// A series that is computed, or whose labels and values differ in number, is left out.
std::vector<ChartSeries> read_charts(std::string_view page);

}  // namespace rl::html
