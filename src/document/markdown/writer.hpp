// Changes and flags as edits to Markdown source.
#pragma once

#include "document/formats.hpp"

namespace rl {

std::optional<std::vector<Edit>> write_markdown_change(const ParsedReport& report, const Change& change,
                                                       const WriteOptions& options);

std::vector<Edit> write_markdown_flags(const ParsedReport& report, std::span<const Flag> flags,
                                       const WriteOptions& options);

}  // namespace rl
