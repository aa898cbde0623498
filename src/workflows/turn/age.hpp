// How old a turn's data is, by the input's own current_time and never by the clock.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "workflows/turn/review.hpp"

namespace rl::turn {

struct Age {
  std::string field;  // "price.as_of"
  double hours = 0;
};

// `field` is a dotted path in turn_data. Nothing if it is absent; also nothing, with a violation, if it is no
// timestamp or lies in the future.
std::optional<Age> age_of(std::string_view field, Review& review);

// Reports a current_time that is no timestamp.
void check_current_time(Review& review);

// Why the data is too old for `kind`, a key of workflow.toml's [hours]; empty if it is not. Notes data that
// is borderline.
std::string staleness(const std::optional<Age>& age, std::string_view kind, Review& review);

}  // namespace rl::turn
