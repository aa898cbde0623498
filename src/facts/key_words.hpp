// The words of a name that a program wrote: "totalRevenue", "EVToEBITDA", "52WeekHigh".
#pragma once

#include <string>
#include <string_view>

#include "language/lexicon.hpp"

namespace rl {

// "ev_to_ebitda" for "EVToEBITDA". A name with spaces, or with no capital inside a word, is left as written.
std::string split_camel_case(std::string_view name);

// The first metric that the vocabulary finds by its own name in `key`, or null.
const Metric* metric_named_in(std::string_view key);

}  // namespace rl
