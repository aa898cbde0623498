// Refuses a configuration with anything unknown or malformed in it, so that no mistake passes in silence.
#pragma once

#include "profile/configuration.hpp"

namespace rl {

// Throws Error with the line and a suggestion.
void validate_configuration(const Configuration& configuration);

}  // namespace rl
