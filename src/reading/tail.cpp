#include <algorithm>

#include "reading/clause.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_tail = 8;

class TailReader {
 public:
  TailReader(const Sentence& sentence, Words words, const Quantity& quantity)
      : sentence_(sentence), words_(words), quantity_(quantity) {}

  Tail read(bool may_have_label) {
    while (is_at(Role::tag)) ++at_;
    tail_.counts_things = quantity_.kind == Kind::plain && !quantity_.has_scale && quantity_.decimals == 0 &&
                          quantity_.shown < 1000 &&
                          is_at(Role::unknown, Role::name, Role::qualifier, Role::rival, Role::peer);
    tail_.link.formula = is_at(Role::operation, Role::equals);
    tail_.link.product = is_at(Role::operation) && words_[at_]->text != "+";
    if (!read_share() && may_have_label) read_label();
    for (std::size_t step = 0; step < longest_tail && at_ < words_.size() && read_word(); ++step) {
    }
    tail_.size = at_;
    return tail_;
  }

 private:
  template <class... Roles>
  bool is(std::size_t index, Roles... roles) const {
    return index < words_.size() && words_[index]->is(roles...);
  }
  template <class... Roles>
  bool is_at(Roles... roles) const {
    return is(at_, roles...);
  }

  // The number that the words from `index` lead to, if they do no more than lead to one.
  const Quantity* number_led_to(std::size_t index) const {
    for (const std::size_t last = index + longest_tail; index < std::min(last, words_.size()); ++index) {
      const Token& word = *words_[index];
      if (word.is(Role::number)) return &sentence_.numbers[word.index];
      if (word.is(Role::open) && holds_number(word)) break;
      if (!word.is(Role::filler, Role::verb, Role::of, Role::colon, Role::about, Role::topic, Role::qualifier,
                   Role::period, Role::open, Role::metric, Role::possessive, Role::tag, Role::equals)) {
        break;
      }
    }
    return nullptr;
  }

  // "22% of revenue".
  bool read_share() {
    if (quantity_.kind != Kind::percent || !is_at(Role::of) || words_[at_]->korean) return false;
    tail_.evidence.stance = Stance::share;
    for (++at_; is_at(Role::filler, Role::qualifier, Role::period, Role::pronoun, Role::metric);) ++at_;
    return true;
  }

  // "61% gross margins", "$14B of free cash flow", "17× earnings".
  void read_label() {
    std::size_t start = at_;
    if (is_at(Role::of, Role::in)) ++start;
    std::size_t head = start;
    std::size_t unknown = 0;
    for (; !is(head, Role::metric); ++head) {
      if (is(head, Role::unknown, Role::name)) ++unknown;
      const bool goes_on =
          is(head, Role::unknown, Role::name, Role::qualifier, Role::period, Role::other, Role::negative,
             Role::scenario, Role::peer, Role::rival, Role::assumption, Role::company) ||
          (is(head, Role::filler) && head == start && !words_[head]->korean);
      if (!goes_on || unknown > 1 || head > start + 4) return;
    }
    const std::vector<Sense>& senses = words_[head]->term->senses;
    const auto fits = [&](const Quantity& quantity) {
      return std::ranges::any_of(senses, [&](const Sense& sense) { return sense.metric->fits(quantity); });
    };
    const bool is_growth = quantity_.kind == Kind::percent &&
                           (quantity_.sign != Sign::none || is(head + 1, Role::up, Role::down) ||
                            (is(head + 1, Role::qualifier) && words_[head + 1]->in_family("growth")));
    if (!fits(quantity_) && !is_growth) return;
    const Quantity* next = number_led_to(head + 1);
    if (next != nullptr && (fits(*next) || next->kind == quantity_.kind)) return;
    if (is(head + 1, Role::topic) && start == at_ && words_[head]->korean) return;

    std::size_t end = head + 1;
    if (is(end, Role::metric, Role::other, Role::share) ||
        (is(end, Role::unknown) && !words_[end]->inflected && !words_[end]->text.ends_with('s')))
      ++end;
    Phrase phrase = read_phrase(sentence_, {words_[start], words_[end - 1] + 1});
    const bool only_last_is_unknown = phrase.unknown == 1 && unknown == 0;
    tail_.evidence = only_last_is_unknown ? phrase.evidence : phrase.as_label();
    // "A $5 price hike".
    const bool is_compound = senses.front().metric->key == "price";
    if (only_last_is_unknown)
      tail_.evidence.note(is_compound ? Cue::price_compound : Cue::unknown_after_label);
    for (std::size_t i = start; i < head; ++i) {
      if (is(i, Role::name)) tail_.evidence.other_subject = words_[i]->text;
    }
    tail_.counts_things = false;
    at_ = end;
  }

  // "In FY24", "for its peers", "at Acme".
  bool read_prepositional() {
    std::size_t object = at_ + 1;
    while (is(object, Role::filler, Role::pronoun) && object < at_ + 4) ++object;
    const bool of_period =
        is(object, Role::period) && (is_at(Role::in, Role::by) || !is(object + 1, Role::metric));
    const bool of_entity = is(object, Role::company, Role::rival, Role::peer, Role::scenario) ||
                           (is(object, Role::qualifier) && !is(object + 1, Role::metric));
    if (is(object, Role::name) && !is_at(Role::by)) {
      tail_.evidence.note(Cue::name_follows);
      return false;
    }
    const bool is_moment = of_period && (has_month(words_[object]->period) ||
                                         words_[object]->period.kind == PeriodKind::earlier);
    if (!of_entity && !is_moment && (!of_period || is_at(Role::at))) return false;
    // "19× on FY27 EPS" dates the EPS, and so makes the multiple a forward one at most.
    if (is_at(Role::by) && of_period) tail_.evidence.note(Cue::by_date);
    if (of_entity && number_led_to(object + 1) != nullptr) return false;
    tail_.evidence.absorb(*words_[object]);
    at_ = object + 1;
    return true;
  }

  // "Up 12% versus peers" compares; "12% versus 9% for peers" does not.
  bool compares_without_number() const {
    for (std::size_t index = at_ + 1; index < std::min(words_.size(), at_ + longest_tail); ++index) {
      if (is(index, Role::number)) return false;
      if (is(index, Role::comma, Role::stop, Role::clause)) break;
    }
    return true;
  }

  bool leads_on() const { return number_led_to(at_ + 1) != nullptr || is(at_ + 1, Role::metric); }
  bool is_next_to_number() const { return at_ == 0 || is(at_ - 1, Role::tag); }

  bool read_direction(const Token& word) {
    if (!word.korean && is_next_to_number() && is(at_ + 1, Role::versus))
      tail_.evidence.stance = Stance::change;
    if (!word.korean && (leads_on() || is(at_ + 1, Role::from, Role::by) || quantity_.kind != Kind::percent))
      return false;
    tail_.link.direction = word.is(Role::up) ? 1 : -1;
    return true;
  }

  // Whether a describing word is the number's, rather than the start of what comes next.
  bool belongs_to_number(const Token& word) const {
    if (tail_.link.to && word.is(Role::peer, Role::qualifier, Role::period, Role::scenario)) return false;
    const bool is_vague_period = word.is(Role::period) && !word.korean && word.period.year == 0;
    if (is_vague_period && at_ > 0 && is(at_ + 1, Role::metric, Role::unknown)) return false;
    if (leads_on() && !word.in_family("growth") && !word.in_family("horizon") && !word.in_family("per"))
      return false;
    return !word.is(Role::other) || (!word.korean && is_next_to_number());
  }

  bool read_word() {
    const Token& word = *words_[at_];
    Link& link = tail_.link;
    switch (word.role) {
      case Role::tag:
        break;
      case Role::into:
        link.to = true;
        break;
      case Role::since:
        link.from = true;
        ++at_;
        return false;
      case Role::against:
        link.versus = true;
        ++at_;
        return false;
      case Role::in:
      case Role::by:
      case Role::at:
        return read_prepositional();
      case Role::open:
        if (holds_number(word)) return false;
        absorb_aside(tail_.evidence, sentence_, word);
        break;
      case Role::up:
      case Role::down:
        if (!read_direction(word)) return false;
        break;
      case Role::versus:
        if (quantity_.sign != Sign::none && compares_without_number()) tail_.evidence.stance = Stance::change;
        return false;
      case Role::at_least:
      case Role::at_most:
      case Role::about:
        if (!word.korean || is(at_ + 1, Role::number)) return false;
        link.bound = word.is(Role::about) ? Bound::about : Bound::at_least;
        if (word.is(Role::at_most)) link.bound = Bound::at_most;
        break;
      case Role::threshold:
        // "5% below the average" is a distance; "28x, below the average" has its comma.
        if (!word.korean && (quantity_.kind != Kind::percent || !is_next_to_number() || leads_on()))
          return false;
        tail_.evidence.stance = word.korean ? Stance::threshold : Stance::change;
        break;
      case Role::filler:
        if (!word.korean || leads_on()) return false;
        break;
      case Role::assumption:
      case Role::other:
      case Role::share:
      case Role::change:
      case Role::negative:
      case Role::qualifier:
      case Role::period:
      case Role::scenario:
      case Role::peer:
        if (!belongs_to_number(word)) return false;
        tail_.evidence.absorb(word);
        break;
      default:
        return false;
    }
    ++at_;
    return true;
  }

  const Sentence& sentence_;
  Words words_;
  const Quantity& quantity_;
  Tail tail_;
  std::size_t at_ = 0;
};

}  // namespace

Tail read_tail(const Sentence& sentence, Words words, const Quantity& quantity, bool may_have_label) {
  return TailReader(sentence, words, quantity).read(may_have_label);
}

}  // namespace rl
