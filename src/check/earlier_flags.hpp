// What an earlier run left in a report, for Corrections::earlier_flags.
#pragma once

#include <string>

#include "document/formats.hpp"

namespace rl {

std::string earlier_flags_of(const ParsedReport& report);

}  // namespace rl
