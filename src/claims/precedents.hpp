// What a report's verified numbers show about how it names the facts.
#pragma once

#include <set>

#include "claims/candidates.hpp"
#include "claims/neighbours.hpp"

namespace rl {

class Precedents {
 public:
  Precedents(const BindingInput& input, std::span<const Reading> readings);

  void add_verified(const Reading& reading, const Candidate& candidate);

  // A doubt is overcome if the report itself shows it to be idle, or never gives the fact's value otherwise.
  bool overcomes_doubts(const Candidate& candidate, const Reading& reading,
                        const Neighbours& neighbours) const;

 private:
  // What a report calls a figure. If one number so called is a fact's value, so should the others be.
  using Usage = std::tuple<const Metric*, Qualifiers, std::size_t, PeriodKind, int, int>;

  static Usage usage_of(const Evidence& evidence, const Metric* metric);
  bool is_latest_in_report(const Reading& reading, const Metric* metric) const;

  const BindingInput& input_;
  std::vector<bool> is_stated_;
  std::set<std::pair<Usage, FactId>> usages_;
  std::map<const Metric*, int> latest_periods_;  // of each metric in the report, estimates aside
  int latest_year_in_data_ = 0;
};

}  // namespace rl
