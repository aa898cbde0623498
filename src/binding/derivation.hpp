// Ticks the numbers that follow from ticked ones, and questions those that should but do not.
#pragma once

#include <optional>
#include <span>

#include "binding/claim.hpp"
#include "ledger/figures.hpp"

namespace rl {

// Sets Claim::derivation and Claims::faults. `identities` are the user's own.
void derive(Claims& claims, const Document& document, const Facts& facts, const Value& identities);

// A figure's index is that of its claim.
ledger::Figures figures_of(const Claims& claims, const Document& document);

// What a derivation takes an operand to be: a claim's quantity.value(), or a fact's value times its scale.
double value_of(const ledger::Operand& operand, const Claims& claims, const Facts& facts);

// The derived claim's quantity.value(), if its operands had these values instead.
std::optional<double> recompute(const ledger::Calculation& derivation, std::span<const double> values);

}  // namespace rl
