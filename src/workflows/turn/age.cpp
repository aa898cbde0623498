#include "workflows/turn/age.hpp"

#include <fmt/core.h>

#include <cmath>

#include "data/inspect.hpp"
#include "quantity/date.hpp"

namespace rl::turn {
namespace {

constexpr double hours_in_day = 24;

std::optional<Moment> read_moment(const Value& value, std::string_view path, Review& review) {
  const auto moment = parse_moment(value.text());
  if (!moment && value.is_string()) {
    review.block("schema",
                 fmt::format("{} is \"{}\", but should be an ISO 8601 date or time", path, value.text()));
  }
  return moment;
}

std::string show_hours(double hours) {
  const bool in_days = hours > 3 * hours_in_day;
  const double count = round_to(in_days ? hours / hours_in_day : hours, 2);
  return fmt::format("{} {}{}", show_number(count), in_days ? "day" : "hour", count == 1 ? "" : "s");
}

}  // namespace

void check_current_time(Review& review) {
  read_moment(review.context()["current_time"], "$.framework_context.current_time", review);
}

std::optional<Age> age_of(std::string_view field, Review& review) {
  const std::string path = fmt::format("$.turn_data.{}", field);
  const auto then = read_moment(value_at(review.data(), field), path, review);
  const auto now = parse_moment(review.context()["current_time"].text());
  if (!then || !now) return {};
  // A bare date may be a day ahead of UTC, and two machines' clocks may differ by some minutes.
  const double lead = then->whole_day ? hours_in_day : 5 / 60.0;
  double hours = now->hours - then->hours;
  if (hours < -lead) {
    review.block("schema", fmt::format("{} is {} after current_time", path, show_hours(-hours)));
    return {};
  }
  if (then->whole_day && hours > 3 * hours_in_day) hours = std::floor(hours / hours_in_day) * hours_in_day;
  return Age{std::string(field), hours};
}

std::string staleness(const std::optional<Age>& age, std::string_view kind, Review& review) {
  const auto most = workflow("hours")[kind].number();
  if (!age || !most) return {};
  if (exceeds(age->hours, *most)) {
    return fmt::format("{} is {} old, but should be at most {}", age->field, show_hours(age->hours),
                       show_hours(*most));
  }
  if (!exceeds(*most * (1 - limit("borderline_share")), age->hours)) review.borderline.push_back(age->field);
  return {};
}

}  // namespace rl::turn
