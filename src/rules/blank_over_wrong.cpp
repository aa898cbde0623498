#include <fmt/core.h>

#include <algorithm>

#include "binding/binder.hpp"
#include "rules/correction.hpp"
#include "rules/dependents.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

// The tag that follows the number and vouches for it alone, with the space before it.
std::optional<Place> own_tag_of(const Claim& claim, const Report& report) {
  const auto& tags = report.tagging.tags;
  const auto tag = std::ranges::partition_point(tags, [&](const SourceTag& other) {
    return std::pair(other.place.block, other.place.span.start) <
           std::pair(claim.block, claim.quantity.span.end);
  });
  if (tag == tags.end() || tag->place.block != claim.block || tag->claims.size() != 1) return std::nullopt;
  const Place gap{claim.block, {claim.quantity.span.end, tag->place.span.start}};
  if (!trim(report.document.text(gap)).empty()) return std::nullopt;
  return Place{claim.block, {gap.span.start, tag->place.span.end}};
}

Fix blanking_of(const Claim& claim, const Report& report) {
  const std::string mark(takes_korean_marks(report) ? korean_excluded_mark : excluded_mark);
  Fix fix{.title = mark, .changes = {ReplaceText{claim.place(), mark}}, .stage = FixStage::numbers};
  if (const auto tag = own_tag_of(claim, report)) fix.changes.emplace_back(ReplaceText{*tag, ""});
  return fix;
}

// "A premium to peers" rests on the value that is no longer shown.
void question_blanked_sentences(const Document& document, Outcome& outcome) {
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    for (const std::string_view mark : {excluded_mark, korean_excluded_mark}) {
      const std::size_t at = document.blocks[id].text.find(mark);
      if (at == std::string::npos) continue;
      const Place place{id, {at, at + mark.size()}};
      const std::string_view word = dependent_words(place, document);
      if (word.empty()) continue;
      outcome.findings.push_back(
          flagged({.message = fmt::format("{}, so check that \"{}\" and the rest of its sentence still hold",
                                          "a value here is blanked", word),
                   .place = place},
                  "data-integrity"));
    }
  }
}

}  // namespace

Outcome blank_over_wrong(const Report& report, const Value& /*options*/) {
  if (report.facts.companies.empty()) return skip_without_data();
  const RewritePolicy policy = rewrite_policy_for(report);
  Outcome outcome;
  for (const Claim& claim : report.claims.claims) {
    if (claim.status != Status::excluded) continue;
    const Fact& fact = report.facts.facts[*claim.fact];
    const std::string objection = policy.objection_to(claim);
    const bool is_certain = claim.confidence == Confidence::certain || objection.empty();
    Finding finding{
        .severity = Severity::blocker,
        .message = fmt::format("{} {} {} here, but the data excludes it as Grade D",
                               display_name(report.claims.fact_descriptions[*claim.fact]),
                               is_certain ? "is" : "seems to be", report.document.text(claim.place())),
        .place = claim.place(),
        .metric = fact.key,
        .detail = provenance_of(fact)};
    offer(finding, blanking_of(claim, report), objection, report);
    outcome.findings.push_back(flagged(std::move(finding), "data-integrity"));
  }
  question_blanked_sentences(report.document, outcome);
  const auto excluded = std::ranges::count_if(report.facts.facts, &Fact::excluded);
  outcome.summary = fmt::format("{} excluded metric{}", excluded, excluded == 1 ? "" : "s");
  return outcome;
}

}  // namespace rl::rules
