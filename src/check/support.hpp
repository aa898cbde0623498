// Loads what vouches for a report's numbers besides its data: its ties, and the documents that it quotes.
#pragma once

#include "binding/ties.hpp"
#include "binding/tracing.hpp"

namespace rl {

// `<stem>.ties.json` beside the report.
std::string ties_path_beside(const std::string& report_path);

// Both throw Error. A ties file that does not exist yet has no ties.
Ties load_ties(const std::string& path);
std::shared_ptr<const QuotedSource> load_source(const std::string& path);

}  // namespace rl
