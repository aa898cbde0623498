#include "binding/known_facts.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "binding/company_names.hpp"
#include "binding/key_reader.hpp"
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

KnownFacts::KnownFacts(const Facts& facts, std::span<const MetricNames> names, Lexicon& lexicon, Stems& stems)
    : known_(read_keys(facts, names, lexicon, stems)) {
  std::map<std::tuple<const Metric*, Qualifiers, std::string_view, std::vector<Stem>>, std::size_t> numbers;
  for (FactId id = 0; id < known_.size(); ++id) {
    KnownFact& known = known_[id];
    const auto [series, is_new] =
        numbers.try_emplace({known.metric, known.qualifiers, known.scenario, known.stems}, series_.size());
    known.series = series->second;
    if (is_new) add_series(known);
    series_[known.series].push_back(id);
    by_metric_[known.metric].push_back(id);
  }
  teach_companies(lexicon, facts);
  mark_latest(facts);
}

void KnownFacts::add_series(const KnownFact& known) {
  series_.emplace_back();
  series_by_metric_[known.metric].push_back(known.series);
  if (std::ranges::none_of(known.qualifiers, &Qualifier::is_segment))
    by_segment_[{known.metric, nullptr}].push_back(known.series);
  for (const Qualifier* qualifier : known.qualifiers) {
    if (qualifier->is_segment()) by_segment_[{known.metric, qualifier}].push_back(known.series);
  }
}

void KnownFacts::mark_latest(const Facts& facts) {
  using Series = std::tuple<const Metric*, std::size_t, Qualifiers, PeriodKind>;
  std::map<Series, int> latest;
  std::vector<const int*> latest_of(known_.size());
  for (FactId id = 0; id < known_.size(); ++id) {
    const KnownFact& known = known_[id];
    int& end = latest[{known.metric, facts.facts[id].company, known.qualifiers, known.period.kind}];
    end = std::max(end, end_ordinal(known.date()));
    latest_of[id] = &end;
  }
  for (FactId id = 0; id < known_.size(); ++id)
    known_[id].is_latest = end_ordinal(known_[id].date()) == *latest_of[id];
}

std::span<const FactId> KnownFacts::of_metric(const Metric* metric) const {
  const auto found = by_metric_.find(metric);
  return found == by_metric_.end() ? std::span<const FactId>() : found->second;
}

std::vector<std::size_t> KnownFacts::within_reach(const Metric* metric, const Evidence& evidence) const {
  constexpr std::size_t few_series = 16;
  const auto all = series_by_metric_.find(metric);
  if (all == series_by_metric_.end()) return {};
  if (all->second.size() <= few_series) return all->second;
  std::vector<std::size_t> reached;
  const auto add = [&](const Qualifier* segment) {
    const auto found = by_segment_.find({metric, segment});
    if (found == by_segment_.end()) return;
    std::ranges::copy(std::span(found->second).first(std::min(found->second.size(), 4 * few_series)),
                      std::back_inserter(reached));
  };
  add(nullptr);
  for (const Qualifiers* named : {&evidence.qualifiers, &evidence.hints, &evidence.headings})
    std::ranges::for_each(*named, add);
  std::ranges::sort(reached);
  reached.erase(std::unique(reached.begin(), reached.end()), reached.end());
  return reached;
}

}  // namespace rl
