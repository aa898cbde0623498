// The edits of one round of fixing. It cannot hold two whose outcome would depend on their order.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "check/planned_fix.hpp"

namespace rl {

class EditSet {
 public:
  // Takes all of one fix's edits or, on a conflict with an earlier fix, none. Two edits conflict when they
  // replace the same byte, when one inserts inside what the other replaces, and when both insert the same
  // text at one offset. Edits that merely touch do not.
  bool add(std::span<const RankedEdit> edits);

  // In the order of sort_ranked(), so insertions of one rank at one offset stay in the order added.
  std::vector<Edit> sorted() const;

 private:
  bool conflicts(const Edit& edit) const;

  std::vector<RankedEdit> edits_;
  std::map<std::size_t, std::size_t> replaced_;  // start to end
  std::set<std::pair<std::size_t, std::string>> inserted_;
};

}  // namespace rl
