// The words by which reports name metrics and qualify numbers. It is data: language/vocabulary/*.toml.
#pragma once

#include <string>
#include <vector>

namespace rl {

// A user's further names for a metric, which may be new.
struct MetricNames {
  std::string metric;
  std::vector<std::string> names;
};

}  // namespace rl
