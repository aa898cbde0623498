// Finds facts by the words of their names, or by their values.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "reportlint/reportlint.hpp"

namespace rl::servers {

// Those that match the most words of `query`; all of them if it is empty.
std::vector<reportlint::Fact> search_facts(std::span<const reportlint::Fact> facts, std::string_view query);

}  // namespace rl::servers
