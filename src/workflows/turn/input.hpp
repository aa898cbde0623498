// Holds a turn's input to input.schema.json.
#pragma once

#include <string>
#include <string_view>

#include "workflows/turn/review.hpp"

namespace rl::turn {

constexpr std::string_view input_schema_file = "workflows/turn/input.schema.json";

// Fills in `review.input`, and reports what the schema rejects.
void read_input(const Value& input, Review& review);

}  // namespace rl::turn
