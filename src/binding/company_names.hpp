// The names by which a report may call the data's companies and their peers.
#pragma once

#include "facts/facts.hpp"
#include "language/lexicon.hpp"

namespace rl {

// The ways a report may write the company: its ticker, its names, and those without "Inc." and the like.
std::vector<std::string> spellings_of(const Company& company);

void teach_companies(Lexicon& lexicon, const Facts& facts);

}  // namespace rl
