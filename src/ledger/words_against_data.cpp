#include <fmt/core.h>

#include <algorithm>

#include "ledger/checks.hpp"
#include "ledger/operands.hpp"
#include "ledger/wording.hpp"
#include "ledger/words.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

// 1 for "rose to", -1 for "fell to", where the sentence has no figure to start from.
int direction_to(const Figure& figure) {
  const std::span<const Token> words = figure.lead_words();
  if (words.size() < 2 || !words.back().is(Role::to) ||
      words_after(figure).has_any({Word::from, Word::versus}))
    return 0;
  const Token& verb = words[words.size() - 2];
  if (!verb.is(Role::up, Role::down) || !verb.term->is_plain_direction) return 0;
  return verb.is(Role::up) ? 1 : -1;
}

// 1 for "beat the consensus", -1 for "missed" it, where the sentence does not give it.
int side_of_consensus(const Figure& figure) {
  const std::span<const Token> words = figure.tail_words();
  const auto consensus = std::ranges::find_if(words, [](const Token& token) {
    return token.is(Role::qualifier) && token.term->qualifier->key == "consensus";
  });
  if (consensus == words.end() || figure.tail.end < figure.reading->sentence.end) return 0;
  static const Phrases verbs = listed("comparing_verbs");
  if (verbs.found_in(figure.tail_text()) && !is_better_higher(figure)) return 0;
  const Wording link =
      Wording({words.begin(), consensus}).without({Word::comma, Word::verb, Word::in, Word::period});
  return int{link.is(Word::above)} - int{link.is(Word::below)};
}

// Only if every figure that the words may refer to is on the wrong side.
void judge(const Entries& entries, const Entry& entry, Relation relation, int side, Calculations& found) {
  if (side == 0 || is_hypothetical(*entry.figure)) return;
  const std::vector<Candidate> others = candidates_for(entries, entry, {.relation = relation}, nullptr);
  const auto bears_out = [&](const Candidate& other) {
    return other.entry->lacks_scale || other.entry->value.low <= 0 ||
           ((entry.value - other.entry->value) * side).high >= 0;
  };
  if (others.empty() || !others.front().is_sure || others.front().nearness != Nearness::data ||
      std::ranges::any_of(others, bears_out))
    return;
  const Entry& other = *others.front().entry;
  const bool is_prior = relation == Relation::prior;
  found.push_back(
      {.result = entry.figure->index,
       .ground = Ground::identity,
       .operands = {other.as("what it is compared with")},
       .fault = fmt::format(
           "{} is {} {} for {}, but the text says {}", entry.figure->text(), side > 0 ? "below" : "above",
           entries.text_of(other), is_prior ? to_string(other.period) : "the consensus",
           is_prior ? (side > 0 ? "that it rose" : "that it fell") : (side > 0 ? "above" : "below"))});
}

// "turned positive at $52M", where the data has those digits only as a loss.
void judge_sign(const Entries& entries, const Entry& entry, Calculations& found) {
  static const Phrases positive = listed("positive");
  const Figure& figure = *entry.figure;
  const auto is_loss = [](const Token& word) { return word.is(Role::negative); };
  if (entry.metric->outflow || figure.reading->words->numbers.size() > 1 ||
      !(positive.found_in(figure.lead_text()) || positive.found_in(figure.tail_text())) ||
      std::ranges::any_of(figure.reading->words->tokens, is_loss) || is_hypothetical(figure))
    return;
  const Entry* loss = nullptr;
  for (const Entry* fact : entries.facts_of(entry.metric)) {
    if (fact->aspect != Aspect::level || fact->entity != entry.entity) continue;
    if (fact->value.overlaps(entry.value)) return;
    if ((-fact->value).overlaps(entry.value) && are_same(fact->period, entry.period)) loss = fact;
  }
  if (loss == nullptr) return;
  found.push_back({.result = figure.index,
                   .ground = Ground::identity,
                   .formula = "x1",
                   .operands = {loss->as("an operand")},
                   .fault = fmt::format("the text calls {} positive, but it is {}", figure.text(),
                                        entries.text_of(*loss))});
}

}  // namespace

void check_words_against_data(const Entries& entries, Calculations& found) {
  for (const Entry& entry : entries.of_report()) {
    if (entry.aspect != Aspect::level || !entry.outlook.empty() || entry.lacks_scale ||
        entry.value.low <= 0 || entry.metric->market || entry.metric->outlook)
      continue;
    judge_sign(entries, entry, found);
    if (entry.figure->fact == no_index) continue;
    judge(entries, entry, Relation::prior, direction_to(*entry.figure), found);
    judge(entries, entry, Relation::consensus, side_of_consensus(*entry.figure), found);
  }
}

}  // namespace rl::ledger
