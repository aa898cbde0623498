// The facts as the binder sees them: each key read by the same words as a report's labels.
#pragma once

#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "claims/evidence.hpp"
#include "facts/vocabulary.hpp"

namespace rl {

struct KnownFact {
  const Metric* metric = nullptr;
  Qualifiers qualifiers;
  std::string_view scenario;
  Period period;
  Period period_end;
  bool is_latest = true;               // no fact of the same metric, qualifiers and kind of period is later
  std::vector<std::string> own_words;  // the stems of a key outside the vocabulary
};

class KnownFacts {
 public:
  // Teaches `lexicon` the companies, the user's names and the words of keys that it does not know.
  KnownFacts(const Facts& facts, std::span<const MetricNames> names, Lexicon& lexicon);

  const KnownFact& operator[](FactId fact) const { return known_[fact]; }
  std::span<const FactId> of_metric(const Metric* metric) const;

  // Those of them that the evidence could mean: of a great many segments, only the ones that it names.
  std::span<const FactId> within_reach(const Metric* metric, const Evidence& evidence,
                                       std::vector<FactId>& storage) const;

  // The facts outside the vocabulary, all of whose words are in `text`.
  std::vector<FactId> named_in(std::string_view text) const;

 private:
  void mark_latest(const Facts& facts);

  std::vector<KnownFact> known_;
  std::unordered_map<const Metric*, std::vector<FactId>> by_metric_;
  std::map<std::pair<const Metric*, const Qualifier*>, std::vector<FactId>> by_segment_;  // null: the whole
  std::unordered_multimap<std::string, FactId> by_last_word_;
};

// The qualifiers as they count beside `metric`: a consensus P/E is a forward one, a mean target the
// consensus.
Qualifiers effective_qualifiers(const Evidence& evidence, const Metric& metric, const Lexicon& lexicon);

}  // namespace rl
