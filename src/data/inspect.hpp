// Small questions about a Value, and how messages show one.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/value.hpp"

namespace rl {

// Null, false, white space, or a list or object with nothing in it.
bool is_unfilled(const Value& value);

// Whether a list has this text among its items.
bool lists(const Value& list, std::string_view text);

std::vector<std::string> keys_of(const Value& object);

// By a dotted path: "price.as_of". An empty one is the root.
const Value& value_at(const Value& root, std::string_view path);

// To four decimals at most, with no trailing zeros: "0.9", "1229723.71".
std::string show_number(double number);

inline Value value_or_null(std::optional<double> number) { return number ? Value(*number) : Value(); }

// Without the noise of binary arithmetic, for writing out.
double round_to(double number, int decimals);

}  // namespace rl
