#include "claims/neighbours.hpp"

#include <algorithm>

namespace rl {
namespace {

constexpr std::size_t longest_line = 160;  // in bytes; a longer block has neighbours of its own
constexpr std::size_t enough_witnesses = 2;

}  // namespace

std::vector<Neighbours::Group> Neighbours::groups_of(const Reading& reading) const {
  const Block& block = document_.blocks[reading.block];
  if (block.kind == BlockKind::cell && !reading.own_label) {
    return {{Around::row, block.table, block.row}, {Around::column, block.table, block.column}};
  }
  if (block.kind == BlockKind::cell)
    return {{Around::block, reading.block, 0}, {Around::row, block.table, block.row}};
  if (block.kind != BlockKind::list_item && block.text.size() > longest_line)
    return {{Around::block, reading.block, 0}};
  return {{Around::block, reading.block, 0}, {Around::section, block.section, 0}};
}

const Neighbours::Tally& Neighbours::tally_of(const Group& group) const {
  static const Tally none;
  const auto found = tallies_.find(group);
  return found == tallies_.end() ? none : found->second;
}

void Neighbours::add_verified(const Reading& reading, FactId fact, unsigned doubts) {
  for (const Group& group : groups_of(reading)) tallies_[group].verified[fact] |= doubts;
}

void Neighbours::add_contradicted(const Reading& reading, FactId fact) {
  for (const Group& group : groups_of(reading)) ++tallies_[group].contradicted[fact];
}

template <class Vouches>
std::size_t Neighbours::count_witnesses(const Reading& reading, FactId fact, Vouches vouches) const {
  std::size_t most = 0;
  for (const Group& group : groups_of(reading)) {
    std::size_t count = 0;
    for (const auto& [other, overcome] : tally_of(group).verified) {
      const Fact& witness = facts_.facts[other];
      if (other == fact || witness.company != facts_.facts[fact].company ||
          witness.origin != Origin::validated)
        continue;
      if (vouches(other, overcome) && ++count == enough_witnesses) return count;
    }
    most = std::max(most, count);
  }
  return most;
}

std::size_t Neighbours::count_vouching(const Reading& reading, FactId fact, unsigned doubts) const {
  return count_witnesses(reading, fact,
                         [&](FactId /*other*/, unsigned overcome) { return (overcome & doubts) == doubts; });
}

std::size_t Neighbours::count_of_same_period(const Reading& reading, FactId fact,
                                             const KnownFacts& known) const {
  return count_witnesses(reading, fact, [&](FactId other, unsigned /*overcome*/) {
    return known[other].period == known[fact].period;
  });
}

bool Neighbours::has_twin(const Reading& reading, FactId fact) const {
  const BlockKind kind = document_.blocks[reading.block].kind;
  return (kind == BlockKind::cell ? !reading.own_label : kind == BlockKind::list_item) &&
         is_stated_beside(reading, fact);
}

bool Neighbours::is_stated_beside(const Reading& reading, FactId fact) const {
  return std::ranges::any_of(groups_of(reading),
                             [&](const Group& group) { return tally_of(group).verified.contains(fact); });
}

bool Neighbours::are_all_contradicted(const Reading& reading) const {
  const std::vector<Group> groups = groups_of(reading);
  const auto is_lost = [&](const Group& group) {
    return tally_of(group).verified.empty() && tally_of(group).contradicted.size() >= 2;
  };
  // A row and a column each stand for one company or period; a line shares its section's.
  return std::get<Around>(groups.front()) == Around::row ? std::ranges::any_of(groups, is_lost)
                                                         : is_lost(groups.back());
}

}  // namespace rl
