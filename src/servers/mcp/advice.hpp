// The tools' replies: a few lines that tell a model what to change.
#pragma once

#include <span>
#include <string>

#include "data/value.hpp"
#include "reportlint/reportlint.hpp"

namespace rl::servers {

// Each lists a page of items, from the one at `offset`.
std::string check_advice(const reportlint::Result& result, std::string_view report, std::size_t offset);
std::string open_advice(const reportlint::Result& result, std::size_t offset);
std::string facts_advice(std::span<const reportlint::Fact> facts, std::size_t offset);

std::string ties_advice(const reportlint::Tied& tied, const Value& offered);

}  // namespace rl::servers
