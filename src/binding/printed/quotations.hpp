// Finds the analysis's own passages in the report that was rendered from it.
#pragma once

#include <vector>

#include "binding/claim.hpp"

namespace rl::printed {

struct Quotations {
  std::vector<bool> is_faithful;  // for each claim: it stands in such a passage, as the analysis has it
  std::vector<Misquotation> wrong;
};

// A passage is known by its words, whatever its numbers are.
Quotations find_quotations(const Document& document, const Facts& facts, const Claims& claims);

}  // namespace rl::printed
