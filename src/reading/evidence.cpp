#include "reading/evidence.hpp"

#include <algorithm>

namespace rl {

bool is_dated(const Period& period) {
  return period.kind >= PeriodKind::year && period.kind <= PeriodKind::day;
}

namespace {

// "Year ended December 31" and "Six months ended June 30" are a year and a half year, not a day.
bool is_span_ending_on(const Period& span, const Period& end) {
  return has_month(end) && span.year == 0 && span.part == 0 &&
         (span.kind == PeriodKind::year || span.kind == PeriodKind::half);
}

}  // namespace

const Qualifier* Evidence::of_family(std::string_view family) const {
  const auto found = std::ranges::find(qualifiers, family, &Qualifier::family);
  return found == qualifiers.end() ? nullptr : *found;
}

void Evidence::drop_family(std::string_view family) {
  std::erase_if(qualifiers, [&](const Qualifier* qualifier) { return qualifier->family == family; });
}

void Evidence::qualify(const Qualifier* qualifier) {
  if (std::ranges::find(qualifiers, qualifier) != qualifiers.end()) return;
  // "Consensus estimate" is a consensus: the general word adds nothing to the particular one.
  const Qualifier* present = of_family(qualifier->family);
  if (present != nullptr && qualifier->key == "forward" && !present->usual) return;
  if (!qualifier->is_segment()) drop_family(qualifier->family);
  qualifiers.push_back(qualifier);
}

void Evidence::date(const Period& other) {
  const bool is_vaguer = other.year == 0 && other.part == 0;
  const bool is_specific = period.year != 0 || period.part != 0;
  const bool overrides =
      other.kind == PeriodKind::earlier ||
      (other.kind == PeriodKind::trailing && !period.estimate && period.kind != PeriodKind::year);
  if (has_period() && !distant.period) {
    if (is_span_ending_on(period, other)) {
      period.year = other.year;
      return;
    }
    if (other.kind == PeriodKind::current || (is_vaguer && is_specific && !overrides)) return;
    if (period.kind == PeriodKind::trailing && is_dated(other) && !other.estimate) return;
    if (has_month(other) && period.kind != PeriodKind::current && (is_specific || !is_dated(period))) return;
    if (is_vaguer && is_dated(other) && period.kind == PeriodKind::earlier) return;
    if (other.kind == PeriodKind::year && period.year == 0 && period.part != 0) {
      period.year = other.year;
      period.estimate = other.estimate;
      return;
    }
  }
  const Period wider = period;
  period = other;
  distant.period = false;
  if (period.year == 0 && period.part != 0 && !has_month(period) && wider.kind == PeriodKind::year)
    period.year = wider.year;
}

bool Evidence::absorb(const Token& token) {
  switch (token.role) {
    case Role::qualifier:
      qualify(token.term->qualifier);
      return true;
    case Role::period:
      date(token.period);
      return true;
    case Role::scenario:
      scenario = token.term->scenario;
      return true;
    case Role::negative:
      loss = true;
      return true;
    case Role::forecast:
      stance = Stance::forecast;
      return true;
    case Role::assumption:
      stance = Stance::operand;
      return true;
    case Role::share:
      stance = Stance::share;
      return true;
    case Role::change:
      stance = Stance::change;
      return true;
    case Role::threshold:
    case Role::condition:
      stance = Stance::threshold;
      return true;
    case Role::other:
      note(Cue::other_figure);
      return true;
    case Role::about:
      note(Cue::approximate);
      return true;
    case Role::subject:
      is_subject = true;
      return false;
    case Role::company:
      company = token.term->company;
      other_subject = {};
      return true;
    case Role::peer:
    case Role::rival:
      company = no_index;
      other_subject = token.text;
      return true;
    default:
      return false;
  }
}

void Evidence::complete_from(const Evidence& further) {
  if (senses.empty()) {
    senses = further.senses;
    label = further.label;
    is_modified = further.is_modified;
  }
  for (const Qualifier* qualifier : further.qualifiers) {
    if (qualifier->is_segment() || of_family(qualifier->family) == nullptr) qualify(qualifier);
  }
  hints.insert(hints.end(), further.hints.begin(), further.hints.end());
  if (!has_entity() && !(further.distant.entity && (is_subject || of_family("segment") != nullptr))) {
    is_subject = is_subject || further.is_subject;
    company = further.company;
    distant.entity = further.distant.entity;
    other_subject = further.other_subject;
  }
  headings.insert(headings.end(), further.headings.begin(), further.headings.end());
  if (scenario.empty() && !is_present()) {
    scenario = further.scenario;
    distant.scenario = further.distant.scenario;
  }
  const bool only_ends_it = has_month(period) && is_dated(further.period) && !has_month(further.period) &&
                            further.period.year == period.year && !further.distant.period;
  if (!has_period() || only_ends_it) {
    period = further.period;
    distant.period = further.distant.period;
  } else if (is_span_ending_on(further.period, period) && !further.distant.period) {
    period = {.kind = further.period.kind, .year = period.year};
  } else if (is_dated(period) && !(has_month(period) && further.distant.period) && period.year == 0 &&
             further.period.year != 0) {
    if (period.part != 0 || period.kind == further.period.kind) period.year = further.period.year;
    if (period.part == 0 && period.kind == further.period.kind) period.part = further.period.part;
  }
  loss = loss || further.loss;
  if (stance == Stance::level && !(further.distant.stance && is_present())) {
    stance = further.stance;
    distant.stance = further.distant.stance;
  }
  cues.add(is_present() ? further.cues.of_label() : further.cues);
}

}  // namespace rl
