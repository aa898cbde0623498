#include "binding/series_index.hpp"

#include <algorithm>
#include <cmath>

namespace rl {

SeriesIndex::Key SeriesIndex::key_of(std::size_t company, Share share, const Period& period) {
  const bool is_whole = share == Share::period;
  return {company,
          share,
          share >= Share::year ? period.year : 0,
          share >= Share::part ? period.part : 0,
          is_whole ? period.day : 0,
          is_whole ? period.kind : PeriodKind::none};
}

SeriesIndex::SeriesIndex(const BindingInput& input, std::size_t series) {
  for (const FactId id : input.known.of_series(series)) {
    const Fact& fact = input.facts.facts[id];
    const KnownFact& known = input.known[id];
    const double size = std::abs(fact.in_base_units());
    for (const Share share : {Share::all, Share::latest, Share::year, Share::part, Share::period}) {
      if (share == Share::latest && !known.is_latest) continue;
      for (const std::size_t company : {fact.company, no_index})
        shelves_[key_of(company, share, known.date())].emplace_back(size, id);
    }
  }
  for (auto& shelf : shelves_) std::ranges::sort(shelf.second);
}

std::vector<FactId> SeriesIndex::shortlist(const Reading& reading, const Nearby& nearby) const {
  constexpr auto few = static_cast<std::ptrdiff_t>(most_of_a_series);
  std::vector<FactId> facts;
  const auto add = [&](Share share, const Period& period) {
    const auto found = shelves_.find(key_of(reading.evidence.company, share, period));
    if (found == shelves_.end()) return;
    const std::vector<Entry>& shelf = found->second;
    const auto middle = std::ranges::lower_bound(shelf, Entry(std::abs(reading.quantity.value()), 0));
    const auto below = middle - std::min(middle - shelf.begin(), few);
    // Of several with one value, the first in the data are the nearest.
    const auto first_alike = std::ranges::lower_bound(shelf, Entry(below->first, 0));
    for (const auto from : {first_alike, below, middle}) {
      for (auto entry = from; entry != shelf.end() && entry - from < few; ++entry)
        facts.push_back(entry->second);
    }
  };
  add(Share::all, {});
  add(Share::latest, {});
  add(Share::part, reading.evidence.period);
  for (const NearbyPeriod& named : nearby.periods) {
    add(Share::year, named.period);
    add(Share::period, named.period);
  }
  std::ranges::sort(facts);
  facts.erase(std::unique(facts.begin(), facts.end()), facts.end());
  return facts;
}

}  // namespace rl
