// Where the pipeline keeps things. For run.cpp and layout.cpp only, since <filesystem> is heavy.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "workflows/gate/run.hpp"

namespace rl::gate {

// Sorted; empty if it is no folder.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

// Null if the file is absent. Throws Error unless it holds a JSON object.
Value load_artifact(const std::filesystem::path& file);

// The same, but null for a broken file too.
Value load_if_sound(const std::filesystem::path& file);

// The folder that holds runs/ and reports/; empty if the run stands alone.
std::filesystem::path data_root_of(const std::filesystem::path& run);

// The tickers of the delivery's companies, then of those that they are compared with.
std::vector<std::string> tickers_in(const Delivery& delivery);

// Whether `report` is this delivery's, by its name or by where it lies.
bool is_report_of(const Delivery& delivery, const std::filesystem::path& run,
                  const std::filesystem::path& report);

// Fills in `copies` or `missing_report`. `chosen` may be empty. Throws Error if several reports fit.
void find_copies(Delivery& delivery, const std::filesystem::path& run, const std::filesystem::path& chosen);

}  // namespace rl::gate
