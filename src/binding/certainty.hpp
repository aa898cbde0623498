// When a number's words name a fact beyond doubt. This goes by rule: no score of the model's can make it so.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "binding/clarity.hpp"
#include "binding/pairing.hpp"

namespace rl {

constexpr std::string_view neighbours_differ =
    "the numbers around it differ from the data too, so they may be about something else";

inline Clarity label_clarity(const Reading& reading) { return clarity_of(reading.evidence.cues.of_label()); }

bool is_certainly_named(const Pair& pair);

// Why a number that differs from the fact that it names may be right all the same; empty if nothing says so.
// `all` are the pairs of its number.
std::string_view excuse_for(const Pair& pair, std::span<const Pair> all);

// Whether its words alone name the fact, so that no distance from it is an excuse.
bool is_plainly_labelled(const Pair& pair);

// Whether a difference from the fact would be an error beyond doubt.
bool is_certain_mismatch(const Pair& pair, std::span<const Pair> all);

// The validated fact with a value that a blank's label names exactly.
std::optional<FactId> fact_for_blank(const BindingInput& input, const Evidence& label);

}  // namespace rl
