// Reading a whole file, and replacing one safely.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/error.hpp"

namespace rl {

Error too_large(std::string_view name);

// Throws Error, naming the cause, for a file that is missing, unreadable or past the size limit.
std::string read_file(const std::string& path);
std::string read_standard_input();

// Atomic: the file is whole, old or new, whatever happens. Keeps its mode, and writes through a symlink.
// With `expected`, refuses if the file no longer holds those bytes. Throws Error.
void write_file(const std::string& path, std::string_view bytes,
                std::optional<std::string_view> expected = std::nullopt);

}  // namespace rl
