// The one place that decides what a number is: tied to a fact, traced to one, questioned, or open.
#pragma once

#include "binding/claim.hpp"
#include "binding/model.hpp"

namespace rl {

struct Decision {
  Tick tick = Tick::open;
  const Candidate* candidate = nullptr;  // of an open number, the fact that it came nearest to stating
  bool is_certain = false;               // by rule: no score can make it so
  std::string_view doubt;                // what speaks against that fact, for an editor
};

struct Judge {
  const Model* model = nullptr;  // the built-in one
  bool is_data_doubted = false;
};

// One for each number.
std::vector<Decision> decide(const Pairing& pairing, const Judge& judge);

// For `claims --features`: the number's cues, and the score and features of the fact that was decided on.
std::vector<std::string> features_behind(const Decision& decision, const Pairing& pairing, std::size_t index,
                                         const Model* model);

}  // namespace rl
