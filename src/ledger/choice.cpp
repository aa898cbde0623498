#include "ledger/choice.hpp"

#include <cmath>

namespace rl::ledger {

Nearness furthest_of(const Choice& choice) {
  Nearness furthest = Nearness::adjacent;
  for (const Candidate& each : choice.operands)
    furthest = std::max(furthest, each.entry == nullptr ? furthest : each.nearness);
  return furthest;
}

bool share_scales(const Choice& choice, std::vector<Interval>& values) {
  const auto scaled = std::ranges::find_if(choice.operands, [](const Candidate& each) {
    return each.entry != nullptr && each.entry->metric->measure == Measure::total && !each.entry->lacks_scale;
  });
  bool is_open = false;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Entry* entry = choice.operands[index].entry;
    if (entry == nullptr || !entry->lacks_scale || entry->value.value == 0) continue;
    is_open = true;
    if (scaled != choice.operands.end() && scaled->entry->value.value != 0)
      values[index] = values[index] * nearest_power_of_ten(scaled->entry->value.value / entry->value.value);
  }
  return is_open;
}

bool may_rest_on_a_quarter(const Choice& choice, const Entry& result, double factor) {
  const double size = std::max(factor, 1 / factor);
  const bool has_level = !choice.all([](const Candidate& each) { return is_flow(*each.entry->metric); });
  const bool has_undated_flow = !choice.all([](const Candidate& each) {
    return !is_flow(*each.entry->metric) || each.entry->period.kind != PeriodKind::none;
  });
  return result.aspect == Aspect::level && has_level && has_undated_flow && size > 3 && size < 5.5;
}

bool belong_together(const Choice& choice, const Entry& result, const Document& document) {
  const std::vector<Block>& blocks = document.blocks;
  const Candidate* first = nullptr;
  bool is_beside = false;
  const bool has_fact = !choice.all([](const Candidate& each) {
    return each.entry->figure != nullptr || each.entry->metric->key == "price";
  });
  for (const Candidate& each : choice.operands) {
    if (each.entry == nullptr) continue;
    is_beside |= each.nearness <= Nearness::table &&
                 (each.entry->metric->key != "price" || result.aspect != Aspect::level);
    // Beside a fact, a figure that is not tied to the data is likely to be of something else.
    if (has_fact && !each.entry->is_ticked()) return false;
    if (each.entry->figure == nullptr || each.entry->metric->key == "price" || each.entry->metric->outlook)
      continue;
    if (first == nullptr) first = &each;
    const std::size_t table = blocks[each.entry->figure->block()].table;
    const bool are_near = std::max(each.nearness, first->nearness) <= Nearness::passage &&
                          (each.nearness == Nearness::passage) == (first->nearness == Nearness::passage);
    if (&each != first && !are_near &&
        (table == no_index || table != blocks[first->entry->figure->block()].table))
      return false;
  }
  // A result in prose, away from its operands, must say for itself what it is.
  const Block& block = blocks[result.figure->block()];
  const Evidence& evidence = result.figure->reading->evidence;
  const bool dates_itself =
      evidence.period.year != 0 && !evidence.distant.period && result.figure->reading->own_label &&
      result.figure->description().stance == Stance::level && evidence.cues.of_label().empty();
  return is_beside || dates_itself || result.metric->outlook || result.figure->naming == Naming::certain ||
         block.kind == BlockKind::code || (is_field(block) && furthest_of(choice) <= Nearness::passage);
}

}  // namespace rl::ledger
