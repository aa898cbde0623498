#include "claims/known_facts.hpp"

#include <algorithm>
#include <map>

#include "claims/company_names.hpp"
#include "claims/key_reader.hpp"
#include "quantity/scan_period.hpp"

namespace rl {

Qualifiers effective_qualifiers(const Evidence& evidence, const Metric& metric, const Lexicon& lexicon) {
  static const Qualifier* const forward = lexicon.qualifier("forward");
  Evidence effective;
  for (const Qualifier* qualifier : evidence.qualifiers) {
    const auto reading = std::ranges::find(metric.readings, qualifier, &Metric::Reading::written);
    if (reading != metric.readings.end() && evidence.stance != Stance::range) {
      for (const Qualifier* meant : reading->meant) effective.qualify(meant);
    } else if (qualifier->family == "outlook" && !qualifier->usual && metric.measure == Measure::multiple) {
      effective.qualify(forward);
    } else if ((qualifier->family != "per" || metric.measure != Measure::per_share) &&
               (qualifier->key != "annualized" || !metric.market)) {
      effective.qualify(qualifier);
    }
  }
  const bool looks_ahead = evidence.period.estimate || evidence.period.kind == PeriodKind::later;
  if (looks_ahead && !evidence.distant.period) effective.qualify(forward);
  // An estimated market cap is still today's.
  if (metric.outlook || (metric.market && metric.measure == Measure::total && !looks_ahead))
    std::erase(effective.qualifiers, forward);
  const Qualifier* outlook = effective.of_family("outlook");
  if (outlook != nullptr && outlook->key == "consensus" && !metric.outlook)
    std::erase(effective.qualifiers, lexicon.qualifier("median"));
  if (effective.of_family("segment") != nullptr) effective.drop_family("part");
  std::ranges::sort(effective.qualifiers, {}, &Qualifier::key);
  return effective.qualifiers;
}

KnownFacts::KnownFacts(const Facts& facts, std::span<const MetricNames> names, Lexicon& lexicon)
    : known_(read_keys(facts, names, lexicon)) {
  for (FactId id = 0; id < known_.size(); ++id) {
    by_metric_[known_[id].metric].push_back(id);
    const Qualifiers& qualifiers = known_[id].qualifiers;
    if (std::ranges::none_of(qualifiers, &Qualifier::is_segment))
      by_segment_[{known_[id].metric, nullptr}].push_back(id);
    for (const Qualifier* qualifier : qualifiers) {
      if (qualifier->is_segment()) by_segment_[{known_[id].metric, qualifier}].push_back(id);
    }
    if (known_[id].own_words.size() > 1) by_last_word_.emplace(known_[id].own_words.back(), id);
  }
  teach_companies(lexicon, facts);
  mark_latest(facts);
}

void KnownFacts::mark_latest(const Facts& facts) {
  using Series = std::tuple<const Metric*, std::size_t, Qualifiers, PeriodKind>;
  const auto series_of = [&](FactId id) {
    return Series{known_[id].metric, facts.facts[id].company, known_[id].qualifiers, known_[id].period.kind};
  };
  const auto end_of = [&](FactId id) {
    return end_ordinal(known_[id].period.year != 0 ? known_[id].period : known_[id].period_end);
  };
  std::map<Series, int> latest;
  for (FactId id = 0; id < known_.size(); ++id) {
    int& end = latest[series_of(id)];
    end = std::max(end, end_of(id));
  }
  for (FactId id = 0; id < known_.size(); ++id) known_[id].is_latest = end_of(id) == latest[series_of(id)];
}

std::span<const FactId> KnownFacts::of_metric(const Metric* metric) const {
  const auto found = by_metric_.find(metric);
  return found == by_metric_.end() ? std::span<const FactId>() : found->second;
}

std::span<const FactId> KnownFacts::within_reach(const Metric* metric, const Evidence& evidence,
                                                 std::vector<FactId>& storage) const {
  constexpr std::size_t few_facts = 16;
  const std::span<const FactId> all = of_metric(metric);
  if (all.size() <= few_facts) return all;
  storage.clear();
  const auto add = [&](const Qualifier* segment) {
    const auto found = by_segment_.find({metric, segment});
    if (found != by_segment_.end()) storage.insert(storage.end(), found->second.begin(), found->second.end());
  };
  add(nullptr);
  for (const Qualifiers* named : {&evidence.qualifiers, &evidence.hints, &evidence.headings})
    std::ranges::for_each(*named, add);
  std::ranges::sort(storage);
  storage.erase(std::unique(storage.begin(), storage.end()), storage.end());
  return storage;
}

std::vector<FactId> KnownFacts::named_in(std::string_view text) const {
  std::vector<FactId> named;
  if (by_last_word_.empty()) return named;
  const std::vector<std::string> stems = stems_in(text);
  const auto is_present = [&](const std::string& stem) {
    return std::ranges::find(stems, stem) != stems.end();
  };
  for (const std::string& stem : stems) {
    for (auto [entry, end] = by_last_word_.equal_range(stem); entry != end; ++entry) {
      if (std::ranges::all_of(known_[entry->second].own_words, is_present)) named.push_back(entry->second);
    }
  }
  std::ranges::sort(named);
  named.erase(std::unique(named.begin(), named.end()), named.end());
  return named;
}

}  // namespace rl
