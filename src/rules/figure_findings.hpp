// Findings about the ledger's figures.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ledger/figures.hpp"
#include "rules/rule.hpp"

namespace rl::rules {

using ledger::Figure;
using ledger::Figures;
using ledger::FigureSpan;
using ledger::Grid;

using Findings = std::vector<Finding>;

RelatedPlace related(const Figure& figure, std::string note);
Finding finding_at(const Figure& figure, std::string message, std::vector<RelatedPlace> others);
Finding finding_of(const ledger::Calculation& fault, const Report& report);

// The findings in reading order, one to a place, each with its flag.
Outcome outcome_of(Findings findings, std::string_view rule);

}  // namespace rl::rules
