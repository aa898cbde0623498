// What no writer may do, whatever its format: touch a formula, or the words by which a link finds a block.
#pragma once

#include "document/change.hpp"

namespace rl {

bool has_leeway(const Document& document, const Change& change);

// Whether a flag may follow the block's last word.
bool takes_flag_beside(const Block& block);

}  // namespace rl
