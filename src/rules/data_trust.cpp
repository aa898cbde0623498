#include "rules/data_trust.hpp"

namespace rl::rules {

MetricTally tally_metrics(const Report& report) {
  std::vector<Status> best(report.facts.facts.size(), Status::unbound);
  for (const Claim& claim : report.claims.claims) {
    if (!claim.fact || claim.status == Status::excluded ||
        report.facts.facts[*claim.fact].origin != Origin::validated)
      continue;
    if (best[*claim.fact] != Status::verified) best[*claim.fact] = claim.status;
  }
  MetricTally tally;
  for (const Status status : best) {
    if (status != Status::unbound) ++tally.bound;
    if (status == Status::mismatch) ++tally.wrong;
  }
  return tally;
}

bool may_rewrite_from_data(const Report& report) {
  return report.claims.data_doubt.empty() && (report.force || !tally_metrics(report).mostly_wrong());
}

}  // namespace rl::rules
