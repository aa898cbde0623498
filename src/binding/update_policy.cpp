#include "binding/update_policy.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "binding/echoes.hpp"
#include "ledger/prices.hpp"
#include "quantity/equality.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

// Of Candidate::affinity.
constexpr float some_words = 0.1F;
constexpr float clear_lead = 0.15F;

// The digits in which the number and the fact agree. The zeros of a round amount ("17,000", "$90.70") count
// for one.
int digits_in_common(const Quantity& quantity, double expected) {
  const int digits = std::min(significant_digits(quantity.shown), significant_digits(expected));
  const int zeros = digits_shown(quantity) - digits;
  const bool do_zeros_tell = zeros >= 2 || (zeros == 1 && quantity.decimals == 2);
  return digits + (quantity.kind == Kind::money && do_zeros_tell ? 1 : 0);
}

// The words beside it, rather than a heading's, make it another period's.
bool names_another_period(const Candidate& candidate) {
  return candidate.naming != Naming::none && candidate.fit.of(Aspect::period) == Weight::fatal;
}

// Whether its own words make it another figure of the metric: a rival's, a scenario's, a trigger.
bool names_another_figure(const Candidate& candidate) {
  const Fit& fit = candidate.fit;
  return candidate.naming != Naming::none &&
         (names_another_period(candidate) || fit.of(Aspect::subject) >= Weight::grave ||
          fit.of(Aspect::scenario) >= Weight::grave ||
          (fit.has(Clash::threshold) && fit.of(Aspect::stance) >= Weight::grave));
}

// One end of a range whose other end is not the data's: "an entry at $242-245".
bool is_half_a_range(const Claim& claim) {
  if (claim.quantity.range == RangeEnd::none) return false;
  return (claim.quantity.range == RangeEnd::low ? (&claim)[1] : (&claim)[-1]).status != Status::verified;
}

// It has the fact's every digit, rather than a rounding of it.
bool is_whole(const Claim& claim, const Echo& echo) {
  return are_equal(claim.quantity.value(), echo.candidate.comparison.expected);
}

// Whether the number may be the `other` fact no less than the `best`.
bool is_as_apt(const Claim& claim, const Echo& other, const Echo& best) {
  const bool is_closer = is_whole(claim, other) && !is_whole(claim, best);
  if (is_closer && (!best.is_plain || other.candidate.naming == Naming::firm)) return true;
  return other.candidate.overlap.weight_in_label >= best.candidate.overlap.weight_in_label &&
         other.candidate.affinity >= best.candidate.affinity - (best.is_plain ? 0 : clear_lead);
}

// Authors also set their own summaries as block quotations. Those open with a bold title, or list labelled
// values; a bold name before a colon is a speaker's.
bool is_callout(const Claim& claim, const Document& document) {
  const std::string_view text = document.blocks[claim.block].text;
  if (claim.label && claim.label->block == claim.block &&
      claim.label->span.end <= claim.quantity.span.start &&
      trim(TextSpan{claim.label->span.end, claim.quantity.span.start}.of(text)) == ":")
    return true;
  const std::size_t box = document.blocks[claim.block].box;
  const Block& first = document.blocks[box == no_index ? claim.block : document.boxes[box].first];
  return first.quoted && std::ranges::any_of(first.marks, [&](const Mark& mark) {
           return mark.kind == MarkKind::strong && mark.span.start == 0 &&
                  !mark.span.of(first.text).ends_with(':') &&
                  !std::string_view(first.text).substr(mark.span.end).starts_with(':') &&
                  std::ranges::count(mark.span.of(first.text), ' ') >= 2;
         });
}

// What was paid for a share, or its price in a period that the number's own words name, may well be the very
// quote of the day on which the report was first written.
bool is_past_price(const Claim& claim, const Echo& echo, const Document& document) {
  const Evidence& evidence = claim.reading->evidence;
  if (!echo.is_price || claim.is_explicit || evidence.is_present()) return false;
  const TextSpan before{claim.sentence.start, claim.quantity.span.start};
  const Fit& fit = echo.candidate.fit;
  const bool has_own_period =
      dates_itself(evidence) && !has_month(evidence.period) && fit.has(Clash::dated_for_undated);
  const bool is_earlier = fit.has(Clash::earlier) && !evidence.distant.period && !claim.reading->link.from &&
                          !claim.reading->link.versus && claim.reading->words->numbers.size() == 1;
  return has_own_period || is_earlier ||
         ledger::tells_of_dealing(before.of(document.blocks[claim.block].text));
}

enum class Match : std::uint8_t { chance, possible, sure };

Match sure_if(bool is_sure) { return is_sure ? Match::sure : Match::possible; }
Match possible_if(bool is_possible) { return is_possible ? Match::possible : Match::chance; }

bool has_clash(const Echo& echo) { return echo.candidate.fit.weight >= Weight::grave; }

// Another number, in the same form, evidently states the fact.
bool is_repeat(const Echo& echo) { return echo.support.repeats.states_it && echo.support.likeness.form; }

// It shows digits that the data does not have, so it was not copied from there.
bool is_finer(const Claim& claim, const Echo& echo) {
  return significant_digits(claim.quantity.shown) > significant_digits(echo.candidate.comparison.expected);
}

// The binder's tick is enough for three digits. A shorter number needs words of its own too, and no clash.
Match match_of_tied(const Claim& claim, const Echo& echo, int digits) {
  const Candidate& candidate = echo.candidate;
  if (has_clash(echo) && (is_finer(claim, echo) || (digits < 4 && is_half_a_range(claim))))
    return Match::possible;
  if (digits >= 3) return Match::sure;
  if (digits == 1 && candidate.naming == Naming::none && candidate.overlap.in_label < 0.5F)
    return Match::possible;
  const bool has_words = candidate.naming != Naming::none || candidate.overlap.in_sentence > 0 ||
                         (digits == 2 && (candidate.overlap.anywhere > 0 || is_repeat(echo)));
  return sure_if(has_words && !names_another_figure(candidate));
}

// With no tick, the fewer digits agree, the more the words must say.
Match match_of_untied(const Claim& claim, const Echo& echo, int digits) {
  const Candidate& candidate = echo.candidate;
  if (digits >= 5) return Match::sure;
  if (names_another_period(candidate) || echo.support.is_of_other_company) return possible_if(digits >= 3);
  if (digits == 4) return Match::sure;

  const bool shares_words = candidate.affinity >= some_words;
  const bool is_named = candidate.naming == Naming::firm && !has_clash(echo);
  const bool is_unopposed = (is_named || !echo.is_at_odds) && !is_half_a_range(claim);
  if (digits == 3)
    return sure_if(is_unopposed && (shares_words || (is_repeat(echo) && !names_another_figure(candidate))));
  if (digits == 2 && (is_repeat(echo) || shares_words)) {
    return sure_if(is_unopposed && is_repeat(echo) && shares_words && !has_clash(echo) &&
                   echo.support.line.same_fact == 0 && claim.quantity.kind != Kind::plain);
  }
  return possible_if(claim.tick == Tick::traced || (shares_words && !has_clash(echo)));
}

Match match_of(const Claim& claim, const Echo& echo) {
  const Comparison& comparison = echo.candidate.comparison;
  const bool is_tied = claim.fact == echo.candidate.fact;
  if (!comparison.is_exact || claim.quantity.shown == 0) return possible_if(is_tied);
  if (echo.is_plain) return Match::sure;
  const int digits =
      digits_in_common(claim.quantity, comparison.expected) - (comparison.scale_unchecked ? 1 : 0);
  if (is_tied) return match_of_tied(claim, echo, digits);
  if (is_finer(claim, echo)) return Match::chance;
  if (claim.fact) return possible_if(digits >= 3 || (digits == 2 && is_whole(claim, echo)));
  return match_of_untied(claim, echo, digits);
}

}  // namespace

UpdatePolicy::UpdatePolicy(const Document& document, const Claims& claims, const Facts& old,
                           const Facts& current, NewValue new_value)
    : document_(document),
      claims_(claims),
      facts_(old),
      new_value_(std::move(new_value)),
      is_same_day_(!old.companies.front().analysis_date.empty() &&
                   old.companies.front().analysis_date == current.companies.front().analysis_date),
      is_still_stated_(old.facts.size()) {
  for (std::size_t index = 0; index < claims.claims.size(); ++index) {
    for (const Echo& echo : claims.echoes->of_claim[index]) {
      if (!echo.support.is_in_older_entry && match_of(claims.claims[index], echo) != Match::chance)
        is_still_stated_[echo.candidate.fact] = true;
    }
  }
}

// A log's older entry keeps that day's quotes and opinions. A reported period's figure is the same on any
// day, and so is a standing figure that changes with no day passing: that is a correction.
bool UpdatePolicy::is_history(const Echo& echo) const {
  const Candidate& candidate = echo.candidate;
  const Fit& fit = candidate.fit;
  const bool is_dated_earlier =
      fit.has(Clash::old_quote)
          ? fit.of(Aspect::period) >= Weight::grave
          : (fit.has(Clash::earlier) || fit.has(Clash::long_past)) && fit.of(Aspect::period) == Weight::fatal;
  if (is_dated_earlier && (candidate.naming != Naming::none || (echo.is_quote && !fit.has(Clash::earlier))))
    return true;
  if (!echo.support.is_in_older_entry || echo.is_reported) return false;
  return echo.is_quote || !is_same_day_ || !is_still_stated_[candidate.fact];
}

std::string UpdatePolicy::objection_to_place(const Claim& claim) const {
  const bool is_quoted = claim.reading->evidence.cues.has(Cue::quoted) ||
                         (document_.blocks[claim.block].quoted && !is_callout(claim, document_));
  if (is_quoted && !claim.is_explicit) return "it is in a quotation";
  return claim.quantity.bound > Bound::about ? "it is only a bound" : "";
}

std::optional<UpdatePolicy::Ruling> UpdatePolicy::rule_on(const Claim& claim) const {
  const auto value_after = [&](const Echo& echo) {
    return new_value_(echo.candidate.fact, echo.candidate.comparison.expected);
  };
  const auto has_changed = [&](const Echo& echo) {
    return !are_equal(value_after(echo), echo.candidate.comparison.expected);
  };
  std::vector<const Echo*> echoes;
  for (const Echo& echo :
       claims_.echoes->of_claim[static_cast<std::size_t>(&claim - claims_.claims.data())]) {
    if (match_of(claim, echo) != Match::chance) echoes.push_back(&echo);
  }
  if (echoes.empty()) return std::nullopt;
  std::ranges::stable_partition(echoes, [&](const Echo* echo) { return claim.fact == echo->candidate.fact; });

  // Of the others that it may be as well, one that would leave it with another value.
  const Echo& best = *echoes.front();
  const auto rival = std::ranges::find_if(echoes, [&](const Echo* other) {
    return is_as_apt(claim, *other, best) && claim.confidence != Confidence::certain &&
           !are_equal(value_after(*other), value_after(best), {.step = claim.quantity.step()});
  });
  const bool has_rival = rival != echoes.end();
  const Echo& echo = has_rival && !has_changed(best) ? **rival : best;
  Ruling ruling{echo.candidate.fact, echo.candidate.comparison.expected, objection_to_place(claim)};
  if (is_history(echo) || is_past_price(claim, echo, document_)) ruling.objection = "it may be history";
  if (!ruling.objection.empty()) return ruling;
  if (has_rival) {
    ruling.objection =
        "it also has the value of " + facts_.facts[(&echo == &best ? *rival : &best)->candidate.fact].key;
  } else if (!echo.candidate.comparison.is_exact) {
    ruling.objection = "it was only near the old value";
  } else if (match_of(claim, echo) != Match::sure) {
    ruling.objection = "it may have that value by chance";
  }
  return ruling;
}

}  // namespace rl
