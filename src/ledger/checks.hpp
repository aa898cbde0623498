// The ways in which a report's words, its tables and the identities say that a number follows from others.
// Each appends the calculations that it finds, whether they hold or not.
#pragma once

#include "ledger/entries.hpp"
#include "ledger/figures.hpp"
#include "ledger/identities.hpp"
#include "ledger/sheet.hpp"

namespace rl::ledger {

// "$4.00 × 25x = $110"
void check_formulas(const Figures& figures, Calculations& found);

// "80.0 → 120.0 (+56%)", "fell from 80 to 120"
void check_changes(const Figures& figures, Calculations& found);

// "from $80M in 2026 to $120M in 2030, a 10.7% CAGR"
void check_compounding(const Figures& figures, Calculations& found);

// "$4.93 is 3% above the consensus of $4.79"
void check_gaps(const Figures& figures, Calculations& found);

// "Enterprise value", "Less: net debt", "Equity value"
void check_bridges(const Sheet& sheet, Calculations& found);

// A total row or column, the last item of a list, "18, 22 and 14, for a total of 50"
void check_table_totals(const Figures& figures, Calculations& found);
void check_sentence_totals(const Figures& figures, Calculations& found);
bool names_a_total(std::string_view label);

// "21 analysts (12 Buy, 6 Hold, 3 Sell)"
void check_rating_counts(const Figures& figures, Calculations& found);

// "$78 (7% below the price)", "trades 20% below our target"
void check_distances(const Figures& figures, Calculations& found);

// "doubled to $610M from $305M"
void check_multiples(const Figures& figures, Calculations& found);

// A line that is, in most of its cells, the growth of others; their sum, ratio or product; their mean or
// median; their share of a total.
void check_table_changes(const Figures& figures, const Sheet& sheet, Calculations& found);
void check_table_formulas(const Sheet& sheet, Calculations& found);
void check_table_summaries(const Sheet& sheet, Calculations& found);
void check_table_shares(const Sheet& sheet, Calculations& found);

// Each identity, in intervals, over the figures of the report and its data.
// `is_judged` says, for each of the report's numbers, whether its own words or table have accounted for it.
void check_identities(const Entries& entries, std::span<const Identity> identities,
                      const std::vector<bool>& is_judged, Calculations& found);

// "rose to $456m" and "beat the consensus", where only the data has the other figure.
void check_words_against_data(const Entries& entries, Calculations& found);

// A figure that the data has for another period than the one that the report gives it.
void check_periods_against_data(const Entries& entries, Calculations& found);

}  // namespace rl::ledger
