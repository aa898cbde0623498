// The rules that outrank the model's score, either way. docs/binding.md lists them.
#pragma once

#include <span>
#include <string_view>

#include "binding/pairing.hpp"

namespace rl {

// An excluded fact has no value to compare, so the words alone decide. `all` are the pairs of its number.
bool states_excluded(const Pair& pair, std::span<const Pair> all);

bool is_in_wrong_currency(const Pair& pair);

// It is plainly named as today's figure, and has the value that the data calls the prior one.
bool is_stale(const Pair& pair);

// What outweighs any score for an unequal pair; empty if nothing does.
std::string_view reason_to_set_aside(const Pair& pair);

// Whether the model is asked about the pair at all.
bool is_scored(const Pair& pair);

}  // namespace rl
