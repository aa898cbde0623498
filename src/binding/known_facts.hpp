// The facts as the binder sees them: each key read by the same words as a report's labels.
#pragma once

#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "facts/facts.hpp"
#include "language/stems.hpp"
#include "language/vocabulary.hpp"
#include "reading/evidence.hpp"

namespace rl {

struct KnownFact {
  const Metric* metric = nullptr;
  Qualifiers qualifiers;
  std::string_view scenario;
  Period period;
  Period period_end;
  bool is_latest = true;    // no fact of the same metric, qualifiers and kind of period is later
  bool is_own = false;      // its key is outside the vocabulary
  std::vector<Stem> stems;  // of its key, less its period
  std::size_t series = 0;   // shared by the facts that differ only in period or company

  bool is_growth() const {
    return std::ranges::find(qualifiers, "growth", &Qualifier::family) != qualifiers.end();
  }
  // Its period, or else the day on which that ends.
  const Period& date() const { return period.year != 0 || period_end.year == 0 ? period : period_end; }
};

class KnownFacts {
 public:
  // Teaches `lexicon` the companies, the user's names and the words of keys that it does not know.
  KnownFacts(const Facts& facts, std::span<const MetricNames> names, Lexicon& lexicon, Stems& stems);

  const KnownFact& operator[](FactId fact) const { return known_[fact]; }
  std::span<const FactId> of_metric(const Metric* metric) const;
  std::span<const FactId> of_series(std::size_t series) const { return series_[series]; }
  std::size_t series_count() const { return series_.size(); }

  // The metric's series that the evidence could mean: of a great many segments, only the ones that it names.
  std::vector<std::size_t> within_reach(const Metric* metric, const Evidence& evidence) const;

 private:
  void add_series(const KnownFact& known);
  void mark_latest(const Facts& facts);

  std::vector<KnownFact> known_;
  std::unordered_map<const Metric*, std::vector<FactId>> by_metric_;
  std::vector<std::vector<FactId>> series_;
  std::unordered_map<const Metric*, std::vector<std::size_t>> series_by_metric_;
  std::map<std::pair<const Metric*, const Qualifier*>, std::vector<std::size_t>>
      by_segment_;  // null: the whole
};

// The qualifiers as they count beside `metric`: a consensus P/E is a forward one, a mean target the
// consensus.
Qualifiers effective_qualifiers(const Evidence& evidence, const Metric& metric, const Lexicon& lexicon);

}  // namespace rl
