#include "rules/rule.hpp"
#include "rules/self/checks.hpp"

namespace rl::rules {

Outcome arithmetic(const Report& report, const Value& /*options*/) {
  const self::Figures figures(report);
  self::Findings findings;
  for (const auto check :
       {self::check_formulas, self::check_changes, self::check_table_changes, self::check_table_totals,
        self::check_sentence_totals, self::check_upsides, self::check_comparisons}) {
    check(figures, findings);
  }
  return self::outcome_of(std::move(findings), "arithmetic");
}

}  // namespace rl::rules
