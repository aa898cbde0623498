// A Value as bytes that need no parsing. The build packs the data files, so start-up need not read TOML.
#pragma once

#include <string>
#include <string_view>

#include "data/value.hpp"

namespace rl {

// Not a file format: it is in this machine's byte order, and unpack() trusts what it is given.
std::string pack(const Value& value);
Value unpack(std::string_view bytes);

}  // namespace rl
