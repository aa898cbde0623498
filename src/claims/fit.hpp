// Whether what a number's surroundings say agrees with what a fact is, leaving their values aside.
#pragma once

#include "claims/known_facts.hpp"

namespace rl {

enum class Agreement : std::uint8_t {
  conflict,
  open,         // nothing rules it out, but only an equal value would tell
  last_resort,  // a dated number and a fact with no period
  loose,        // the number leaves something unsaid, and this fact is the natural reading
  same,
};

struct Fit {
  Agreement agreement = Agreement::same;
  std::string_view reason;  // why it is less than the same

  void lower(Agreement most, std::string_view why) {
    if (most >= agreement) return;
    agreement = most;
    reason = why;
  }
};

// `qualifiers` are the evidence's effective ones for the fact's metric.
Fit fit_of(const Evidence& evidence, const Qualifiers& qualifiers, const KnownFact& known, const Fact& fact,
           const Facts& facts);

}  // namespace rl
