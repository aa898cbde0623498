// Takes out what `fix` left for a reviewer: flags, and the marks after corrected numbers.
#pragma once

#include "document/formats.hpp"

namespace rl {

struct UnflaggedReport {
  ParsedReport parsed;
  std::size_t flags = 0;  // how many were taken out
  std::size_t marks = 0;
};

// With `marks`, each corrected_mark that stands where `fix` puts one goes too, with the space before it.
UnflaggedReport unflag_report(ParsedReport parsed, bool marks = false);

}  // namespace rl
