#include "binding/survey.hpp"

#include <algorithm>
#include <cmath>

#include "binding/claim.hpp"

namespace rl {
namespace {

constexpr std::ptrdiff_t reach = 10;       // in numbers of a group, on either side
constexpr std::size_t most_suggested = 3;  // of each kind

// The members nearest to the number, which need not be one.
std::span<const std::size_t> around(const std::vector<std::size_t>* group, std::size_t index) {
  if (group == nullptr) return {};
  const auto middle = std::ranges::lower_bound(*group, index);
  return {middle - std::min(middle - group->begin(), reach),
          middle + std::min(group->end() - middle, reach + 1)};
}

template <class Groups>
std::span<const std::size_t> around(const Groups& groups, FactId fact, std::size_t index) {
  const auto found = groups.find(fact);
  return around(found == groups.end() ? nullptr : &found->second, index);
}

bool share_nearest_word(const Nearby& a, const Nearby& b, Site site) {
  const auto is_nearest = [&](const NearbyWord& word) { return word.site == site && word.word == 0; };
  const auto ours = std::ranges::find_if(a.words, is_nearest);
  const auto theirs = std::ranges::find_if(b.words, is_nearest);
  return ours != a.words.end() && theirs != b.words.end() && ours->stem == theirs->stem;
}

bool share_sentence(const Reading& a, const Reading& b) {
  return a.block == b.block && a.sentence == b.sentence;
}

bool overcame(const Candidate& anchor, const Candidate& candidate) {
  return (candidate.fit.clashes & ~anchor.fit.clashes).none();
}

void count(std::uint8_t& counter, bool holds) {
  counter = static_cast<std::uint8_t>(counter + (holds ? 1 : 0));
}

}  // namespace

Survey::Survey(const BindingInput& input, std::span<const Number> numbers, std::vector<Chapter> chapters)
    : input_(input),
      numbers_(numbers),
      chapters_(std::move(chapters)),
      stated_of_series_(input.known.series_count()),
      entries_(numbers.size()),
      anchors_(numbers.size()) {
  for (std::size_t index = 0; index < numbers.size(); ++index) enter(index);
  for (float& weight : stem_weights_)
    weight = std::log(1 + static_cast<float>(numbers.size()) / std::max(weight, 1.0F));
}

void Survey::enter(std::size_t index) {
  const Number& number = numbers_[index];
  const Reading& reading = *number.reading;
  const Block& block = input_.document.blocks[reading.block];
  const auto join = [&](Group& group) {
    group.push_back(index);
    return &group;
  };
  Entry& entry = entries_[index];
  const bool is_cell = block.kind == BlockKind::cell;
  entry.line = join(lines_[is_cell ? std::pair(block.table, block.row) : std::pair(no_index, reading.block)]);
  if (is_cell) entry.column = join(columns_[{block.table, block.column}]);
  entry.section = join(sections_[{block.section, block.table}]);
  entry.repeats =
      join(by_value_[{std::abs(reading.quantity.value()), reading.quantity.kind == Kind::percent}]);
  if (number.anchor != no_index &&
      !is_marked_corrected(input_.document, {reading.block, reading.quantity.span})) {
    entry.anchor = &(anchors_[index] = *number.anchored());
    if (join(mentions_[entry.anchor->fact])->size() == 1)
      ++stated_of_series_[input_.known[entry.anchor->fact].series];
  }
  const bool is_aside = chapter_of(index).is_of_other_company || chapter_of(index).age > 0;
  entry.is_at_odds = number.is_at_odds();
  for (const Candidate& candidate : number.candidates) {
    if (is_aside || number.anchor != no_index || candidate.affinity < clear_affinity / 2 ||
        candidate.affinity < number.candidates.front().affinity - 0.1F)
      break;
    join(claimants_[candidate.fact]);
  }
  for (const NearbyWord& word : number.nearby.words) {
    if (is_label(word.site)) entry.label.push_back(word.stem);
  }
  std::ranges::sort(entry.label);
  entry.label.erase(std::unique(entry.label.begin(), entry.label.end()), entry.label.end());
  for (const Stem stem : entry.label) {
    if (stem >= stem_weights_.size()) {
      stem_weights_.resize(stem + 1);
      anchored_by_stem_.resize(stem + 1);
    }
    ++stem_weights_[stem];
    if (entry.anchor != nullptr) join(anchored_by_stem_[stem]);
  }
}

float Survey::label_likeness(const Entry& a, const Entry& b) const {
  float shared = 0;
  float total = 0;
  for (const Stem stem : b.label) total += stem_weights_[stem];
  for (const Stem stem : a.label) {
    total += stem_weights_[stem];
    if (std::ranges::binary_search(b.label, stem)) shared += 2 * stem_weights_[stem];
  }
  return total == 0 ? 0 : shared / total;
}

float Survey::kinship(std::size_t index, FactId fact) const {
  if (index >= entries_.size() || entries_[index].anchor == nullptr || entries_[index].anchor->fact == fact)
    return 0;
  const std::vector<Stem>& ours = input_.known[fact].stems;
  const std::vector<Stem>& theirs = input_.known[entries_[index].anchor->fact].stems;
  const auto shared =
      std::ranges::count_if(ours, [&](Stem stem) { return std::ranges::count(theirs, stem) > 0; });
  return static_cast<float>(2 * shared) /
         static_cast<float>(std::max<std::size_t>(1, ours.size() + theirs.size()));
}

Mates Survey::mates_in(const Group* group, std::size_t index, const Candidate& candidate) const {
  const KnownFact& known = input_.known[candidate.fact];
  const Cues setting = numbers_[index].reading->evidence.cues.of_setting();
  Mates mates;
  for (const std::size_t other : around(group, index)) {
    if (other == index) continue;
    ++mates.all;
    count(mates.at_odds,
          entries_[other].is_at_odds && numbers_[other].candidates.front().fact != candidate.fact);
    const Candidate* anchor = entries_[other].anchor;
    if (anchor == nullptr) continue;
    ++mates.anchored;
    if (anchor->fact == candidate.fact) {
      ++mates.same_fact;
      continue;
    }
    const KnownFact& theirs = input_.known[anchor->fact];
    const bool is_same_company =
        input_.facts.facts[anchor->fact].company == input_.facts.facts[candidate.fact].company;
    count(mates.same_series, theirs.series == known.series);
    count(mates.same_period, theirs.period == known.period && is_same_company);
    count(mates.same_company, is_same_company);
    count(mates.same_clashes, overcame(*anchor, candidate));
    count(mates.same_setting, numbers_[other].reading->evidence.cues.has_all(setting));
    mates.kinship = std::max(mates.kinship, kinship(other, candidate.fact));
  }
  return mates;
}

Likeness Survey::likeness_of(std::size_t index, const Candidate& candidate) const {
  const Number& number = numbers_[index];
  const Quantity& ours = number.reading->quantity;
  const std::size_t table = input_.document.blocks[number.reading->block].table;
  Likeness likeness;
  for (const std::size_t other : around(mentions_, candidate.fact, index)) {
    if (other == index) continue;
    const Number& mention = numbers_[other];
    const Quantity& theirs = mention.reading->quantity;
    const Candidate& anchor = *entries_[other].anchor;
    const bool has_form =
        ours.kind == theirs.kind && ours.scale == theirs.scale && ours.currency == theirs.currency;
    likeness.affinity =
        ++likeness.mentions == 1 ? anchor.affinity : std::min(likeness.affinity, anchor.affinity);
    likeness.label = std::max(likeness.label, label_likeness(entries_[index], entries_[other]));
    likeness.left |= share_nearest_word(number.nearby, mention.nearby, Site::left);
    likeness.right |= share_nearest_word(number.nearby, mention.nearby, Site::right);
    likeness.form |= has_form;
    likeness.decimals |= has_form && ours.decimals == theirs.decimals;
    likeness.clashes |= overcame(anchor, candidate);
    likeness.in_sentence |= share_sentence(*number.reading, *mention.reading);
    likeness.in_table |= table != no_index && input_.document.blocks[mention.reading->block].table == table;
  }
  return likeness;
}

Repeats Survey::repeats_of(std::size_t index, const Candidate& candidate) const {
  Repeats repeats;
  for (const std::size_t other : around(entries_[index].repeats, index)) {
    if (other == index) continue;
    ++repeats.count;
    if (const Candidate* anchor = entries_[other].anchor)
      (anchor->fact == candidate.fact ? repeats.states_it : repeats.states_another) = true;
    const Candidate* same = numbers_[other].candidate_for(candidate.fact);
    if (same != nullptr) repeats.affinity = std::max(repeats.affinity, same->affinity);
    repeats.is_named_otherwise |=
        !numbers_[other].reading->evidence.senses.empty() &&
        (same == nullptr || same->naming == Naming::none || same->fit.weight >= Weight::grave);
  }
  return repeats;
}

Claimants Survey::claimants_of(std::size_t index, const Candidate& candidate) const {
  Claimants claimants;
  for (const std::size_t other : around(claimants_, candidate.fact, index)) {
    if (entries_[other].repeats == entries_[index].repeats) continue;
    const bool is_stronger =
        numbers_[other].candidate_for(candidate.fact)->affinity > candidate.affinity - 0.02F;
    ++claimants.count;
    count(claimants.stronger, is_stronger);
    claimants.stronger_in_sentence |= is_stronger && entries_[other].line == entries_[index].line;
  }
  return claimants;
}

const Chapter& Survey::chapter_of(std::size_t index) const {
  return chapters_[input_.document.blocks[numbers_[index].reading->block].section];
}

bool Survey::is_history(std::size_t index, FactId fact) const {
  const int age = chapter_of(index).age;
  if (age == 0) return false;
  return entries_[index].repeats->size() > 1 ||
         std::ranges::none_of(around(mentions_, fact, index),
                              [&](std::size_t other) { return chapter_of(other).age >= age; });
}

Support Survey::support_for(std::size_t index, const Candidate& candidate) const {
  const Entry& entry = entries_[index];
  const std::size_t series = input_.known[candidate.fact].series;
  const auto of_others = [&](std::size_t stated, std::size_t all) {
    return all < 2
               ? 0
               : static_cast<float>(stated - mentions_.count(candidate.fact)) / static_cast<float>(all - 1);
  };
  return {.line = mates_in(entry.line, index, candidate),
          .column = mates_in(entry.column, index, candidate),
          .section = mates_in(entry.section, index, candidate),
          .likeness = likeness_of(index, candidate),
          .repeats = repeats_of(index, candidate),
          .claimants = claimants_of(index, candidate),
          .kinship_before = kinship(index - 1, candidate.fact),
          .kinship_after = kinship(index + 1, candidate.fact),
          .data_stated = of_others(mentions_.size(), input_.facts.facts.size()),
          .series_stated = of_others(stated_of_series_[series], input_.known.of_series(series).size()),
          .is_in_older_entry = chapter_of(index).age > 0,
          .is_history = is_history(index, candidate.fact),
          .is_of_other_company = chapter_of(index).is_of_other_company &&
                                 (numbers_[index].nearby.on_left & roles_of(Role::company)) == 0};
}

void Survey::suggest_by_label(std::size_t index, std::vector<FactId>& facts) const {
  constexpr float least_likeness = 0.25F;
  Group alike;
  for (const Stem stem : entries_[index].label)
    std::ranges::copy(around(&anchored_by_stem_[stem], index), std::back_inserter(alike));
  std::ranges::sort(alike);
  alike.erase(std::unique(alike.begin(), alike.end()), alike.end());
  std::vector<std::pair<float, FactId>> ranked;
  for (const std::size_t other : alike) {
    if (other == index || numbers_[other].reading->quantity.kind != numbers_[index].reading->quantity.kind)
      continue;
    const float likeness = label_likeness(entries_[index], entries_[other]);
    if (likeness >= least_likeness) ranked.emplace_back(-likeness, entries_[other].anchor->fact);
  }
  std::ranges::sort(ranked);
  const std::size_t most = facts.size() + most_suggested;
  for (const auto& entry : ranked) {
    if (facts.size() < most && std::ranges::count(facts, entry.second) == 0) facts.push_back(entry.second);
  }
}

// A mate along one axis gives the series, and one along the other the period or the company.
void Survey::suggest_by_crossing(std::size_t index, const Group& along, const Group& across,
                                 std::vector<FactId>& facts) const {
  const auto nearest_fact = [&](const Group& group) -> std::optional<FactId> {
    std::size_t best = no_index;
    const auto distance = [&](std::size_t other) { return std::max(other, index) - std::min(other, index); };
    for (const std::size_t other : around(&group, index)) {
      if (other != index && entries_[other].anchor != nullptr &&
          (best == no_index || distance(other) < distance(best)))
        best = other;
    }
    return best == no_index ? std::nullopt : std::optional(entries_[best].anchor->fact);
  };
  const auto of_series = nearest_fact(along);
  const auto of_period = nearest_fact(across);
  if (!of_series || !of_period) return;
  for (const FactId id : input_.known.of_series(input_.known[*of_series].series)) {
    if (input_.known[id].period == input_.known[*of_period].period &&
        input_.facts.facts[id].company == input_.facts.facts[*of_period].company)
      return facts.push_back(id);
  }
}

std::vector<FactId> Survey::suggestions_for(std::size_t index) const {
  const Entry& entry = entries_[index];
  std::vector<FactId> facts;
  suggest_by_label(index, facts);
  if (entry.column != nullptr) {
    suggest_by_crossing(index, *entry.line, *entry.column, facts);
    suggest_by_crossing(index, *entry.column, *entry.line, facts);
  }
  const std::size_t most = facts.size() + most_suggested;
  for (const std::size_t other : around(entry.repeats, index)) {
    if (other != index && entries_[other].is_at_odds && facts.size() < most)
      facts.push_back(numbers_[other].candidates.front().fact);
  }
  return facts;
}

}  // namespace rl
