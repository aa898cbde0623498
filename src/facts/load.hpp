// Loading facts from the files that users and the pipeline save: JSON, YAML, CSV, workbooks and filings.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "facts/facts.hpp"

namespace rl {

// A data file as stored, in any encoding. Its content says what it is, but for YAML, which its name does.
struct DataFile {
  std::string name;  // as messages show it
  std::string bytes;
};

// Files that name the same ticker, or none, describe one company. An analysis result adds only what the
// validated data lacks, wherever it stands in `files`. Throws Error.
Facts parse_facts(std::span<const DataFile> files);

// Also reads the analysis-result.json beside each validated-data.json (and `<stem>.analysis-result.json`
// beside `<stem>.validated-data.json`). An analysis result may be named alone. Throws Error.
Facts load_facts(std::span<const std::string> paths);

// Reads it now, so that every worker has it. From then on load_facts takes "-" for it. Throws Error.
void take_data_from_standard_input();

// Where the analysis result that goes with `path` would be; empty unless `path` is a validated-data.json.
std::string analysis_path_beside(std::string_view path);

}  // namespace rl
