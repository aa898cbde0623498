// Numbers that stand together are about the same company and period, so right ones vouch for those beside
// them.
#pragma once

#include <map>
#include <vector>

#include "claims/known_facts.hpp"
#include "claims/reading.hpp"

namespace rl {

class Neighbours {
 public:
  Neighbours(const Document& document, const Facts& facts) : document_(document), facts_(facts) {}

  // `doubts` are the aspects in which the number seemed not to be the fact, though it has its value.
  void add_verified(const Reading& reading, FactId fact, unsigned doubts);
  void add_contradicted(const Reading& reading, FactId fact);

  // How many other validated facts of the same company are verified beside it, in spite of `doubts`.
  std::size_t count_vouching(const Reading& reading, FactId fact, unsigned doubts = 0) const;

  // How many other facts of the same company and period are verified beside it.
  std::size_t count_of_same_period(const Reading& reading, FactId fact, const KnownFacts& known) const;

  // Whether the fact itself is verified beside it; for a twin, in the same list, row or column.
  bool is_stated_beside(const Reading& reading, FactId fact) const;
  bool has_twin(const Reading& reading, FactId fact) const;

  // Whether several numbers beside it differ from the data, and none agrees.
  bool are_all_contradicted(const Reading& reading) const;

 private:
  enum class Around : std::uint8_t { block, row, column, section };
  using Group = std::tuple<Around, std::size_t, std::size_t>;

  struct Tally {
    std::map<FactId, unsigned> verified;  // with the doubts overcome
    std::map<FactId, unsigned> contradicted;
  };

  std::vector<Group> groups_of(const Reading& reading) const;
  const Tally& tally_of(const Group& group) const;
  template <class Vouches>
  std::size_t count_witnesses(const Reading& reading, FactId fact, Vouches vouches) const;

  const Document& document_;
  const Facts& facts_;
  std::map<Group, Tally> tallies_;
};

}  // namespace rl
