#include "reading/clause.hpp"

#include <algorithm>

namespace rl {
namespace {

// With its label after it, a number keeps of its lead only the words that link it.
Lead with_label_after(const Sentence& sentence, const Lead& full, Words words, const Tail& tail,
                      const Quantity& quantity) {
  std::size_t start = words.size();
  while (start > 0 && words[start - 1]->is(Role::about, Role::at_least, Role::at_most, Role::threshold,
                                           Role::filler, Role::from, Role::period, Role::peer, Role::rival,
                                           Role::possessive, Role::qualifier, Role::assumption))
    --start;
  Lead lead = read_lead(sentence, words.subspan(start), &quantity);
  lead.evidence.senses.clear();
  lead.link.formula = full.link.formula;
  // "P/E is 28x earnings" and "EBITDA of $3B (30% margin)" say one thing twice.
  const std::vector<Sense>& before = full.evidence.senses;
  const bool agrees = !before.empty() && !before.front().loose &&
                      std::ranges::find(tail.evidence.senses, before.front().metric, &Sense::metric) !=
                          tail.evidence.senses.end();
  return agrees ? full : lead;
}

Link joined(Link lead, const Link& tail) {
  if (tail.direction != 0) lead.direction = tail.direction;
  if (tail.bound != Bound::exact) lead.bound = tail.bound;
  lead.to = lead.to || tail.to;
  lead.from = lead.from || tail.from;
  lead.versus = lead.versus || tail.versus;
  lead.formula = lead.formula || tail.formula;
  lead.product = lead.product || tail.product;
  return lead;
}

}  // namespace

std::vector<const Token*> outer_words(std::span<const Token> tokens) {
  std::vector<const Token*> words;
  words.reserve(tokens.size());
  for (std::size_t i = 0; i < tokens.size(); i += tokens[i].is(Role::open) ? tokens[i].index + 1 : 1)
    words.push_back(&tokens[i]);
  return words;
}

Clause read_clause(const Sentence& sentence, Words before, Words after, const Quantity& quantity,
                   bool label_waits) {
  // Both ends of a range share the words on either side of it.
  if (quantity.range == RangeEnd::low && !after.empty()) after = after.subspan(1);
  Clause clause{.lead = read_lead(sentence, before, &quantity)};
  Lead& lead = clause.lead;
  const std::vector<Sense>& senses = lead.evidence.senses;
  const bool is_named = !lead.evidence.cues.blur_label() && lead.unknown == 0 && !senses.empty() &&
                        !senses.front().loose && senses.front().metric->fits(quantity);
  const bool may_open_label =
      !after.empty() && after.front()->is(Role::metric, Role::of, Role::in, Role::qualifier, Role::period);
  const Tail& tail = clause.tail =
      read_tail(sentence, after, quantity, !is_named || (!lead.adjacent && may_open_label));
  clause.label_follows =
      !tail.evidence.senses.empty() && !((label_waits || is_named) && tail.evidence.senses.front().loose);
  if (clause.label_follows) lead = with_label_after(sentence, lead, before, tail, quantity);
  clause.link = joined(lead.link, tail.link);

  Evidence& evidence = clause.evidence = tail.evidence;
  if (!clause.label_follows) evidence.senses.clear();
  evidence.complete_from(lead.evidence);
  // "Representing a 12% increase" is no share.
  if (tail.link.direction != 0 && evidence.stance == Stance::share && tail.evidence.stance == Stance::level)
    evidence.stance = Stance::level;
  return clause;
}

}  // namespace rl
