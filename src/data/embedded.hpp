// The data files under src/ (TOML, JSON, CSS and the like), which the build puts inside the binary.
#pragma once

#include <span>
#include <string_view>

#include "data/value.hpp"

namespace rl {

struct EmbeddedFile {
  std::string_view name;  // its path below src/
  std::string_view text;
  std::string_view packed;  // of TOML and JSON, see data/packed.hpp; of the model, binding/tree_nodes.hpp
};

std::span<const EmbeddedFile> embedded_files();
const EmbeddedFile& embedded_file(std::string_view name);
std::string_view embedded_text(std::string_view name);

// A TOML or JSON file, unpacked on first use.
const Value& embedded_value(std::string_view name);

}  // namespace rl
