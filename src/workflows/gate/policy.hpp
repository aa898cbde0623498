// The gate's thresholds and lists (policy.toml), and how it reads and compares the numbers in a run's files.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "data/value.hpp"

namespace rl::gate {

const Value& policy(std::string_view table);

// Of a bare number, a text such as "$4.5B" or "+7.6%", or a metric's entry.
std::optional<double> number_of(const Value& value);

// `tolerance` is a key of policy.toml's [tolerances].
bool is_close(double actual, double expected, std::string_view tolerance);

// The entry for the price in a map of metrics; null if there is none.
const Value& price_entry(const Value& metrics);

std::size_t count_words(std::string_view text);

}  // namespace rl::gate
