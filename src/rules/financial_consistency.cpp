#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "claims/binder.hpp"
#include "quantity/respell.hpp"
#include "rules/data_trust.hpp"
#include "rules/rule.hpp"
#include "rules/tag_placement.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

constexpr const char* item = "financial-consistency";

// A sign may be corrected where it is a mark of its own, never where words or their absence carry it.
bool would_contradict_sentence(const Claim& claim, const Block& block) {
  if ((claim.expected < 0) == claim.quantity.negative()) return false;
  if (claim.sign_in_words) return true;
  const bool stands_alone = block.kind == BlockKind::cell || block.tile != no_index;
  const bool has_right_size = std::abs(claim.quantity.value() + claim.expected) <= claim.quantity.step();
  return claim.quantity.sign == Sign::none && (!stands_alone || has_right_size);
}

// The number as it would read with the data's value.
std::string rewritten(const Claim& claim, std::string_view text, const Respelling& respelling) {
  const TextSpan span = claim.quantity.span;
  return std::string(span.of(text))
      .replace(respelling.span.start - span.start, respelling.span.size(), respelling.text);
}

// An amount is easiest to compare on the author's own scale.
std::string value_in_data(const Claim& claim, const Report& report) {
  const std::string_view text = report.document.blocks[claim.block].text;
  const bool is_comparable =
      claim.quantity.has_scale && !claim.wrong_currency && !claim.scale_unchecked && !claim.sign_in_words;
  if (const auto respelling = is_comparable ? respell(text, claim.quantity, claim.expected) : std::nullopt)
    return rewritten(claim, text, *respelling);
  return display_value(report.facts.facts[*claim.fact], report.claims.fact_descriptions[*claim.fact],
                       report.facts);
}

std::optional<Fix> correction_of(const Claim& claim, const Document& document) {
  const Block& block = document.blocks[claim.block];
  if (claim.wrong_currency || would_contradict_sentence(claim, block)) return std::nullopt;
  const auto respelling = respell(block.text, claim.quantity, claim.expected);
  if (!respelling) return std::nullopt;
  TextSpan span = claim.quantity.span;
  if (claim.quantity.sign == Sign::brackets && std::string_view(block.text).substr(span.end).starts_with(')'))
    ++span.end;
  Fix fix{.title = rewritten(claim, block.text, *respelling),
          .changes = {ReplaceText{{claim.block, respelling->span}, respelling->text}}};
  if (!trim(std::string_view(block.text).substr(span.end)).starts_with(corrected_mark)) {
    fix.changes.emplace_back(InsertText{{claim.block, span}, " " + std::string(corrected_mark)});
  }
  return fix;
}

Finding mismatch_of(const Claim& claim, const Report& report, bool may_rewrite) {
  const Fact& fact = report.facts.facts[*claim.fact];
  const Description& description = report.claims.fact_descriptions[*claim.fact];
  const bool is_certain = claim.confidence == Confidence::certain;
  const std::string_view written = report.document.text(claim.place());
  const bool minus_in_words = claim.sign_in_words && claim.quantity.negative();
  Finding finding{.severity = is_certain ? Severity::blocker : Severity::major,
                  .message = fmt::format("{} {} {}{} here but {} in the data", display_name(description),
                                         is_certain ? "is" : "seems to be", minus_in_words ? "minus " : "",
                                         written, value_in_data(claim, report)),
                  .place = claim.place(),
                  .metric = fact.key,
                  .detail = provenance_of(fact)};
  if (claim.wrong_currency) finding.message += ", which is another currency";
  if (claim.scale_unchecked) finding.message += " (scale not checked)";
  if (!is_certain && !claim.notes.empty()) finding.detail += "; not rewritten, since " + claim.notes.front();
  if (is_certain && may_rewrite) finding.fix = correction_of(claim, report.document);
  return flagged(std::move(finding), item);
}

std::optional<Finding> doubt_about_data(const Report& report) {
  const MetricTally tally = tally_metrics(report);
  const bool any_bound =
      std::ranges::any_of(report.claims.claims, [](const Claim& claim) { return claim.fact.has_value(); });
  if (!report.claims.data_doubt.empty()) {
    return Finding{.message = report.claims.data_doubt + ", so nothing is rewritten",
                   .detail = "check that this is the report's own data"};
  }
  if (!any_bound) {
    return Finding{.message = "no number in the report could be tied to the data",
                   .detail = "`reportlint claims` shows how each number was read"};
  }
  if (report.force || !tally.mostly_wrong()) return std::nullopt;
  return flagged({.message = fmt::format(
                      "{} of the {} metrics in the report differ from the data, so nothing is rewritten",
                      tally.wrong, tally.bound),
                  .detail = "if this is the report's own data, use --force"},
                 item);
}

}  // namespace

Outcome financial_consistency(const Report& report, const Value& /*options*/) {
  if (report.facts.companies.empty()) return skip("there is no data; give it with --data");
  Outcome outcome;
  if (auto doubt = doubt_about_data(report)) outcome.findings.push_back(std::move(*doubt));
  const bool may_rewrite = may_rewrite_from_data(report);
  std::size_t verified = 0;
  std::size_t wrong = 0;
  for (const Claim& claim : report.claims.claims) {
    if (claim.status == Status::verified) ++verified;
    if (claim.status != Status::mismatch) continue;
    ++wrong;
    Finding& finding = outcome.findings.emplace_back(mismatch_of(claim, report, may_rewrite));
    // Another report's data would cover this one in flags.
    if (!may_rewrite) finding.flag.reset();
  }

  outcome.summary = fmt::format("{} of {} compared values verified", verified, verified + wrong);
  return outcome;
}

}  // namespace rl::rules
