// The facts that a number could state, each with how well its words and its value agree.
#pragma once

#include <map>

#include "claims/matcher.hpp"

namespace rl {

struct Candidate {
  FactId fact = 0;
  Fit fit;
  Comparison comparison;
  bool by_loose_words = false;
};

class CandidateFinder {
 public:
  explicit CandidateFinder(const BindingInput& input);

  std::vector<Candidate> candidates_of(const Reading& reading) const;

  // A large amount with a fact's very value but another currency sign is that fact, though it has no label.
  std::optional<Candidate> in_other_currency(const Reading& reading) const;

  // Records the scale that a verified number shows a fact with no unit to be in.
  void settle_scale(FactId fact, double scale) { settled_scales_[fact] = scale; }

 private:
  void add_candidate(std::vector<Candidate>& candidates, const Reading& reading, const Evidence& evidence,
                     const Qualifiers& qualifiers, FactId id) const;
  void add_by_loose_words(std::vector<Candidate>& candidates, const Reading& reading) const;

  const BindingInput& input_;
  std::vector<std::optional<double>> settled_scales_;
  std::map<double, FactId> amounts_;
};

}  // namespace rl
