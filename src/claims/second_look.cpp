#include <algorithm>
#include <cmath>

#include <set>

#include "claims/matcher.hpp"
#include "claims/neighbours.hpp"

namespace rl {
namespace {

constexpr double widest_fair_factor = 2;
constexpr double widest_weak_factor = 1.35;

class SecondLook {
 public:
  SecondLook(const BindingInput& input, std::span<const Reading> readings, std::span<Binding> bindings)
      : input_(input),
        readings_(readings),
        bindings_(bindings),
        is_stated_(input.facts.facts.size()),
        neighbours_(input.document, input.facts) {
    for (const Binding& binding : bindings) {
      if (binding.status == Status::verified && binding.firmness >= Firmness::weak)
        is_stated_[binding.fact] = true;
    }
    for (FactId id = 0; id < input.facts.facts.size() && input.facts.companies.size() > 1; ++id) {
      const Fact& fact = input.facts.facts[id];
      if (fact.value)
        in_data_.emplace(input.known[id].metric, std::abs(*fact.value * fact.scale.value_or(1)));
    }
    for (std::size_t index = 0; index < readings.size(); ++index) survey(readings[index], bindings[index]);
  }

  void run() {
    for (std::size_t index = 0; index < readings_.size(); ++index) {
      Binding& binding = bindings_[index];
      const bool is_vague = readings_[index].evidence.wording.firmness < Firmness::fair;
      if (binding.status == Status::excluded && is_vague)
        binding.weaken(Firmness::faint, "too little says that it is the excluded figure");
      if (binding.status != Status::mismatch) continue;
      weigh_neighbours(readings_[index], binding);
      weigh_repeats(readings_[index], binding);
      weigh_as_part(readings_[index], binding);
      weigh_size(readings_[index], binding);
    }
  }

 private:
  void survey(const Reading& reading, const Binding& binding) {
    const Evidence& evidence = reading.evidence;
    if (binding.status == Status::verified) neighbours_.add_verified(reading, binding.fact, 0);
    if (binding.status == Status::mismatch && is_stated_[binding.fact])
      neighbours_.add_contradicted(reading, binding.fact);
    if (binding.status == Status::mismatch)
      questioned_.emplace(binding.fact, std::abs(reading.quantity.value()));
    if (binding.status != Status::unbound || evidence.senses.empty() ||
        reading.quantity.range != RangeEnd::none)
      return;
    const bool is_told_apart = evidence.has_period() || evidence.has_entity() ||
                               !evidence.qualifiers.empty() || !evidence.scenario.empty() ||
                               evidence.stance != Stance::level;
    if (is_told_apart) elsewhere_.emplace(evidence.senses.front().metric, std::abs(reading.quantity.value()));
  }

  static void demote(Binding& binding, std::string_view reason) {
    binding.weaken(
        binding.firmness == Firmness::exact && binding.is_direct ? Firmness::fair : Firmness::faint, reason);
  }

  void weigh_neighbours(const Reading& reading, Binding& binding) const {
    if (neighbours_.are_all_contradicted(reading)) {
      demote(binding, "the numbers around it differ from the data too, so they may be about something else");
    } else if (reading.evidence.wording.firmness == Firmness::weak &&
               !(dates_itself(reading.evidence) &&
                 input_.document.blocks[reading.block].kind != BlockKind::cell) &&
               neighbours_.is_stated_beside(reading, binding.fact)) {
      binding.weaken(Firmness::faint, "the data's value stands beside it under a plainer name");
    } else if (neighbours_.has_twin(reading, binding.fact)) {
      binding.weaken(Firmness::fair, "the data's value stands beside it under the same name");
    }
  }

  // The same value, given elsewhere for another period, basis or company, is probably that figure again.
  void weigh_repeats(const Reading& reading, Binding& binding) const {
    const Metric* metric = input_.known[binding.fact].metric;
    const double value = std::abs(reading.quantity.value());
    if (reading.own_label && in_data_.contains({metric, value}))
      demote(binding, "it is the figure of another of the companies");
    const double rounding =
        binding.firmness == Firmness::exact ? 0 : std::min(reading.quantity.step() / 2, value * 0.005);
    const auto found = elsewhere_.lower_bound({metric, value - rounding});
    if (found == elsewhere_.end() || found->first != metric || found->second > value + rounding) return;
    constexpr std::string_view reason =
        "the report gives the same value elsewhere for another period, basis or company";
    // Two digits are the same by chance too often to outweigh a label that says which figure it is.
    const bool is_specific = dates_itself(reading.evidence) || reading.evidence.of_family("basis") != nullptr;
    if ((is_specific || binding.firmness >= Firmness::fair) && value / reading.quantity.step() < 100)
      return binding.weaken(Firmness::fair, reason);
    demote(binding, reason);
  }

  // Where the report gives the whole rightly, a smaller amount under a longer name is a part of it. So is any
  // value that the report keeps to under a doubtful one.
  void weigh_as_part(const Reading& reading, Binding& binding) const {
    if (binding.firmness != Firmness::weak || !is_stated_[binding.fact]) return;
    const double value = std::abs(reading.quantity.value());
    const bool is_smaller = input_.known[binding.fact].metric->measure == Measure::total &&
                            reading.quantity.kind != Kind::percent &&
                            value < std::abs(binding.comparison.expected);
    if (is_smaller && reading.evidence.is_modified)
      binding.weaken(Firmness::faint, "it may be a part of the data's figure");
    auto repeat = questioned_.lower_bound({binding.fact, value * 0.999});
    if (repeat != questioned_.end() && ++repeat != questioned_.end() &&
        *repeat <= std::pair(binding.fact, value * 1.001)) {
      binding.weaken(Firmness::faint,
                     "the report keeps to this value beside the data's, so it may be another figure");
    }
  }

  // A mistake is usually a near miss or a slip of scale; a value far off is more often another figure.
  static void weigh_size(const Reading& reading, Binding& binding) {
    const Quantity& quantity = reading.quantity;
    const Comparison& comparison = binding.comparison;
    if (comparison.wrong_currency) {
      // Unless its digits are the data's, it is the same amount in another currency.
      if (factor_between(quantity.value(), comparison.expected) > 1.03)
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
  Neighbours neighbours_;
  std::multiset<std::pair<FactId, double>> questioned_;
  std::set<std::pair<const Metric*, double>> elsewhere_;
  std::set<std::pair<const Metric*, double>> in_data_;  // where it compares companies
};

}  // namespace

void take_second_look(const BindingInput& input, std::span<const Reading> readings,
                      std::span<Binding> bindings) {
  if (!input.facts.facts.empty()) SecondLook(input, readings, bindings).run();
}

}  // namespace rl
