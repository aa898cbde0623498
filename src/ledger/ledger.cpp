#include "ledger/ledger.hpp"

#include "ledger/checks.hpp"

namespace rl::ledger {

Calculations calculate(const Figures& figures, const Data& data, const Lexicon& lexicon,
                       const Value& identities) {
  const std::vector<Identity> own = read_identities(identities, lexicon);
  Calculations found;
  for (const auto check : {check_formulas, check_changes, check_compounding, check_distances, check_gaps,
                           check_multiples, check_table_totals, check_sentence_totals, check_rating_counts})
    check(figures, found);
  for (const Sheet& sheet : sheets_of(figures)) {
    check_table_changes(figures, sheet, found);
    check_table_summaries(sheet, found);
    check_table_shares(sheet, found);
    check_table_formulas(sheet, found);
    check_bridges(sheet, found);
  }
  for (const Sheet& list : lists_of(figures)) check_bridges(list, found);

  std::vector<bool> is_judged(figures.count());
  std::vector<bool> holds(figures.count());
  for (const Calculation& calculation : found) {
    is_judged[calculation.result] = true;
    if (calculation.fault.empty()) holds[calculation.result] = true;
  }
  // A cell that one formula accounts for does not break another that was only inferred.
  std::erase_if(found, [&](const Calculation& calculation) {
    return calculation.ground == Ground::table && !calculation.fault.empty() && holds[calculation.result];
  });

  const Entries entries(figures, data, lexicon);
  check_identities(entries, built_in_identities(), is_judged, found);
  check_identities(entries, own, is_judged, found);
  check_words_against_data(entries, found);
  check_periods_against_data(entries, found);
  return found;
}

}  // namespace rl::ledger
