#include "ledger/wording.hpp"

#include "language/lexicon.hpp"
#include "language/tokens.hpp"
#include "ledger/words.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

constexpr Wording::Words phrase_ends = {Word::open, Word::close, Word::comma, Word::stop, Word::conjunction};

std::optional<Word> word_of_role(const Token& token) {
  switch (token.role) {
    case Role::filler:
    case Role::subject:
    case Role::pronoun:
    case Role::possessive:
    case Role::about:
    case Role::tag:
      return token.names_metric() ? std::optional(Word::metric) : std::nullopt;
    case Role::verb:
    case Role::topic:
      return Word::verb;
    case Role::up:
      return Word::up;
    case Role::down:
      return Word::down;
    case Role::change:
      return Word::growth;
    case Role::from:
    case Role::since:
      return equals_ignoring_case(token.text, "since") ? Word::other : Word::from;
    case Role::to:
    case Role::into:
      return Word::to;
    case Role::versus:
    case Role::against:
      return Word::versus;
    case Role::period:
      return Word::period;
    case Role::in:
    case Role::at:
    case Role::by:
      return Word::in;
    case Role::of:
      return Word::of;
    case Role::metric:
      return Word::metric;
    case Role::scenario:
    case Role::peer:
      return Word::qualifier;
    case Role::qualifier:
      if (token.term->qualifier->key == "yoy") return Word::yearly;
      return token.in_family("growth") ? Word::growth : Word::qualifier;
    case Role::conjunction:
    case Role::clause:
      return Word::conjunction;
    case Role::comma:
    case Role::colon:
      return Word::comma;
    case Role::open:
      return Word::open;
    case Role::close:
      return Word::close;
    case Role::stop:
      return Word::stop;
    default:
      return Word::other;
  }
}

std::optional<Word> side_of(std::string_view words) {
  static const Phrases higher = listed("above");
  static const Phrases lower = listed("below");
  if (higher.is(words)) return Word::above;
  return lower.is(words) ? std::optional(Word::below) : std::nullopt;
}

std::optional<Word> word_of(const Token& token) {
  static const Phrases higher = listed("above");
  static const Phrases lower = listed("below");
  static const Phrases fillers = listed("fillers");
  static const Phrases verdicts = listed("verdicts");
  if (fillers.is(token.text)) return std::nullopt;
  if (token.is(Role::up, Role::down) && verdicts.opens(token.text)) return Word::growth;
  if (higher.opens(token.text)) return Word::above;
  if (lower.opens(token.text)) return Word::below;
  return word_of_role(token);
}

bool is_among(Word word, Wording::Words words) { return std::ranges::find(words, word) != words.end(); }

}  // namespace

Wording::Wording(std::span<const Token> tokens) {
  bool is_taken = false;
  for (const Token& token : tokens) {
    // "A discount to" is two tokens.
    const auto side = &token == &tokens.back() || !(&token)[1].is(Role::to, Role::of)
                          ? std::nullopt
                          : side_of({token.text.data(), (&token)[1].text.data() + (&token)[1].text.size()});
    if (const auto word = side ? side : word_of(token); word && !is_taken) words_.push_back(*word);
    is_taken = side.has_value();
  }
}

std::size_t Wording::count(Words words) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(words_, [&](Word word) { return is_among(word, words); }));
}

std::size_t Wording::find(Words words) const {
  return static_cast<std::size_t>(std::ranges::find_first_of(words_, words) - words_.begin());
}

Wording Wording::first(std::size_t count) const {
  Wording part = *this;
  part.words_.resize(std::min(count, size()));
  return part;
}

Wording Wording::after(std::size_t count) const {
  Wording part;
  part.words_.assign(words_.begin() + static_cast<std::ptrdiff_t>(std::min(count, size())), words_.end());
  return part;
}

Wording Wording::without(Words words) const {
  Wording rest = *this;
  std::erase_if(rest.words_, [&](Word word) { return is_among(word, words); });
  return rest;
}

Wording Wording::without_empty_brackets() const {
  Wording rest;
  for (const Word word : words_) {
    if (word == Word::close && rest.ends_with(Word::open)) {
      rest.words_.pop_back();
    } else {
      rest.words_.push_back(word);
    }
  }
  return rest;
}

Wording Wording::first_phrase() const { return first(find(phrase_ends)); }

Wording Wording::last_phrase() const {
  std::size_t start = size();
  while (start > 0 && !is_among(words_[start - 1], phrase_ends)) --start;
  return after(start);
}

Wording Wording::operator+(const Wording& more) const {
  Wording both = *this;
  both.words_.insert(both.words_.end(), more.words_.begin(), more.words_.end());
  return both;
}

int korean_side_at(std::string_view text) {
  static const Phrases above = listed("korean_above");
  static const Phrases below = listed("korean_below");
  return int{above.opens(text)} - int{below.opens(text)};
}

bool is_hypothetical(const Figure& figure) {
  static const Phrases before = listed("hypothetical");
  static const Phrases after = listed("hypothetical_after");
  return before.found_in(figure.sentence_before()) || after.found_in(figure.sentence_after());
}

bool has_verdict(const Figure& rate) {
  constexpr std::size_t reach = 24;  // bytes
  static const Phrases verdicts = listed("verdicts");
  return verdicts.found_in(last_bytes(rate.lead_text(), reach)) ||
         verdicts.found_in(first_bytes(rate.tail_text(), reach));
}

bool is_better_higher(const Figure& figure) {
  static const Phrases costs = listed("costs");
  const Metric* metric = BuiltInVocabulary::lexicon().metric(figure.metric());
  return metric != nullptr && !metric->outflow && !costs.found_in(figure.lead_text());
}

}  // namespace rl::ledger
