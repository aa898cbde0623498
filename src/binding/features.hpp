// A pair as the model sees it: named features, each a small whole number.
#pragma once

#include <string>
#include <vector>

#include "binding/pairing.hpp"

namespace rl {

using Features = std::vector<std::uint8_t>;

const std::vector<std::string>& feature_names();

Features features_of(const Pair& pair);

// The same, as if the number were only a little off.
Features at_small_gap(Features features);

}  // namespace rl
