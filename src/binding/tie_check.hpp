// Holds numbers to what their ties say that they are. Nobody can declare a number right.
#pragma once

#include "binding/input.hpp"
#include "binding/ties.hpp"

namespace rl {

// Those of the file and those in the report. What does not hold goes to Claims::tie_faults.
void apply_ties(const Ties* ties, const BindingInput& input, Claims& claims);

}  // namespace rl
