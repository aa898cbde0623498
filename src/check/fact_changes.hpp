// What has become of each of the old data's facts.
#pragma once

#include <vector>

#include "facts/facts.hpp"

namespace rl {

class FactChanges {
 public:
  FactChanges(const Facts& old, const Facts& current);

  // Null if the new data has no value for it.
  const Fact* successor_of(FactId fact) const { return successors_[fact]; }
  // What the fact's old value becomes, on whatever scale and with whatever sign it is given.
  double new_value(FactId id, double old_value) const;
  bool has_changed(FactId fact) const;

 private:
  const Facts& old_;
  std::vector<const Fact*> successors_;
};

}  // namespace rl
