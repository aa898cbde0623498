#include <fmt/core.h>

#include "binding/binder.hpp"
#include "rules/rule.hpp"

namespace rl::rules {

Outcome missing_value(const Report& report, const Value& /*options*/) {
  if (report.facts.companies.empty()) return skip_without_data();
  if (!report.claims.data_doubt.empty()) return skip(report.claims.data_doubt);
  Outcome outcome;
  for (const Blank& blank : report.claims.blanks) {
    const Fact& fact = report.facts.facts[blank.fact];
    const Description& description = report.claims.fact_descriptions[blank.fact];
    outcome.findings.push_back(
        {.severity = Severity::minor,
         .message = fmt::format("{} is blank here but {} in the data", display_name(description),
                                display_value(fact, description, report.facts)),
         .place = blank.place,
         .metric = fact.key,
         .detail = provenance_of(fact)});
  }
  return outcome;
}

}  // namespace rl::rules
