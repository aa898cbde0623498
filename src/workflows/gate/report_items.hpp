// The items about the rendered report: the checker's findings, with what the analysis adds to each.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/result.hpp"
#include "workflows/gate/item.hpp"
#include "workflows/gate/run.hpp"

namespace rl::gate {

// A delivery's report as it is left on disk.
struct Rendering {
  CheckedReport report;
  FileResult result;  // its findings are in the order of the report's
};

// `rendering` is nothing if the report or the data to check it against is missing.
std::vector<Member> report_items(const Artifacts& company, const Delivery& delivery,
                                 const std::optional<Rendering>& rendering);

// "line 12: P/E is 31.2x here but 28.26 in the data"
std::string describe(const LocatedFinding& finding);

// page.cpp: faults of a rendered page that only the run's other files reveal.
Problems page_problems(const Artifacts& company, const ParsedReport& page);

}  // namespace rl::gate
