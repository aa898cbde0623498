// The kinds of check that make up the rule `arithmetic`. Each appends what it finds.
#pragma once

#include <vector>

#include "rules/self/figures.hpp"

namespace rl::self {

using Findings = std::vector<Finding>;

// "$4.00 × 25x = $110"
void check_formulas(const Figures& figures, Findings& findings);

// "80.0 → 120.0 (+56%)", "fell from 80 to 120"
void check_changes(const Figures& figures, Findings& findings);
void check_table_changes(const Figures& figures, Findings& findings);

// A total row or column, the last item of a list, "18, 22 and 14, for a total of 50"
void check_table_totals(const Figures& figures, Findings& findings);
void check_sentence_totals(const Figures& figures, Findings& findings);

// "a $120 target, 25% upside", where the price is $100
void check_upsides(const Figures& figures, Findings& findings);

// "$101.20, above the average of $101.45"
void check_comparisons(const Figures& figures, Findings& findings);

// Whether the rate states the change from one value to the other, however the three were rounded. `direction`
// is what words say: 1, -1, or 0 if nothing.
bool states_change(const Figure& rate, int direction, const Quantity& from, const Quantity& to);
Finding wrong_change(const Figure& rate, int direction, const Figure& from, const Figure& to);

}  // namespace rl::self
