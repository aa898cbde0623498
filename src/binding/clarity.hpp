// How plainly a number's words name a figure, by the table in clarity.toml. It needs no data.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "reading/cues.hpp"

namespace rl {

enum class Clarity : std::uint8_t { obscure, blurred, fair, plain };

Clarity clarity_of(const Cues& cues);

std::string_view name_of(Cue cue);

// As the model names them.
std::vector<std::string> cue_names(const Cues& cues);

}  // namespace rl
