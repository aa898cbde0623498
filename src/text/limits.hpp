// The limits past which input is refused. docs/limits.md explains them.
#pragma once

#include <cstddef>

namespace rl::limits {

constexpr std::size_t file_bytes = std::size_t{32} << 20U;
constexpr std::size_t inflated_bytes = std::size_t{64} << 20U;  // of an archive, or of the text of a PDF
constexpr std::size_t xml_tags = 4'000'000;                     // in one part
constexpr std::size_t nesting_depth = 512;
constexpr std::size_t attributes_per_tag = 256;
constexpr std::size_t table_columns = 512;      // in Markdown and CSV; elsewhere, those that are bound
constexpr std::size_t table_cells = 1'000'000;  // in one report, with spans resolved
constexpr std::size_t numbers = 1'000'000;      // in one report
constexpr std::size_t data_depth = 64;          // JSON, TOML and YAML

}  // namespace rl::limits
