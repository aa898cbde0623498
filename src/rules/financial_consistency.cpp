#include <fmt/format.h>

#include <algorithm>

#include "binding/binder.hpp"
#include "rules/correction.hpp"
#include "rules/data_trust.hpp"
#include "rules/dependents.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

constexpr const char* item = "financial-consistency";

// An amount is easiest to compare on the author's own scale.
std::string value_in_data(const Claim& claim, const Report& report,
                          const std::optional<Correction>& correction) {
  const Fact& fact = report.facts.facts[*claim.fact];
  const bool is_fraction =
      claim.quantity.kind == Kind::percent && fact.kind == Kind::plain && fact.value != claim.expected;
  const bool is_comparable = (claim.quantity.has_scale || is_fraction) && !claim.wrong_currency &&
                             !claim.scale_unchecked && !claim.sign_in_words;
  if (is_comparable && correction) return correction->edit.title;
  return display_value(fact, report.claims.fact_descriptions[*claim.fact], report.facts);
}

Finding mismatch_of(const Claim& claim, const Report& report, const RewritePolicy& policy, SignStyle signs) {
  const Fact& fact = report.facts.facts[*claim.fact];
  std::optional<Correction> correction = correction_of(claim, report, signs);
  std::string objection = policy.objection_to(claim);
  const bool is_certain = claim.confidence == Confidence::certain || objection.empty();
  if (objection.empty())
    objection = correction ? correction->objection : "the value cannot be written in its form";

  const bool minus_in_words = claim.sign_in_words && claim.quantity.negative();
  Finding finding{
      .severity = is_certain ? Severity::blocker : Severity::major,
      .message = fmt::format("{} {} {}{} here but {} in the data",
                             display_name(report.claims.fact_descriptions[*claim.fact]),
                             is_certain ? "is" : "seems to be", minus_in_words ? "minus " : "",
                             report.document.text(claim.place()), value_in_data(claim, report, correction)),
      .place = claim.place(),
      .metric = fact.key,
      .detail = provenance_of(fact),
      .expected = correction ? correction->edit.title : value_in_data(claim, report, correction)};
  if (claim.wrong_currency) finding.message += ", which is another currency";
  if (claim.scale_unchecked) finding.message += " (scale not checked)";
  offer(finding, correction ? std::optional(std::move(correction->edit)) : std::nullopt, objection, report);
  return flagged(std::move(finding), item);
}

Finding formula_mismatch(const Claim& claim, const Report& report, const RewritePolicy& policy,
                         SignStyle signs) {
  std::optional<Correction> correction = correction_of(claim, report, signs);
  const std::string expected =
      correction ? correction->edit.title
                 : format_value(claim.expected, claim.quantity.kind, claim.quantity.currency);
  Finding finding{.severity = Severity::blocker,
                  .message = fmt::format("{} is tied to a formula that gives {}",
                                         report.document.text(claim.place()), expected),
                  .place = claim.place(),
                  .detail = claim.source,
                  .expected = expected};
  const std::string objection = policy.objection_to(claim);
  if (correction)
    offer(finding, std::move(correction->edit), objection.empty() ? correction->objection : objection,
          report);
  return flagged(std::move(finding), item);
}

std::string_view numeral_of(const Claim& claim, const Report& report) {
  return report.document.text({claim.block, claim.quantity.numeral});
}

// A flag names a corrected number by its digits, which another may share.
bool has_marked_twin(const Claim& claim, const Report& report) {
  const std::string digits = letters_and_digits(numeral_of(claim, report));
  return std::ranges::any_of(report.claims.claims, [&](const Claim& other) {
    return letters_and_digits(numeral_of(other, report)) == digits &&
           is_marked_corrected(report.document, other.place());
  });
}

// The words that compared the old value with something may be false of the new one.
std::optional<Finding> comparison_in_doubt(const Claim& claim, const Report& report) {
  if (claim.is_verbatim) return std::nullopt;  // the passage was written for this very value
  const std::string reminder = fmt::format("the number {} is a correction", numeral_of(claim, report));
  const bool is_corrected =
      is_marked_corrected(report.document, claim.place()) || report.corrections.has(claim.place());
  if (!is_corrected && !was_flagged(reminder, report)) return std::nullopt;
  const std::string_view word = dependent_words(claim, report);
  if (word.empty()) return std::nullopt;
  std::string message =
      fmt::format("{}, so check that \"{}\" and the rest of its sentence still hold", reminder, word);
  if (!is_corrected && (!was_flagged(message, report) || has_marked_twin(claim, report))) return std::nullopt;
  return flagged({.message = std::move(message), .place = claim.place()}, item);
}

std::optional<Finding> doubt_about_data(const Report& report) {
  const MetricTally tally = tally_metrics(report);
  if (!report.claims.data_doubt.empty()) {
    // Nothing is rewritten all the same, and each mismatch says why.
    if (tally.mostly_right() && report.profile.mode.empty()) return std::nullopt;
    return Finding{.message = report.claims.data_doubt + ", so nothing is rewritten",
                   .detail = "check that this is the report's own data"};
  }
  if (std::ranges::none_of(report.claims.claims,
                           [](const Claim& claim) { return claim.fact || claim.tick != Tick::open; })) {
    return Finding{.message = "no number in the report could be tied to the data",
                   .detail = "`reportlint claims` shows how each number was read"};
  }
  if (report.force || !tally.mostly_wrong()) return std::nullopt;
  return Finding{.message = fmt::format(
                     "{} of the {} metrics in the report differ from the data, so nothing is rewritten",
                     tally.wrong, tally.bound),
                 .detail = "if this is the report's own data, use --force"};
}

// What the data could not give is not checked. That is a finding only for validated data, which is meant to
// be whole.
void note_lost_data(const Facts& facts, Outcome& outcome) {
  const auto count = std::ranges::count(facts.notes, true, &DataNote::is_loss);
  if (count == 0) return;
  outcome.summary += fmt::format("; {} of the data not used, see `reportlint facts`",
                                 count == 1 ? "1 part" : fmt::format("{} parts", count));
  const auto first = std::ranges::find_if(facts.notes, [&](const DataNote& note) {
    return note.is_loss && facts.formats[note.file] == "validated data";
  });
  if (first == facts.notes.end()) return;
  outcome.findings.push_back(
      {.message = fmt::format("part of the data is not used: {}{}{}: {}", facts.files[first->file],
                              first->path.empty() ? "" : ": ", first->path, first->reason)});
}

}  // namespace

Outcome financial_consistency(const Report& report, const Value& /*options*/) {
  if (report.facts.companies.empty()) return skip_without_data();
  Outcome outcome;
  if (auto doubt = doubt_about_data(report)) outcome.findings.push_back(std::move(*doubt));

  const RewritePolicy policy = rewrite_policy_for(report);
  const SignStyle signs = sign_style_of(report);
  std::size_t verified = 0;
  std::size_t wrong = 0;
  for (const Claim& claim : report.claims.claims) {
    if (claim.status == Status::verified) {
      ++verified;
      if (auto doubt = comparison_in_doubt(claim, report)) outcome.findings.push_back(std::move(*doubt));
    } else if (claim.status == Status::mismatch) {
      ++wrong;
      outcome.findings.push_back(mismatch_of(claim, report, policy, signs));
    } else if (claim.is_explicit && claim.tick == Tick::wrong && !claim.fact) {
      ++wrong;
      outcome.findings.push_back(formula_mismatch(claim, report, policy, signs));
    }
  }
  outcome.summary = verified + wrong == 0
                        ? "no number was compared"
                        : fmt::format("{} of {} compared values verified", verified, verified + wrong);
  if (!report.claims.data_doubt.empty()) outcome.summary += "; " + report.claims.data_doubt;
  note_lost_data(report.facts, outcome);
  return outcome;
}

}  // namespace rl::rules
