#include "check/fact_changes.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "quantity/equality.hpp"

namespace rl {

// Facts are paired by what they are, since a workbook's rows move; and then by where they are.
FactChanges::FactChanges(const Facts& old, const Facts& current) : old_(old) {
  const auto identity = [](const Fact& fact, const Facts& facts) {
    return std::tuple(facts.companies.size() > 1 ? facts.companies[fact.company].ticker : "", fact.key,
                      fact.period, fact.origin);
  };
  std::multimap<decltype(identity(Fact(), old)), const Fact*> by_identity;
  for (const Fact& fact : current.facts) by_identity.emplace(identity(fact, current), &fact);
  for (const Fact& fact : old.facts) {
    const auto [first, last] = by_identity.equal_range(identity(fact, old));
    auto same = std::find_if(first, last, [&](const auto& entry) { return entry.second->path == fact.path; });
    if (same == last && std::distance(first, last) == 1) same = first;
    successors_.push_back(same != last && same->second->value && !same->second->excluded ? same->second
                                                                                         : nullptr);
  }
}

double FactChanges::new_value(FactId id, double old_value) const {
  const Fact& fact = old_.facts[id];
  const Fact* successor = successors_[id];
  if (successor == nullptr || !fact.value) return old_value;
  const bool have_scales = fact.scale && successor->scale;
  const double before = *fact.value * (have_scales ? *fact.scale : 1);
  const double after = *successor->value * (have_scales ? *successor->scale : 1);
  return before == 0 ? after : old_value * after / before;
}

bool FactChanges::has_changed(FactId fact) const {
  const double before = old_.facts[fact].value.value_or(0);
  return !are_equal(new_value(fact, before), before);
}

}  // namespace rl
