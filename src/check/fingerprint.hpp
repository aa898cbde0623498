// Knows a finding again after the report around it has been edited.
#pragma once

#include <string>

#include "check/result.hpp"

namespace rl {

// Sixteen hexadecimal digits, from its rule, its subject, its text and the few words before that. Two
// findings that agree in all of these have the same one.
std::string fingerprint_of(const LocatedFinding& finding);
std::string fingerprint_of(const Finding& finding, const Document& document);

}  // namespace rl
