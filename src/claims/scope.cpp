#include "claims/scope.hpp"

#include <utility>

namespace rl {
namespace {

constexpr std::size_t most_hints = 6;

bool is_yardstick(const Token* before, const Token* after) {
  return (before != nullptr && before->is(Role::versus, Role::from)) ||
         (after != nullptr && after->is(Role::against));
}

}  // namespace

void SentenceScope::start_sentence(Words words) {
  close_clause();
  entity_.carried = words.empty() || !words.front()->is(Role::pronoun);
  period_is_old_ = true;
  if (!is_dated(period_)) period_ = {};
  scenario_ = {};
  hints_.clear();
  first_unknown_ = {};
  in_quotes_ = false;
}

void SentenceScope::close_clause() {
  if (before_comparison_) entity_ = *before_comparison_;
  before_comparison_.reset();
  stance_ = Stance::level;
}

void SentenceScope::pass_entity(const Token& word, const Token* before, const Token* after) {
  if (after != nullptr && after->is(Role::against)) return;
  const bool is_object = before != nullptr &&
                         before->is(Role::in, Role::of, Role::by, Role::from, Role::to, Role::at, Role::name);
  if (word.is(Role::company)) {
    entity_ = {.company = word.term->company};
  } else if (word.is(Role::subject)) {
    if (entity_.company == no_index) entity_ = {.is_subject = true};
  } else if (word.is(Role::rival)) {
    entity_ = {.stranger = word.text};
  } else if (!is_object && after != nullptr &&
             (!after->is(Role::colon) || word.is(Role::peer) || before == nullptr)) {
    // Any other name may be a product or a person, so it only casts doubt, unless it acts as a company does.
    const bool acts =
        after->is(Role::verb, Role::possessive, Role::topic, Role::metric, Role::open, Role::colon) ||
        (after->is(Role::of) && after->korean) || before_comparison_.has_value();
    if (acts || entity_.company == no_index) entity_ = {.stranger = word.text, .carried = !acts};
  }
}

void SentenceScope::pass_period(const Token& word, const Token* before, const Token* after) {
  if (is_yardstick(before, after)) return;
  Evidence merged{
      .period = period_,
      .period_carried = period_is_old_ || (is_dated(word.period) && word.period.kind != PeriodKind::day &&
                                           word.period.year != 0)};
  merged.date(word.period);
  period_ = merged.period;
  period_is_old_ = merged.period_carried;
}

void SentenceScope::pass(Words words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Token& word = *words[i];
    const Token* before = i > 0 ? words[i - 1] : nullptr;
    const Token* after = i + 1 < words.size() ? words[i + 1] : nullptr;
    if (word.is(Role::unknown, Role::name, Role::other) && first_unknown_.empty()) first_unknown_ = word.text;
    if (word.is(Role::company, Role::subject, Role::rival, Role::peer, Role::name))
      pass_entity(word, before, after);
    if (word.is(Role::period)) pass_period(word, before, after);
    if (word.is(Role::quote)) in_quotes_ = !in_quotes_;
    if (word.is(Role::versus) && !before_comparison_) before_comparison_ = entity_;
    if (word.is(Role::comma) && before_comparison_)
      entity_ = *std::exchange(before_comparison_, std::nullopt);
    if (word.is(Role::stop, Role::clause)) close_clause();
    if (word.is(Role::stop) && word.text != ";") first_unknown_ = {};
    if (word.is(Role::scenario) && (before == nullptr || !before->is(Role::unknown, Role::metric)))
      scenario_ = word.term->scenario;
    if (word.is(Role::qualifier) && !word.term->qualifier->usual && hints_.size() < most_hints)
      hints_.push_back(word.term->qualifier);
    // A Korean cue closes its clause, so it holds over the numbers before it instead.
    if (word.korean) continue;
    if (word.is(Role::forecast)) stance_ = Stance::forecast;
    if (word.is(Role::assumption)) stance_ = Stance::operand;
    if (word.is(Role::condition)) stance_ = Stance::threshold;
    const bool is_outlook = word.in_family("outlook") && !word.term->qualifier->usual;
    if (is_outlook && after != nullptr && after->is(Role::unknown, Role::verb, Role::in, Role::of, Role::to))
      stance_ = Stance::forecast;
  }
}

void SentenceScope::remember(const Evidence& evidence) {
  if (!is_dated(evidence.period) || evidence.period_carried) return;
  period_ = evidence.period;
  period_is_old_ = false;
}

void SentenceScope::apply_to(Evidence& evidence, bool is_beside_label) const {
  const bool is_current =
      evidence.period.kind == PeriodKind::current || evidence.period.kind == PeriodKind::trailing;
  Evidence context{.hints = hints_, .company = entity_.company, .period = period_, .period_carried = true};
  if (!evidence.has_entity() && !entity_.stranger.empty()) {
    if (entity_.carried) {
      context.weaken(Firmness::weak, "it may be about {}", entity_.stranger);
    } else {
      context.stranger = entity_.stranger;
    }
  }
  if (!is_current) {
    context.scenario = scenario_;
    context.stance = stance_;
    // "If margin 30% slips" takes today's figure for granted; "if margin slips to 25%" does not state it.
    if (stance_ == Stance::threshold && is_beside_label) {
      context.stance = Stance::level;
      context.weaken(Firmness::weak, "it is part of a condition");
    }
  }
  if (in_quotes_) context.weaken(Firmness::faint, "it is in a quotation");
  evidence.complete_from(context);
}

}  // namespace rl
