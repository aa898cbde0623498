// Ties readings to facts: first the numbers that agree with one, then those that should have.
#pragma once

#include <vector>

#include "claims/compare.hpp"
#include "claims/fit.hpp"

namespace rl {

struct Binding {
  Status status = Status::unbound;
  FactId fact = 0;  // unless unbound
  Comparison comparison;
  Firmness firmness = Firmness::faint;
  bool is_direct = false;  // exact by its own words, with no help from its neighbours
  std::vector<Doubt> doubts;

  // Evidence too weak to question a value leaves it unbound.
  void weaken(Firmness most, std::string_view reason, std::string_view word = {});
};

struct BindingInput {
  const Document& document;
  const Facts& facts;
  const KnownFacts& known;
  const Lexicon& lexicon;
};

// One for each reading.
std::vector<Binding> match_facts(const BindingInput& input, std::span<const Reading> readings);

// Looks again at each mismatch in the light of the rest of the report, which may explain it or bear it out.
void take_second_look(const BindingInput& input, std::span<const Reading> readings,
                      std::span<Binding> bindings);

// The validated fact with a value that a blank's label names exactly.
std::optional<FactId> fact_for_blank(const BindingInput& input, const Evidence& label);

}  // namespace rl
