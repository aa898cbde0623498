// Whether what a number's surroundings say agrees with what a fact is, leaving their values aside.
#pragma once

#include "claims/known_facts.hpp"

namespace rl {

enum class Agreement : std::uint8_t {
  conflict,
  open,      // its own words speak against it, but an equal value would settle it
  doubtful,  // only something unsaid or said far off speaks against it
  loose,     // it leaves something unsaid, and this fact is the natural reading
  inferred,  // its period is not spelled out beside it, but all that is said agrees
  same,
};

// What a doubt is about, as a bit.
enum Aspect : unsigned { of_period = 1U, of_basis = 2U, of_stance = 4U, of_scenario = 8U, of_subject = 16U };

struct Fit {
  Agreement agreement = Agreement::same;
  std::string_view reason;  // why it is less than the same
  unsigned doubts = 0;      // the aspects that are doubtful

  void lower(Agreement most, Aspect aspect, std::string_view why) {
    if (most == Agreement::doubtful) doubts |= aspect;
    if (most >= agreement) return;
    agreement = most;
    reason = why;
  }
};

// `qualifiers` are the evidence's effective ones for the fact's metric.
Fit fit_of(const Evidence& evidence, const Qualifiers& qualifiers, const KnownFact& known, const Fact& fact,
           const Facts& facts);

// The part of fit_of that is about periods.
void fit_period(Fit& fit, const Evidence& evidence, const KnownFact& known, const Fact& fact,
                const Company& company);

bool looks_ahead(const Qualifiers& qualifiers);

}  // namespace rl
