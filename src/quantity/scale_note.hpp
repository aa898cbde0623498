// Notes that give many figures their scale at once: "$ in millions, except per share", "(단위: 억원)".
#pragma once

#include <optional>
#include <string_view>

#include "quantity/quantity.hpp"

namespace rl {

struct ScaleNote {
  Unit amounts;
  std::optional<double> shares;  // "except shares, which are in thousands"
};

std::optional<ScaleNote> read_scale_note(std::string_view text);

// Only a note with words such as "in millions". In a sentence, a unit alone is no note.
std::optional<ScaleNote> read_worded_scale_note(std::string_view text);

// What stands `in_brackets` in a label: "Dividend (p)" is in pence, where "2031 (p)" is provisional. So is a
// Korean label's, unless it means points.
std::optional<Unit> pence_in(std::string_view in_brackets, std::string_view label);

}  // namespace rl
