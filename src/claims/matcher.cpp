#include "claims/matcher.hpp"

#include <algorithm>
#include <set>

#include "claims/precedents.hpp"

namespace rl {
namespace {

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
        finder_(input),
        precedents_(input, readings),
        neighbours_(input.document, input.facts) {}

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
    const std::vector<Candidate> candidates = finder_.candidates_of(reading);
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
    // Our own correction is no evidence of what the author meant.
    if (best->fit.agreement != Agreement::open &&
        !is_marked_corrected(input_.document, {reading.block, reading.quantity.span}))
      neighbours_.add_verified(reading, best->fact, best->fit.doubts);
    if (is_others && !reading.own_label) return;
    bind(index, *best, Status::verified);
    if (reading.quantity.bound > Bound::about) return;
    precedents_.add_verified(reading, *best);
    stated_in_.emplace(reading.block, reading.sentence.start, best->fact);
    if (best->comparison.scale_unchecked && reading.quantity.has_scale)
      finder_.settle_scale(best->fact, best->comparison.scale);
  }

  void question_currency(std::size_t index) {
    const auto candidate = finder_.in_other_currency(readings_[index]);
    if (!candidate) return;
    bindings_[index] = {.status = Status::mismatch,
                        .fact = candidate->fact,
                        .comparison = candidate->comparison,
                        .firmness = Firmness::fair,
                        .doubts = {{"it has no label, but has the digits of the data's figure"}}};
  }

  void question(std::size_t index) {
    const Reading& reading = readings_[index];
    std::vector<Candidate> candidates = finder_.candidates_of(reading);
    if (candidates.empty()) return question_currency(index);
    for (Candidate& candidate : candidates) {
      if (candidate.fit.agreement == Agreement::doubtful &&
          !precedents_.overcomes_doubts(candidate, reading, neighbours_))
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
  CandidateFinder finder_;
  Precedents precedents_;
  Neighbours neighbours_;
  std::set<std::tuple<BlockId, std::size_t, FactId>> stated_in_;  // by sentence
  std::set<std::size_t> is_mixed_up_;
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
