#include <algorithm>
#include <cmath>
#include <tuple>

#include "ledger/prices.hpp"
#include "rules/scenarios/sets.hpp"
#include "rules/words.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

constexpr std::size_t longest_case = 20;  // blocks
constexpr std::size_t most_figures = 24;
constexpr std::size_t longest_card = 240;  // bytes

struct Mention {
  int rank = 0;
  Place place;
  FigureSpan figures;  // those of its case
};

using Mentions = std::vector<Mention>;

const Phrases& links() {
  static const Phrases words = listed("links");
  return words;
}

// The words between a figure and the punctuation, or the case's name, on either side.
std::string_view words_before(const Figures& figures, const Figure& figure, const Mention& mention) {
  std::string_view lead = figure.lead_text();
  if (mention.place.block == figure.block() && figure.lead.contains(mention.place.span)) {
    lead = last_bytes(lead, figure.lead.end - mention.place.span.end);
  }
  const std::size_t tile = figures.document.blocks[figure.block()].tile;
  if (links().is(bare(lead))) return {};
  if (!bare(lead).empty() || tile == no_index || figure.block() == mention.place.block) return bare(lead);
  const BlockId label = figures.document.tiles[tile].label;
  const bool is_own_label = figures.document.tiles[tile].value == figure.block() &&
                            label != mention.place.block && figures.in(label).empty();
  return is_own_label ? bare(first_bytes(figures.document.blocks[label].text, 40)) : std::string_view();
}

std::string_view words_after(const Figure& figure) {
  const std::string_view tail = trim(figure.tail_text());
  return !tail.empty() && bare(tail).data() == tail.data() && !links().opens(tail) ? tail
                                                                                   : std::string_view();
}

struct CaseReading {
  Case found;
  std::vector<const Figure*> bare_percents;
  bool names_target = false;
};

void read_percent(const Figure& figure, std::string_view before, CaseReading& reading) {
  static const Phrases probability = listed("probability");
  static const Phrases gain = listed("return");
  const std::string_view after = words_after(figure);
  const bool is_told = figure.metric() == "probability" && figure.naming == ledger::Naming::certain;
  if (may_be_probability(figure) && (probability.closes(before) || probability.opens(after) || is_told)) {
    if (reading.found.probability == nullptr) reading.found.probability = &figure;
  } else if (gain.closes(before) || gain.opens(after) ||
             (before.empty() && after.empty() && figure.is_signed())) {
    if (reading.found.gain == nullptr && figure.is_point()) reading.found.gain = &figure;
  } else if (before.empty() && after.empty() && may_be_probability(figure)) {
    reading.bare_percents.push_back(&figure);
  }
}

CaseReading read_case(const Figures& figures, const Mention& mention) {
  static const Phrases target = listed("target");
  static const Phrases not_targets = listed("not_targets");
  CaseReading reading{.found = {.rank = mention.rank, .name = mention.place, .lacks_target = true}};
  for (const Figure& figure : mention.figures.first(std::min(mention.figures.size(), most_figures))) {
    const std::string_view before = words_before(figures, figure, mention);
    if (figure.is(Kind::percent)) {
      read_percent(figure, before, reading);
      continue;
    }
    reading.found.lacks_target = false;
    const bool is_other = figure.reading->evidence.label && !figure.metric().empty() && !is_target(figure);
    if (reading.names_target || !is_per_share(figure) || is_other) continue;
    const std::string_view label = last_bytes(before, 24);
    reading.names_target =
        (target.found_in(label) || target.opens(words_after(figure))) && !not_targets.found_in(label);
    if (reading.names_target || (before.empty() && reading.found.target == nullptr))
      reading.found.target = &figure;
  }
  // In running prose, a return goes with the target of its own sentence.
  const Figure* target_found = reading.found.target;
  const Figure*& gain = reading.found.gain;
  if (gain != nullptr && target_found != nullptr && gain->block() == target_found->block() &&
      gain->block_text.size() > longest_card && !gain->shares_sentence(*target_found))
    gain = nullptr;
  return reading;
}

// Of two bare percentages to a case, the probabilities are the ones that come nearer to 100.
void assign_bare_percents(std::vector<CaseReading>& readings) {
  double first = 0;
  double last = 0;
  bool lacks_probability = true;
  for (const CaseReading& reading : readings) {
    lacks_probability &= reading.found.probability == nullptr;
    if (reading.bare_percents.empty()) continue;
    first += reading.bare_percents.front()->quantity.shown;
    last += reading.bare_percents.back()->quantity.shown;
  }
  const bool takes_first = std::abs(first - 100) < std::abs(last - 100);
  for (CaseReading& reading : readings) {
    std::vector<const Figure*>& percents = reading.bare_percents;
    // In "Bull (30% probability), base (50%)" one label serves all.
    if (!percents.empty() && reading.found.probability == nullptr &&
        (lacks_probability || percents.size() == 1)) {
      reading.found.probability = takes_first ? percents.front() : percents.back();
      std::erase(percents, reading.found.probability);
    }
    if (!percents.empty() && reading.found.gain == nullptr) reading.found.gain = percents.front();
  }
}

ScenarioSet set_of(const Figures& figures, const Mentions& mentions, BlockId end) {
  ScenarioSet set{.first = mentions.front().place.block, .end = end};
  std::vector<CaseReading> readings;
  for (const Mention& mention : mentions) readings.push_back(read_case(figures, mention));
  set.names_probabilities = std::ranges::all_of(
      readings, [](const CaseReading& reading) { return reading.found.probability != nullptr; });
  set.names_targets = std::ranges::any_of(readings, &CaseReading::names_target);
  assign_bare_percents(readings);
  for (const CaseReading& reading : readings) set.cases.push_back(reading.found);
  return set;
}

// Runs of different names. A name that comes again closes a full run, and shortens one that is not yet full.
template <class Close>
void add_mention(Mentions& run, const Mention& mention, Close close) {
  const auto same = std::ranges::find(run, mention.rank, &Mention::rank);
  if (same != run.end() && run.size() >= fewest_cases) {
    close();
  } else if (same != run.end()) {
    run.erase(run.begin(), same + 1);
  }
  run.push_back(mention);
}

FigureSpan between(FigureSpan inside, std::size_t start, std::size_t end) {
  const auto position = [](const Figure& figure) { return figure.quantity.span.start; };
  return {std::ranges::lower_bound(inside, start, {}, position),
          std::ranges::lower_bound(inside, end, {}, position)};
}

// The figure that stands before each name, if all have one: "25% bull", "$140 in the bull case".
std::vector<const Figure*> leading_figures(FigureSpan inside, const Mentions& run) {
  constexpr std::size_t reach = 32;  // bytes
  std::vector<const Figure*> leading;
  for (const Mention& mention : run) {
    const std::size_t start = mention.place.span.start;
    const FigureSpan near = between(inside, start - std::min(start, reach), start);
    if (near.empty()) return {};
    const std::string_view gap =
        TextSpan{std::min(near.back().tail.start, start), start}.of(near.back().block_text);
    if (gap.find_first_of(",;/.)|\n") != std::string_view::npos) return {};
    leading.push_back(&near.back());
  }
  return leading;
}

void take_leading_figures(const std::vector<const Figure*>& leading, ScenarioSet& set) {
  if (leading.empty()) return;
  const bool are_percents =
      std::ranges::all_of(leading, [](const Figure* figure) { return may_be_probability(*figure); });
  const bool are_prices =
      std::ranges::all_of(leading, [](const Figure* figure) { return is_per_share(*figure); });
  for (std::size_t index = 0; index < leading.size(); ++index) {
    Case& each = set.cases[index];
    if (are_percents) each.probability = leading[index];
    if (are_prices) each = {.rank = each.rank, .name = each.name, .target = leading[index]};
  }
  if (are_percents) set.names_probabilities = false;
  if (are_prices) set.names_targets = is_target(*leading.front()) && leading.front()->reading->evidence.label;
}

// Returns whether the block holds a set.
bool read_prose(const Figures& figures, BlockId block, std::vector<ScenarioSet>& sets) {
  static const Phrases probability = listed("probability");
  const FigureSpan inside = figures.in(block);
  const std::string_view text = figures.document.blocks[block].text;
  const std::size_t count = sets.size();
  Mentions run;
  const auto close = [&](std::size_t end) {
    for (std::size_t index = run.size(); index-- > 0; end = run[index].place.span.start) {
      run[index].figures = between(inside, run[index].place.span.end, end);
    }
    ScenarioSet set = set_of(figures, run, block + 1);
    take_leading_figures(leading_figures(inside, run), set);
    const Figure* first = set.cases.front().probability;
    set.names_probabilities |= first != nullptr && probability.found_in(first->sentence_before()) &&
                               set.cases.front().target == nullptr;

    for (Case& each : set.cases) each.lacks_target = false;
    if (has_both_sides(set.cases)) sets.push_back(std::move(set));
    run.clear();
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool starts_word =
        is_letter(text[at]) ? at == 0 || !is_alnum(text[at - 1]) : is_hangul(character_at(text, at).code);
    const auto name = starts_word ? case_name_at(text, at) : std::nullopt;
    if (!name) continue;
    add_mention(run, {name->rank, {block, name->span}}, [&] { close(at); });
    at = name->span.end - 1;
  }
  if (run.size() >= fewest_cases) close(text.size());
  return sets.size() > count;
}

// The widest box that holds one name alone, which is its card.
std::optional<Box> card_of(const Document& document, const Mentions& run, std::size_t index) {
  std::optional<Box> card;
  std::size_t box = document.blocks[run[index].place.block].box;
  for (std::size_t depth = 0; box != no_index && depth < longest_case;
       box = document.boxes[box].parent, ++depth) {
    const Box& outer = document.boxes[box];
    const bool holds_another = (index > 0 && run[index - 1].place.block >= outer.first) ||
                               (index + 1 < run.size() && run[index + 1].place.block < outer.end);
    if (holds_another) break;
    if (outer.end - outer.first > 1) card = outer;
  }
  return card;
}

void close_cards(const Figures& figures, Mentions& run, std::vector<ScenarioSet>& sets) {
  const Document& document = figures.document;
  BlockId end = 0;
  std::size_t longest = 1;
  for (std::size_t index = 0; index < run.size() && run.size() >= fewest_cases; ++index) {
    BlockId first = run[index].place.block;
    end = index + 1 < run.size() ? run[index + 1].place.block : first + longest;
    end = std::min(end, std::max(first + 1, document.sections[document.blocks[first].section].end));
    if (const auto card = card_of(document, run, index))
      std::tie(first, end) = std::pair(card->first, card->end);
    longest = std::max(longest, end - first);
    run[index].figures = figures.in(first, end);
  }
  if (run.size() >= fewest_cases) {
    ScenarioSet set = set_of(figures, run, end);
    if (has_both_sides(set.cases)) sets.push_back(std::move(set));
  }
  run.clear();
}

}  // namespace

void find_text_sets(const Figures& figures, std::vector<ScenarioSet>& sets) {
  const std::vector<Block>& blocks = figures.document.blocks;
  Mentions run;
  const auto close = [&] { close_cards(figures, run, sets); };
  for (BlockId block = 0; block < blocks.size(); ++block) {
    if (!run.empty() && block - run.back().place.block > longest_case) close();
    if (blocks[block].kind == BlockKind::code) continue;
    if (figures.in(block).size() >= fewest_cases && read_prose(figures, block, sets)) continue;
    const auto name = blocks[block].kind == BlockKind::cell ? std::nullopt : case_name_of(blocks[block].text);
    if (!name) continue;
    // A case's text may name it again, and so may a title above it.
    const bool is_again = !run.empty() && run.back().rank == name->rank;
    if (is_again && !figures.in(run.back().place.block, block).empty()) continue;
    if (is_again) run.pop_back();
    add_mention(run, {name->rank, {block, name->span}}, close);
  }
  close();
}

}  // namespace rl::rules
