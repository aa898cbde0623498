// An Excel workbook (.xlsx, .xlsm) as sheets of stored values. Nothing is calculated, and no macro is read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "data/sheet.hpp"

namespace rl {

// The visible sheets come first. Throws Error, naming `name`, for a file that is damaged, encrypted, of
// another format or past a limit.
std::vector<Sheet> parse_workbook(std::string_view bytes, const std::string& name);

}  // namespace rl
