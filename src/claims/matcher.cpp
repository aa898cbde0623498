#include "claims/matcher.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "claims/neighbours.hpp"
#include "quantity/scan_period.hpp"

namespace rl {
namespace {

constexpr std::size_t words_nearby = 60;  // in bytes, on either side

struct Candidate {
  FactId fact = 0;
  Fit fit;
  Comparison comparison;
  bool by_loose_words = false;
};

// What a report calls a figure. If one number so called is a fact's value, so should the others be.
using Usage = std::tuple<const Metric*, Qualifiers, std::size_t, PeriodKind, int, int>;

Usage usage_of(const Evidence& evidence, const Metric* metric) {
  Qualifiers qualifiers = evidence.qualifiers;
  std::ranges::sort(qualifiers);
  const bool is_vague = evidence.distant.period && (metric->market || !is_dated(evidence.period));
  const Period period = is_vague || evidence.period.kind == PeriodKind::current ? Period{} : evidence.period;
  return {metric, std::move(qualifiers), evidence.company, period.kind, period.year, period.part};
}

// Each right number nearby takes away one degree of doubt about a number's surroundings.
Firmness restored(Firmness setting, std::size_t witnesses) {
  return static_cast<Firmness>(
      std::min(static_cast<std::size_t>(setting) + witnesses, static_cast<std::size_t>(Firmness::exact)));
}

class Matcher {
 public:
  Matcher(const BindingInput& input, std::span<const Reading> readings)
      : input_(input),
        readings_(readings),
        bindings_(readings.size()),
        settled_scales_(input.facts.facts.size()),
        is_stated_(input.facts.facts.size()),
        neighbours_(input.document, input.facts) {
    for (FactId id = 0; id < input.facts.facts.size(); ++id) {
      const KnownFact& known = input.known[id];
      if (known.period.kind == PeriodKind::year && !looks_ahead(known.qualifiers))
        latest_year_in_data_ = std::max(latest_year_in_data_, known.period.year);
    }
  }

  std::vector<Binding> run() {
    for (std::size_t index = 0; index < readings_.size(); ++index) confirm(index);
    // A number that names its period has the first claim on a fact, even if it is wrong.
    for (const bool is_dated_pass : {true, false}) {
      for (std::size_t index = 0; index < readings_.size(); ++index) {
        const Reading& reading = readings_[index];
        if (bindings_[index].status != Status::unbound || dates_itself(reading.evidence) != is_dated_pass)
          continue;
        question(index);
        if (is_dated_pass && bindings_[index].status == Status::mismatch &&
            bindings_[index].firmness >= Firmness::fair) {
          stated_in_.emplace(reading.block, reading.sentence.start, bindings_[index].fact);
        }
      }
    }
    return std::move(bindings_);
  }

 private:
  void add_candidate(std::vector<Candidate>& candidates, const Reading& reading, const Evidence& evidence,
                     const Qualifiers& qualifiers, FactId id) const {
    const Fact& fact = input_.facts.facts[id];
    if ((!fact.value && !fact.excluded) || (evidence.company != no_index && evidence.company != fact.company))
      return;
    Candidate& candidate = candidates.emplace_back(
        Candidate{id, fit_of(evidence, qualifiers, input_.known[id], fact, input_.facts)});
    if (fact.value && !fact.excluded && candidate.fit.agreement != Agreement::conflict) {
      candidate.comparison = compare(reading, input_.known[id], fact, input_.facts, settled_scales_[id]);
    }
  }

  std::vector<Candidate> candidates_of(const Reading& reading) const {
    std::vector<Candidate> candidates;
    const Evidence& evidence = reading.evidence;
    for (const Sense& sense : evidence.senses) {
      std::vector<FactId> storage;
      const auto ids = input_.known.within_reach(sense.metric, evidence, storage);
      candidates.reserve(ids.size());
      const Qualifiers qualifiers =
          ids.empty() ? Qualifiers() : effective_qualifiers(evidence, *sense.metric, input_.lexicon);
      const std::size_t count = candidates.size();
      for (const FactId id : ids) add_candidate(candidates, reading, evidence, qualifiers, id);
      if (!sense.loose || evidence.senses.front().loose) continue;
      for (Candidate& candidate : std::span(candidates).subspan(count))
        candidate.fit.lower(Agreement::doubtful, of_basis, "its label is a loose name for the metric");
    }
    const bool is_named = !candidates.empty() && evidence.wording.firmness >= Firmness::fair;
    if (!is_named && reading.quantity.kind != Kind::duration) add_by_loose_words(candidates, reading);
    return candidates;
  }

  // A key outside the vocabulary may be stated in its own words, in any order: "delivered 15,000 vehicles".
  void add_by_loose_words(std::vector<Candidate>& candidates, const Reading& reading) const {
    const TextSpan number = reading.quantity.span;
    const TextSpan nearby{
        std::max(reading.sentence.start, number.start - std::min(number.start, words_nearby)),
        std::min(reading.sentence.end, number.end + words_nearby * 3 / 4)};
    for (const FactId id : input_.known.named_in(input_.document.text({reading.block, nearby}))) {
      const Fact& fact = input_.facts.facts[id];
      const Kind kind = reading.quantity.kind;
      if ((kind == Kind::percent) != (fact.kind == Kind::percent) ||
          (fact.kind == Kind::money && kind != Kind::money) || fact.excluded)
        continue;
      Evidence evidence = reading.evidence;
      evidence.stranger = {};
      evidence.drop_family("segment");
      const std::size_t count = candidates.size();
      add_candidate(candidates, reading, evidence, evidence.qualifiers, id);
      if (candidates.size() > count) candidates.back().by_loose_words = true;
    }
  }

  void bind(std::size_t index, const Candidate& candidate, Status status) {
    const Evidence& evidence = readings_[index].evidence;
    Binding& binding = bindings_[index] = {.status = status,
                                           .fact = candidate.fact,
                                           .comparison = candidate.comparison,
                                           .firmness = Firmness::exact};
    binding.is_direct = evidence.firmness() == Firmness::exact &&
                        candidate.fit.agreement >= Agreement::inferred && !evidence.distant.period;
    const auto note = [&](Firmness most, Doubt doubt) {
      if (most == Firmness::exact) return;
      binding.firmness = std::min(binding.firmness, most);
      binding.doubts.push_back(doubt);
    };
    if (candidate.by_loose_words) {
      note(Firmness::weak, {"the words of the data's key stand near it"});
    } else {
      note(evidence.wording.firmness, evidence.wording.doubt);
    }
    // A number that gives the fact's own period is no assumption, whatever it stands under.
    const bool is_reported = dates_itself(evidence) && candidate.fit.agreement == Agreement::same;
    const Firmness setting =
        is_reported ? std::max(evidence.setting.firmness, Firmness::weak) : evidence.setting.firmness;
    if (setting != Firmness::exact)
      note(restored(setting, neighbours_.count_vouching(readings_[index], candidate.fact)),
           evidence.setting.doubt);
    if (candidate.fit.agreement == Agreement::inferred) {
      note(restored(Firmness::fair,
                    neighbours_.count_of_same_period(readings_[index], candidate.fact, input_.known)),
           {candidate.fit.reason});
    } else if (candidate.fit.agreement != Agreement::same) {
      note(candidate.fit.agreement == Agreement::loose ? Firmness::fair : Firmness::weak,
           {candidate.fit.reason});
    }
    if (input_.facts.facts[candidate.fact].origin != Origin::validated)
      note(Firmness::fair, {"the figure is not among the validated metrics"});
  }

  void confirm(std::size_t index) {
    const Reading& reading = readings_[index];
    const std::vector<Candidate> candidates = candidates_of(reading);
    const Candidate* best = nullptr;
    for (const Candidate& candidate : candidates) {
      if (!candidate.comparison.matches || candidate.comparison.wrong_currency) continue;
      // Where the words leave much open, a rough or one-sided agreement is too easily chance.
      const bool is_open =
          candidate.fit.agreement <= Agreement::doubtful || reading.evidence.firmness() == Firmness::faint;
      if (is_open && reading.quantity.bound > Bound::about) continue;
      if (best == nullptr || candidate.fit.agreement > best->fit.agreement) best = &candidate;
    }
    if (best == nullptr) return;
    const auto excludes_it = [&](const Candidate& other) {
      return input_.facts.facts[other.fact].excluded && other.fit.agreement == Agreement::same;
    };
    if (std::ranges::any_of(candidates, excludes_it) && best->fit.agreement == Agreement::same) return;
    // "FY25 revenue" with the value of TTM revenue is a mix-up, if the data has the very period that it
    // names.
    const bool names_period = reading.evidence.has_period() && !reading.evidence.distant.period &&
                              reading.evidence.period.kind != PeriodKind::current;
    if (names_period && best->fit.agreement <= Agreement::doubtful &&
        input_.known[best->fact].period != reading.evidence.period &&
        std::ranges::any_of(candidates,
                            [](const Candidate& other) { return other.fit.agreement == Agreement::same; })) {
      is_mixed_up_.insert(index);
      return;
    }
    const bool is_others = !reading.evidence.stranger.empty() && !best->by_loose_words;
    if (best->fit.agreement != Agreement::open)
      neighbours_.add_verified(reading, best->fact, best->fit.doubts);
    if (is_others && !reading.own_label) return;
    bind(index, *best, Status::verified);
    if (reading.quantity.bound > Bound::about) return;
    is_stated_[best->fact] = true;
    stated_in_.emplace(reading.block, reading.sentence.start, best->fact);
    if (best->comparison.scale_unchecked && reading.quantity.has_scale)
      settled_scales_[best->fact] = best->comparison.scale;
    const bool is_named = reading.evidence.wording.firmness >= Firmness::fair && !best->by_loose_words;
    const bool is_bare_word =
        is_named && reading.evidence.senses.front().loose && reading.evidence.qualifiers.empty();
    if (is_named && !is_bare_word && !input_.known[best->fact].metric->outlook && !is_others &&
        best->fit.agreement == Agreement::doubtful) {
      usages_.emplace(usage_of(reading.evidence, input_.known[best->fact].metric), best->fact);
    }
  }

  // The latest period, not an estimate, for which the report gives the metric.
  bool is_latest_in_report(const Reading& reading, const Metric* metric) {
    if (latest_periods_.empty()) {
      for (const Reading& other : readings_) {
        const Evidence& evidence = other.evidence;
        if (evidence.senses.empty() || !is_dated(evidence.period) || evidence.period.estimate ||
            evidence.distant.period || evidence.stance != Stance::level)
          continue;
        int& latest = latest_periods_[evidence.senses.front().metric];
        latest = std::max(latest, end_ordinal(evidence.period));
      }
    }
    return end_ordinal(reading.evidence.period) >= latest_periods_[metric];
  }

  // A doubt is overcome if the report itself shows it to be idle, or never gives the fact's value otherwise.
  bool overcomes_doubts(const Candidate& candidate, const Reading& reading) {
    const Evidence& evidence = reading.evidence;
    const KnownFact& known = input_.known[candidate.fact];
    const unsigned doubts = candidate.fit.doubts;
    const bool dates_undated_fact = (doubts & of_period) != 0 && !is_dated(known.period) &&
                                    is_dated(evidence.period) && !evidence.distant.period;
    if (dates_undated_fact && (!is_latest_in_report(reading, known.metric) ||
                               (is_stated_[candidate.fact] && !known.metric->market &&
                                !known.metric->balance && evidence.period.kind != PeriodKind::year)))
      return false;
    const bool is_usual_name = evidence.stranger.empty() && evidence.headings.empty() &&
                               usages_.contains({usage_of(evidence, known.metric), candidate.fact});
    const unsigned left = is_usual_name ? doubts & (of_scenario | of_stance) : doubts;
    if (left == 0) return true;
    const std::size_t witnesses_needed = (left & of_subject) != 0 ? 2 : 1;
    if (neighbours_.count_vouching(reading, candidate.fact, left) >= witnesses_needed &&
        !neighbours_.has_twin(reading, candidate.fact))
      return true;
    const Fact& fact = input_.facts.facts[candidate.fact];
    if (is_stated_[candidate.fact] || (doubts != of_period && doubts != of_basis) ||
        fact.origin != Origin::validated)
      return false;
    if (doubts == of_basis)
      return known.metric->measure != Measure::multiple && known.metric->measure != Measure::per_share;
    // The data may date other facts, and so show that this period is past.
    if (evidence.period.year < latest_year_in_data_ || evidence.period.year == 0) return false;
    return !is_dated(known.period) && is_dated(evidence.period) &&
           (dates_undated_fact || is_latest_in_report(reading, known.metric));
  }

  // A large amount with a fact's very value but another currency sign is that fact, whatever its label.
  void question_currency(std::size_t index) {
    const Reading& reading = readings_[index];
    const Quantity& quantity = reading.quantity;
    if (quantity.currency.empty() || !quantity.has_scale || !reading.evidence.senses.empty() ||
        quantity.shown / std::pow(10.0, -quantity.decimals) < 1000)
      return;
    if (amounts_.empty()) {
      for (FactId id = 0; id < input_.facts.facts.size(); ++id) {
        const Fact& fact = input_.facts.facts[id];
        if (fact.value && fact.scale && fact.origin == Origin::validated &&
            input_.known[id].metric->measure == Measure::total)
          amounts_.emplace(*fact.value * *fact.scale, id);
      }
    }
    const auto found = amounts_.lower_bound(quantity.value() - quantity.step() / 2);
    if (found == amounts_.end() || found->first > quantity.value() + quantity.step() / 2) return;
    const Fact& fact = input_.facts.facts[found->second];
    const Comparison comparison =
        compare(reading, input_.known[found->second], fact, input_.facts, std::nullopt);
    const bool is_about_it = reading.evidence.company == fact.company ||
                             (!reading.evidence.has_entity() && input_.facts.companies.size() == 1);
    if (!comparison.wrong_currency || !is_about_it) return;
    bindings_[index] = {.status = Status::mismatch,
                        .fact = found->second,
                        .comparison = comparison,
                        .firmness = Firmness::fair,
                        .doubts = {{"it has no label, but has the digits of the data's figure"}}};
  }

  void question(std::size_t index) {
    const Reading& reading = readings_[index];
    std::vector<Candidate> candidates = candidates_of(reading);
    if (candidates.empty()) return question_currency(index);
    for (Candidate& candidate : candidates) {
      if (candidate.fit.agreement == Agreement::doubtful && !overcomes_doubts(candidate, reading))
        candidate.fit.agreement = Agreement::open;
    }
    const auto agreement_of = [](const Candidate& candidate) { return candidate.fit.agreement; };
    const Fit best = std::ranges::max(candidates, {}, agreement_of).fit;
    if (best.agreement <= Agreement::open) return bindings_[index].doubts.push_back({best.reason});
    std::erase_if(candidates,
                  [&](const Candidate& candidate) { return candidate.fit.agreement < best.agreement; });

    const auto is_valued = [&](const Candidate& candidate) {
      return !input_.facts.facts[candidate.fact].excluded;
    };
    if (best.agreement == Agreement::same && !std::ranges::all_of(candidates, is_valued))
      std::erase_if(candidates, is_valued);
    const auto is_taken = [&](const Candidate& candidate) {
      return stated_in_.contains({reading.block, reading.sentence.start, candidate.fact});
    };
    const bool all_taken = std::ranges::all_of(candidates, is_taken);
    if (!all_taken) std::erase_if(candidates, is_taken);
    const Candidate& nearest = *std::ranges::min_element(candidates, {}, [&](const Candidate& candidate) {
      return oddness(reading.quantity, candidate.comparison.expected);
    });
    const bool is_excluded = input_.facts.facts[nearest.fact].excluded;
    bind(index, nearest, is_excluded ? Status::excluded : Status::mismatch);
    Binding& binding = bindings_[index];
    if (nearest.comparison.matches && !nearest.comparison.wrong_currency) binding.status = Status::verified;
    const auto differs = [&](const Candidate& other) {
      return other.comparison.expected != nearest.comparison.expected;
    };
    if (std::ranges::any_of(candidates, differs))
      binding.weaken(Firmness::fair, "several facts could be meant");
    if (is_mixed_up_.contains(index))
      binding.weaken(Firmness::fair, "it has the value of another period, so its label may be what is wrong");
    if (all_taken)
      binding.weaken(binding.firmness == Firmness::exact ? Firmness::fair : Firmness::faint,
                     "its sentence also gives the data's value");
    if (binding.firmness == Firmness::faint && binding.status != Status::verified)
      binding.status = Status::unbound;
  }

  const BindingInput& input_;
  std::span<const Reading> readings_;
  std::vector<Binding> bindings_;
  std::vector<std::optional<double>> settled_scales_;
  std::vector<bool> is_stated_;
  Neighbours neighbours_;
  std::set<std::tuple<BlockId, std::size_t, FactId>> stated_in_;  // by sentence
  std::set<std::pair<Usage, FactId>> usages_;
  std::map<const Metric*, int> latest_periods_;
  int latest_year_in_data_ = 0;
  std::set<std::size_t> is_mixed_up_;
  std::map<double, FactId> amounts_;
};

}  // namespace

void Binding::weaken(Firmness most, std::string_view reason, std::string_view word) {
  if (most >= firmness || status == Status::verified) return;
  firmness = most;
  doubts.push_back({reason, word});
  if (firmness == Firmness::faint) status = Status::unbound;
}

std::vector<Binding> match_facts(const BindingInput& input, std::span<const Reading> readings) {
  return input.facts.facts.empty() ? std::vector<Binding>(readings.size()) : Matcher(input, readings).run();
}

std::optional<FactId> fact_for_blank(const BindingInput& input, const Evidence& label) {
  const Sense& sense = label.senses.front();
  if (label.wording.firmness < Firmness::exact || label.setting.firmness < Firmness::fair || sense.loose)
    return std::nullopt;
  const Qualifiers qualifiers = effective_qualifiers(label, *sense.metric, input.lexicon);
  for (const FactId id : input.known.of_metric(sense.metric)) {
    const Fact& fact = input.facts.facts[id];
    if (!fact.value || fact.excluded || fact.origin != Origin::validated) continue;
    if (fit_of(label, qualifiers, input.known[id], fact, input.facts).agreement == Agreement::same) return id;
  }
  return std::nullopt;
}

}  // namespace rl
