// The part of the policy on rewriting that asks what the other numbers and facts say of a claim.
#include <algorithm>
#include <cmath>

#include "binding/rewrite_policy.hpp"
#include "binding/survey/arithmetic_fit.hpp"

namespace rl {
namespace {

constexpr std::size_t furthest_neighbour = 200;  // in claims

// It is the sum or product of the cells or items just above it, so it is the result of the report's own
// working.
bool is_worked_out(const Claim& claim, std::span<const Claim* const> beside, const Document& document) {
  constexpr std::size_t most_rows = 4;
  constexpr float beyond_chance = 6;  // in bits
  const Block& own = document.blocks[claim.block];
  std::vector<const Quantity*> above;
  for (const Claim* other : beside) {
    const Block& place = document.blocks[other->block];
    const bool is_above =
        own.kind == BlockKind::cell
            ? place.column == own.column && place.row < own.row && own.row - place.row <= most_rows
            : own.kind == BlockKind::list_item && other->block < claim.block &&
                  claim.block - other->block <= most_rows;
    if (is_above && other->quantity.value() != claim.quantity.value()) above.push_back(&other->quantity);
  }
  ArithmeticFit fit(claim.quantity);
  fit.add(above);
  return fit.surprise(claim.quantity.value()) >= beyond_chance;
}

// A sentence that gives this value beside the data's shows that the author knows both.
bool is_told_from_data(const Claim& claim, std::span<const Claim> claims) {
  constexpr std::size_t furthest = 300;
  const auto index = static_cast<std::size_t>(&claim - claims.data());
  for (std::size_t at = std::max(index, furthest) - furthest;
       at + 1 < std::min(claims.size(), index + furthest); ++at) {
    const Claim& first = claims[at];
    const Claim& second = claims[at + 1];
    const auto are_both = [&](const Claim& repeat, const Claim& other) {
      return repeat.quantity.value() == claim.quantity.value() &&
             other.quantity.kind == claim.quantity.kind &&
             std::abs(other.quantity.value() - claim.expected) <= other.quantity.step() / 2;
    };
    if (first.block == second.block && first.sentence == second.sentence &&
        (are_both(first, second) || are_both(second, first)))
      return true;
  }
  return false;
}

}  // namespace

// As its author wrote it.
bool RewritePolicy::was_wrong(const Claim& claim) const {
  return claim.status == Status::mismatch || (claim.fact && is_marked_corrected(document_, claim.place()));
}

bool RewritePolicy::is_other_end_right(const Claim& claim) const {
  const Claim& other = claim.quantity.range == RangeEnd::low ? (&claim)[1] : (&claim)[-1];
  return other.status == Status::verified && !was_wrong(other) && other.fact != claim.fact;
}

// Those of its table, or of the text of its section.
std::vector<const Claim*> RewritePolicy::claims_beside(const Claim& claim) const {
  const auto index = static_cast<std::size_t>(&claim - claims_.claims.data());
  const Block& block = document_.blocks[claim.block];
  std::vector<const Claim*> beside;
  for (std::size_t at = index - std::min(index, furthest_neighbour);
       at < std::min(claims_.claims.size(), index + furthest_neighbour); ++at) {
    const Block& other = document_.blocks[claims_.claims[at].block];
    if (at != index && other.table == block.table && other.section == block.section)
      beside.push_back(&claims_.claims[at]);
  }
  return beside;
}

// One right figure may be chance, and a scenario shares some with the facts, so it takes several, and no
// other wrong one.
std::set<FactId> RewritePolicy::right_neighbours(const Claim& claim) const {
  const Block& block = document_.blocks[claim.block];
  std::set<FactId> right;
  for (const Claim* other : claims_beside(claim)) {
    const Block& place = document_.blocks[other->block];
    if (!other->fact || other->fact == claim.fact ||
        (place.row != block.row && place.column != block.column) ||
        facts_.facts[*other->fact].company != facts_.facts[*claim.fact].company)
      continue;
    if (was_wrong(*other)) return {};
    if (other->status == Status::verified) right.insert(*other->fact);
  }
  return right;
}

std::string RewritePolicy::objection_from_others(const Claim& claim) const {
  const Description& description = claims_.fact_descriptions[*claim.fact];
  for (FactId id = 0; id < facts_.facts.size(); ++id) {
    const Fact& other = facts_.facts[id];
    const Description& kin = claims_.fact_descriptions[id];
    if (id == *claim.fact || !other.value || kin.metric != description.metric) continue;
    // A renderer's label settles which figure is meant, but not always whose.
    if (is_rendered_ && (kin.entity == description.entity || claim.confidence == Confidence::certain))
      continue;
    if (std::abs(other.in_base_units() - claim.quantity.value()) <= claim.quantity.step() / 2)
      return "it has the value of " + other.key + ", so its label may be what is wrong";
    const bool are_both_undated = kin.period.year == 0 && description.period.year == 0;
    const bool is_named_alike = kin.qualifiers == description.qualifiers ||
                                bases_left_unsaid_.contains({id, claim.description.qualifiers});
    if (is_named_alike && kin.entity == description.entity && kin.scenario.empty() &&
        other.origin == Origin::validated && (are_both_undated || kin.period == description.period))
      return "several facts could be meant";
  }
  if (!is_rendered_ && is_worked_out(claim, claims_beside(claim), document_)) return "it is in a formula";
  if (!is_rendered_ && claim.status == Status::mismatch && is_told_from_data(claim, claims_.claims))
    return "its label is repeated nearby with another value";
  std::size_t at_odds = 0;
  std::size_t agreeing = 0;
  for (const Claim* other : claims_beside(claim)) {
    const bool is_same_label =
        other->description == claim.description && other->quantity.kind == claim.quantity.kind &&
        other->quantity.range == RangeEnd::none && other->clarity == Confidence::certain;
    const bool is_listed_with_it = document_.blocks[other->block].kind == document_.blocks[claim.block].kind;
    if (is_same_label && is_listed_with_it &&
        (other->quantity.value() != claim.quantity.value() ||
         is_marked_corrected(document_, other->place())) &&
        !(is_rendered_ && other->status == Status::verified))
      return "its label is repeated nearby with another value";
    if (other->status == Status::verified && !was_wrong(*other)) ++agreeing;
    if (was_wrong(*other) && (is_confirmed_[*other->fact] || is_confirmed_[*claim.fact])) ++at_odds;
  }
  if (at_odds > 0 && agreeing == 0)
    return "the numbers around it differ too, so they may be about something else";
  return {};
}

}  // namespace rl
