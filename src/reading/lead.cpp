#include <algorithm>

#include "reading/clause.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_lead = 24;
constexpr std::size_t most_unknown_words = 5;

// Where the noun phrase around the metric at `head` starts.
std::size_t phrase_start(Words words, std::size_t head) {
  std::size_t start = head;
  bool takes_unknown = true;
  for (; start > 0; --start) {
    const Token& word = *words[start - 1];
    if (word.is(Role::unknown, Role::name)) {
      if (!takes_unknown || word.inflected) break;
      takes_unknown = false;
    } else if (word.is(Role::possessive) || (word.is(Role::of) && word.korean)) {
      takes_unknown = true;
    } else if (word.duration || word.is(Role::filler, Role::about, Role::subject, Role::pronoun,
                                        Role::company, Role::company_suffix, Role::tag)) {
      takes_unknown = false;
    } else if (word.is(Role::open)) {
      if (holds_number(word)) break;
    } else if (word.is(Role::metric)) {
      if (start != head || contains(word.text, " at") || contains(words[head]->text, " at")) break;
    } else if (!word.is(Role::qualifier, Role::period, Role::scenario, Role::rival, Role::peer,
                        Role::assumption, Role::other, Role::negative)) {
      break;
    }
  }
  return start;
}

void read_label(Lead& lead, const Sentence& sentence, Words words, std::size_t head) {
  const std::size_t start = phrase_start(words, head);
  const Phrase phrase = read_phrase(sentence, {words[start], words[head] + 1});
  lead.evidence = phrase.as_label();
  if (!phrase.names_metric()) lead.evidence.senses = words[head]->term->senses;
  lead.evidence.label = sentence.place(*words[start], *words[head]);
  for (const Token* word : words.subspan(start, head - start)) {
    if (word->is(Role::name) && !word[1].in_family("segment")) lead.evidence.other_subject = word->text;
  }
  if (start > 0 && words[start - 1]->is(Role::operation) && words[start - 1]->text != "+")
    lead.link.formula = lead.link.product = true;
  // "A fall in revenue of 5%", "the impact on EPS".
  if (start < 2 || !words[start - 1]->is(Role::of, Role::in)) return;
  const Token& governor = *words[start - 2];
  if (governor.is(Role::up, Role::down)) lead.link.direction = governor.is(Role::up) ? 1 : -1;
  if (governor.is(Role::change, Role::other, Role::share) || governor.in_family("growth"))
    lead.evidence.absorb(governor);
}

// The labels joined to the one at `head` with no number between them, then that one.
std::vector<Evidence> read_paired(const Sentence& sentence, Words words, std::size_t head,
                                  const Evidence& last) {
  std::vector<Evidence> labels;
  for (std::size_t start = phrase_start(words, head);
       start >= 2 && words[start - 1]->is(Role::conjunction, Role::slash, Role::comma);) {
    const bool is_metric = words[start - 2]->is(Role::metric) || words[start - 2]->in_family("growth");
    if (!is_metric && (words[start - 1]->is(Role::comma) || !labels.empty())) break;
    const std::size_t end = start - 2;
    start = phrase_start(words, end);
    labels.insert(labels.begin(),
                  is_metric ? read_phrase(sentence, {words[start], words[end] + 1}).as_label() : Evidence{});
    if (!is_metric) break;
  }
  if (!labels.empty()) labels.push_back(last);
  return labels;
}

// Reads the words between a label, or the number before, and a number.
class GapReader {
 public:
  GapReader(Lead& lead, const Sentence& sentence, const Quantity* quantity)
      : lead_(lead),
        evidence_(lead.evidence),
        sentence_(sentence),
        quantity_(quantity),
        labelled_(!evidence_.senses.empty()) {}

  void read(Words words) {
    lead_.adjacent = true;
    for (std::size_t i = 0; i < words.size(); ++i) {
      const Token& word = *words[i];
      if (word.is(Role::name) && i + 1 < words.size() && words[i + 1]->in_family("segment"))
        continue;  // "Acme Cloud"
      // "Above the $155 price" compares with a figure; "above $155" sets a threshold.
      if (word.is(Role::threshold) && i + 1 < words.size() &&
          words[i + 1]->is(Role::filler, Role::pronoun, Role::period))
        continue;
      const bool is_yardstick = i + 1 < words.size() && words[i + 1]->is(Role::against);
      if (!is_yardstick && !read_link(word, i + 1 == words.size())) read_description(word);
      if (!word.is(Role::colon, Role::open, Role::tag, Role::qualifier, Role::period, Role::about))
        lead_.adjacent = false;
      if (word.is(Role::verb, Role::topic, Role::up, Role::down, Role::colon)) in_predicate_ = true;
    }
    if (lead_.unknown > most_unknown_words) evidence_.note(Cue::label_far);
  }

 private:
  bool read_link(const Token& word, bool is_last) {
    Link& link = lead_.link;
    switch (word.role) {
      case Role::up:
        link.direction = 1;
        return true;
      case Role::down:
        link.direction = -1;
        return true;
      case Role::to:
        link.to = true;
        link.from = false;
        evidence_.loss = false;
        return true;
      case Role::from:
        link.from = true;
        return true;
      case Role::by:
        link.by = is_last;
        return true;
      case Role::versus:
        link.versus = true;
        return true;
      case Role::about:
        link.bound = Bound::about;
        return true;
      case Role::at_least:
        link.bound = Bound::at_least;
        return true;
      case Role::at_most:
        link.bound = Bound::at_most;
        return true;
      case Role::operation:
        link.formula = true;
        link.product = word.text != "+";
        return true;
      case Role::at:
      case Role::in:
        // "Up at $5B" is a level, as "up to" is.
        link.to = link.to || (is_last && word.is(Role::at));
        return true;
      case Role::comma:
      case Role::conjunction:
        if (labelled_) evidence_.note(Cue::label_in_other_clause);
        link = {.formula = link.formula};
        return true;
      default:
        return false;
    }
  }

  void read_description(const Token& word) {
    if (word.is(Role::unknown, Role::name, Role::metric, Role::quote, Role::number))
      return read_unexplained(word);
    if (word.is(Role::open)) {
      if (holds_number(word) && labelled_) evidence_.note(Cue::number_between);
      if (!holds_number(word)) absorb_aside(evidence_, sentence_, word);
      return;
    }
    // "Shown above: $4", "its average, and now 30x".
    if (word.is(Role::colon) && evidence_.stance == Stance::threshold) evidence_.stance = Stance::level;
    if (word.is(Role::period) && word.period.kind == PeriodKind::current) {
      evidence_.stance = Stance::level;
      evidence_.drop_family("statistic");
    }
    if (word.is(Role::slash) && labelled_) evidence_.note(Cue::slash_after_label);
    if (word.is(Role::other) && quantity_ != nullptr && quantity_->range != RangeEnd::none) return;
    // "Remains high at 30x" describes the level; it does not name a high.
    if (in_predicate_ && word.in_family("statistic") && word.term->qualifier->key != "average" &&
        !lead_.link.versus)
      return;
    if (evidence_.absorb(word) &&
        word.is(Role::period, Role::qualifier, Role::company, Role::rival, Role::peer, Role::scenario)) {
      lead_.distinct = true;
    }
  }

  void read_unexplained(const Token& word) {
    ++lead_.unknown;
    if (word.is(Role::name) && (!in_predicate_ || lead_.link.versus || !labelled_))
      evidence_.other_subject = word.text;
    // A noun straight after the label makes it a compound, as in "revenue backlog".
    const bool is_harmless = word.inflected || in_predicate_;
    const bool is_near = lead_.unknown <= 2 && !word.is(Role::metric);
    evidence_.note(is_harmless && is_near ? Cue::unknown_in_predicate : Cue::unknown_after_label);
  }

  Lead& lead_;
  Evidence& evidence_;
  const Sentence& sentence_;
  const Quantity* quantity_;
  bool labelled_;
  bool in_predicate_ = false;
};

std::optional<std::size_t> find_head(Words words, const Quantity* quantity, Lead& lead) {
  const auto fits = [&](const Token& word) {
    return quantity == nullptr || can_name(word.term->senses, *quantity);
  };
  for (std::size_t i = words.size(); i-- > 0;) {
    if (!words[i]->is(Role::metric)) continue;
    // In "현재가 대비 5%" the price is only the yardstick.
    if (i + 1 < words.size() && words[i + 1]->is(Role::against)) continue;
    // "Quality of earnings is judged from growth of 5%" is not about earnings.
    const bool is_far = std::ranges::count_if(words.subspan(i), [](const Token* word) {
                          return word->is(Role::unknown, Role::comma, Role::versus);
                        }) > 0;
    if (is_far && words.back()->in_family("growth") && words[i]->term->senses.front().loose) break;
    if (fits(*words[i])) return i;
    lead.closed = true;
  }
  if (lead.closed) return std::nullopt;
  for (std::size_t i = words.size(); i-- > 0 && !words[i]->is(Role::comma, Role::unknown, Role::name);) {
    if (words[i]->names_metric() && words[i]->is(Role::qualifier, Role::period) && fits(*words[i])) return i;
  }
  return std::nullopt;
}

}  // namespace

bool holds_number(const Token& bracket) {
  return std::ranges::any_of(bracket.inside(),
                             [](const Token& token) { return token.is(Role::number) && !token.duration; });
}

bool can_name(std::span<const Sense> senses, const Quantity& quantity) {
  const bool is_rate = quantity.kind == Kind::percent || quantity.kind == Kind::points;
  return is_rate ||
         std::ranges::any_of(senses, [&](const Sense& sense) { return sense.metric->fits(quantity); });
}

void absorb_aside(Evidence& evidence, const Sentence& sentence, const Token& bracket) {
  constexpr std::size_t longest_aside = 7;
  const auto inside = bracket.inside();
  if (inside.size() > longest_aside || std::ranges::find(inside, Role::colon, &Token::role) != inside.end())
    return;
  const Phrase aside = read_phrase(sentence, inside);
  // "(loss)" allows either sign, and "(operating cash flow less capex)" is a definition.
  if (inside.size() == 1 && inside.front().is(Role::negative) && !evidence.senses.empty()) return;
  if (aside.names_metric() && inside.size() > 2) return evidence.note(Cue::unknown_in_brackets);
  const auto name = std::ranges::find_if(inside, [](const Token& token) {
    return token.is(Role::name, Role::unknown) && !is_lower(token.text.front());
  });
  if (name != inside.end()) evidence.note(Cue::unknown_in_brackets);
  if (aside.unknown > 0) evidence.note(Cue::unknown_in_aside);
  for (const Token& token : inside) {
    const bool dates_source =
        token.is(Role::period) && &token != inside.data() && token.period.kind != PeriodKind::earlier;
    if (aside.unknown == 0 ||
        (token.is(Role::period, Role::qualifier, Role::peer, Role::scenario) && !dates_source))
      evidence.absorb(token);
  }
}

Lead read_lead(const Sentence& sentence, Words words, const Quantity* quantity) {
  Lead lead;
  std::size_t start = words.size();
  while (start > 0 && words.size() - start < longest_lead && !words[start - 1]->is(Role::stop, Role::clause))
    --start;
  const bool is_cut = start > 0;
  words = words.subspan(start);
  const auto head = find_head(words, quantity, lead);
  if (head) read_label(lead, sentence, words, *head);
  // "Grew revenue 11%".
  if (head && *head > 0 && *head + 1 == words.size() && words[*head - 1]->is(Role::up, Role::down) &&
      quantity != nullptr && !std::ranges::any_of(lead.evidence.senses, [&](const Sense& sense) {
        return sense.metric->fits(*quantity);
      })) {
    lead.link.direction = words[*head - 1]->is(Role::up) ? 1 : -1;
  }
  if (head && lead.closed) lead.evidence.note(Cue::metric_between);
  GapReader(lead, sentence, quantity).read(head ? words.subspan(*head + 1) : words);
  lead.follows_remark =
      !head && words.size() == 2 && words.back()->is(Role::colon) && !words.front()->is(Role::name);
  if (head) lead.paired = read_paired(sentence, words, *head, lead.evidence);
  if (is_cut && !lead.distinct) lead.closed = true;
  return lead;
}

}  // namespace rl
