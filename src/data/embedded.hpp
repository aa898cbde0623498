// The data files under src/ (TOML, JSON, CSS and the like), which the build puts inside the binary.
#pragma once

#include <span>
#include <string_view>

#include "data/value.hpp"

namespace rl {

struct EmbeddedFile {
  std::string_view name;  // its path below src/
  std::string_view text;
  std::string_view packed;  // of a TOML or JSON file; see data/packed.hpp
};

std::span<const EmbeddedFile> embedded_files();
std::string_view embedded_text(std::string_view name);

// A TOML or JSON file, unpacked on first use.
const Value& embedded_value(std::string_view name);

}  // namespace rl
