// What `reportlint facts` prints: the figures of data files, and what was passed over.
#pragma once

#include <string>

#include "facts/facts.hpp"
#include "output/terminal.hpp"

namespace rl {

// A quiet style leaves out the figures.
std::string facts_text(const Facts& facts, const TextStyle& style);
std::string facts_json(const Facts& facts);

}  // namespace rl
