#include "rules/rule.hpp"

namespace rl::rules {

Outcome stale_tie(const Report& report, const Value& /*options*/) {
  Outcome outcome;
  for (const TieFault& fault : report.claims.tie_faults)
    outcome.findings.push_back(
        {.message = fault.message, .place = fault.place, .detail = "correct the tie, or remove it"});
  return outcome;
}

}  // namespace rl::rules
