// Changes and flags as edits to an HTML file.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "document/formats.hpp"

namespace rl {

std::optional<std::vector<Edit>> write_html_change(const ParsedReport& report, const Change& change,
                                                   const WriteOptions& options);
std::vector<Edit> write_html_flags(const ParsedReport& report, std::span<const Flag> flags,
                                   const WriteOptions& options);

}  // namespace rl
