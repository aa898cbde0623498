#include "binding/echoes.hpp"

#include <algorithm>

namespace rl {

Echoes echoes_of(const Pairing& pairing) {
  Echoes all;
  for (std::size_t index = 0; index < pairing.size(); ++index) {
    std::vector<Echo>& echoes = all.of_claim.emplace_back();
    for (const Pair& pair : pairing.pairs_of(index, Surveyed::in_full)) {
      if (!pair.candidate.is_equal()) continue;
      const KnownFact& known = pair.known;
      const bool looks_forward =
          known.period.estimate || known.metric->outlook || looks_ahead(known.qualifiers);
      echoes.push_back({.candidate = pair.candidate,
                        .support = pair.support,
                        .is_plain = pair.number.is_plain_tie && pair.number.anchored() == &pair.candidate,
                        .is_at_odds = pair.number.is_at_odds(),
                        .is_quote = known.metric->market,
                        .is_price = known.metric->key == "price",
                        .is_reported = is_dated(known.period) && !looks_forward && !known.metric->market});
    }
    std::ranges::stable_sort(echoes, std::greater(),
                             [](const Echo& echo) { return echo.candidate.affinity; });
  }
  return all;
}

}  // namespace rl
