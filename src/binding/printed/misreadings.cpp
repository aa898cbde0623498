#include "binding/printed/misreadings.hpp"

#include <algorithm>

#include "binding/clarity.hpp"
#include "binding/compare.hpp"
#include "binding/printed/figures.hpp"

namespace rl::printed {
namespace {

constexpr int fewest_telling_digits = 3;

bool names_other_metric(const Claim& claim, const Metric& metric) {
  const Evidence& evidence = claim.reading->evidence;
  return !evidence.senses.empty() && clarity_of(evidence.cues.of_label()) == Clarity::plain &&
         std::ranges::none_of(evidence.senses, [&](const Sense& sense) { return sense.metric == &metric; });
}

bool is_printed_figure(const Quantity& quantity, std::size_t company, const Facts& facts) {
  return significant_digits(quantity.shown) >= fewest_telling_digits &&
         std::ranges::any_of(facts.facts, [&](const Fact& fact) {
           return fact.layout != nullptr && fact.company == company && fact.value &&
                  shows_exactly(quantity, fact.in_base_units());
         });
}

}  // namespace

std::string_view why_misread(const Claim& claim, const Facts& facts, const Claims& claims) {
  if (claim.status != Status::mismatch || claim.confidence == Confidence::certain || claim.wrong_currency)
    return {};
  const Fact& fact = facts.facts[*claim.fact];
  const bool is_ratio = claim.quantity.kind == Kind::percent || claim.quantity.kind == Kind::multiple;
  if ((is_ratio && fact.kind == Kind::money) || names_other_metric(claim, *claims.fact_metrics[*claim.fact]))
    return "its label names another figure";
  if (claim.is_verbatim && is_printed_figure(claim.quantity, fact.company, facts))
    return "the analysis has it as another figure";
  return {};
}

bool is_plain_cell(const Claim& claim, const Setting& setting, const Facts& facts, const Claims& claims) {
  static const Words shifts = listed("shifts");
  if (claim.status != Status::mismatch || claim.wrong_currency || claim.quantity.span.start > 0 ||
      facts.companies.size() < 2)
    return false;
  const Fact& fact = facts.facts[*claim.fact];
  const Cues& cues = claim.reading->evidence.cues;
  return setting.headers.companies == std::set{fact.company} && fact.origin == Origin::validated &&
         clarity_of(cues.of_label()) == Clarity::plain && clarity_of(cues) >= Clarity::fair &&
         claim.description == claims.fact_descriptions[*claim.fact] &&
         std::ranges::none_of(shifts,
                              [&](const std::string& word) { return setting.headings.contains(word); });
}

}  // namespace rl::printed
