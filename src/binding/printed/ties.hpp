// Ties the numbers of a report that a pipeline rendered from its data. There a label names one figure, so
// this outranks whatever the binder made of them.
#pragma once

#include "binding/claim.hpp"

namespace rl::printed {

void tie_claims(const Document& document, const Facts& facts, Claims& claims);

// The company's price in the data, if it has one.
std::optional<FactId> price_of(std::size_t company, const Facts& facts, const Claims& claims);

}  // namespace rl::printed
