#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "claims/matcher.hpp"

namespace rl {
namespace {

constexpr double widest_fair_factor = 2;
constexpr double widest_weak_factor = 1.35;

// Numbers that stand together, and so are about the same company and period.
enum class Around : std::uint8_t { block, row, column, section };
using Group = std::tuple<Around, std::size_t, std::size_t>;

struct Tally {
  std::set<FactId> verified;
  std::set<FactId> contradicted;  // of facts that the report states rightly elsewhere
};

class Review {
 public:
  Review(const BindingInput& input, std::span<const Reading> readings, std::span<Binding> bindings)
      : input_(input), readings_(readings), bindings_(bindings), is_stated_(input.facts.facts.size()) {
    for (const Binding& binding : bindings) {
      if (binding.status == Status::verified && binding.firmness >= Firmness::weak)
        is_stated_[binding.fact] = true;
    }
    for (std::size_t index = 0; index < readings.size(); ++index) survey(readings[index], bindings[index]);
  }

  void run() {
    for (std::size_t index = 0; index < readings_.size(); ++index) {
      Binding& binding = bindings_[index];
      if (binding.status == Status::unbound) continue;
      if (binding.firmness == Firmness::plain && is_borne_out(readings_[index], binding)) {
        binding.firmness = Firmness::exact;
        binding.doubts.clear();
      }
      if (binding.status == Status::excluded && binding.firmness < Firmness::fair)
        binding.weaken(Firmness::faint, "too little says that it is the excluded figure");
      if (binding.status != Status::mismatch) continue;
      weigh_neighbours(readings_[index], binding);
      weigh_repeats(readings_[index], binding);
      weigh_size(readings_[index], binding);
    }
  }

 private:
  std::vector<Group> groups_of(const Reading& reading) const {
    const Block& block = input_.document.blocks[reading.block];
    if (block.kind == BlockKind::cell && !reading.own_label) {
      return {{Around::row, block.table, block.row}, {Around::column, block.table, block.column}};
    }
    const bool stands_in_series =
        block.tile != no_index || block.kind == BlockKind::list_item || block.text.size() < 60;
    if (!stands_in_series) return {{Around::block, reading.block, 0}};
    return {{Around::block, reading.block, 0}, {Around::section, block.section, 0}};
  }

  void survey(const Reading& reading, const Binding& binding) {
    const Evidence& evidence = reading.evidence;
    if (binding.status == Status::unbound) {
      const bool is_told_apart = evidence.has_period() || evidence.has_entity() ||
                                 !evidence.qualifiers.empty() || !evidence.scenario.empty() ||
                                 evidence.stance != Stance::level;
      if (is_told_apart && !evidence.senses.empty())
        elsewhere_.emplace(evidence.senses.front().metric, std::abs(reading.quantity.value()));
      return;
    }
    for (const Group& group : groups_of(reading)) {
      if (binding.status == Status::verified) tallies_[group].verified.insert(binding.fact);
      if (binding.status == Status::mismatch && is_stated_[binding.fact])
        tallies_[group].contradicted.insert(binding.fact);
    }
  }

  // Right numbers about the same company beside it show that its words mean what they seem to.
  bool is_borne_out(const Reading& reading, const Binding& binding) {
    if (is_dated(reading.evidence.period) && !reading.evidence.period_carried &&
        reading.evidence.company != no_index)
      return true;
    return std::ranges::any_of(groups_of(reading), [&](const Group& group) {
      return std::ranges::any_of(tallies_[group].verified, [&](FactId other) {
        return other != binding.fact &&
               input_.facts.facts[other].company == input_.facts.facts[binding.fact].company &&
               input_.facts.facts[other].origin == Origin::validated;
      });
    });
  }

  static void demote(Binding& binding, std::string_view reason) {
    binding.weaken(binding.firmness >= Firmness::plain ? Firmness::fair : Firmness::faint, reason);
  }

  void weigh_neighbours(const Reading& reading, Binding& binding) {
    for (const Group& group : groups_of(reading)) {
      const Tally& tally = tallies_[group];
      if (tally.verified.empty() && tally.contradicted.size() >= 2) {
        return demote(binding,
                      "the numbers around it differ from the data too, so they may be about something else");
      }
      if (tally.verified.contains(binding.fact) && !reading.own_label)
        binding.weaken(Firmness::fair, "the data's value stands beside it under the same name");
      if (tally.verified.contains(binding.fact) && std::get<Around>(group) == Around::section &&
          tally.verified.size() > 1 && input_.document.blocks[reading.block].kind == BlockKind::list_item) {
        binding.weaken(Firmness::fair, "the data's value stands beside it under the same name");
      }
    }
  }

  // The same value, given elsewhere for another period, basis or company, is probably that figure again.
  void weigh_repeats(const Reading& reading, Binding& binding) const {
    const Metric* metric = input_.known[binding.fact].metric;
    const double value = std::abs(reading.quantity.value());
    const double rounding =
        binding.firmness >= Firmness::plain ? 0 : std::min(reading.quantity.step() / 2, value * 0.005);
    const auto found = elsewhere_.lower_bound({metric, value - rounding});
    if (found != elsewhere_.end() && found->first == metric && found->second <= value + rounding) {
      demote(binding, "the report gives the same value elsewhere for another period, basis or company");
    }
  }

  // A mistake is usually a near miss or a slip of scale; a value far off is more often another figure.
  static void weigh_size(const Reading& reading, Binding& binding) {
    const Quantity& quantity = reading.quantity;
    const Comparison& comparison = binding.comparison;
    if (comparison.wrong_currency) {
      // Unless its digits are the data's, it is the same amount in another currency.
      if (factor_between(quantity.value(), comparison.expected) > 1.05)
        demote(binding, "it may be the amount in another currency");
      if (factor_between(quantity.value(), comparison.expected) > widest_fair_factor)
        binding.weaken(Firmness::faint, "it may be the amount in another currency");
      return;
    }
    if (is_round_figure_for(quantity, comparison.expected)) demote(binding, "it may be a round figure");
    if (comparison.scale_unchecked && !quantity.has_scale)
      binding.weaken(Firmness::fair, "it shows no scale");
    const bool differs_in_sign = (quantity.value() < 0) != (comparison.expected < 0);
    if (differs_in_sign && binding.firmness == Firmness::weak)
      binding.weaken(Firmness::faint, "its sign may be given in other words");
    if (is_slip_of_scale(quantity, comparison.expected) && !comparison.scale_unchecked) return;
    // Small numbers with few digits move in large steps.
    const double gap = std::abs(std::abs(quantity.value()) - std::abs(comparison.expected));
    const double factor = gap <= 3.6 * quantity.step() && binding.firmness > Firmness::weak
                              ? 1
                              : factor_between(quantity.value(), comparison.expected);
    if (factor > widest_fair_factor)
      demote(binding, "it is so far from the data's value that it may be another figure");
    if (factor > widest_weak_factor && binding.firmness == Firmness::weak)
      binding.weaken(Firmness::faint, "it is not near the data's value");
  }

  const BindingInput& input_;
  std::span<const Reading> readings_;
  std::span<Binding> bindings_;
  std::vector<bool> is_stated_;
  std::map<Group, Tally> tallies_;
  std::set<std::pair<const Metric*, double>> elsewhere_;
};

}  // namespace

void review_mismatches(const BindingInput& input, std::span<const Reading> readings,
                       std::span<Binding> bindings) {
  if (!input.facts.facts.empty()) Review(input, readings, bindings).run();
}

}  // namespace rl
