#include "check/update.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "binding/binder.hpp"
#include "binding/derivation.hpp"
#include "binding/update_policy.hpp"
#include "check/fact_changes.hpp"
#include "check/left_behind.hpp"
#include "quantity/equality.hpp"
#include "rules/correction.hpp"
#include "rules/data_trust.hpp"

namespace rl {
namespace {

constexpr const char* item = "financial-consistency";
constexpr double coarsest_rounding = 0.05;
constexpr int deepest_working = 4;
constexpr std::size_t enough_to_agree = 5;  // metrics

class Updater {
 public:
  Updater(const Report& old, const Report& current, const FactChanges& changes)
      : old_(old),
        current_(current),
        changes_(changes),
        policy_(old.document, old.claims, old.facts, current.facts,
                [&changes](FactId fact, double value) { return changes.new_value(fact, value); }),
        signs_(sign_style_of(old)) {}

  std::optional<Finding> outdated(const Claim& claim, const Claim& now) const {
    if (is_corrected(claim) || claim.tick == Tick::accepted) return std::nullopt;
    if (claim.is_explicit) {
      const bool follows =
          claim.tick != Tick::wrong && (now.tick == Tick::wrong || now.expected != claim.expected);
      return follows && now.status != Status::excluded
                 ? finding_for(claim, now.expected,
                               now.fact ? display_name(current_.claims.fact_descriptions[*now.fact])
                                        : now.source.substr(0, now.source.find(" = ")),
                               now.source, policy_.objection_to_place(claim))
                 : std::nullopt;
    }
    if (claim.tick == Tick::derived && claim.derivation) return worked_out_again(claim);
    const auto ruling = policy_.rule_on(claim);
    if (!ruling) return std::nullopt;
    const Fact& fact = old_.facts.facts[ruling->fact];
    const Fact* successor = changes_.successor_of(ruling->fact);
    if (successor == nullptr)
      return claim.fact == ruling->fact ? std::optional(withdrawn(claim, fact)) : std::nullopt;
    if (!changes_.has_changed(ruling->fact)) return std::nullopt;
    auto finding = finding_for(claim, changes_.new_value(ruling->fact, ruling->old_value),
                               display_name(old_.claims.fact_descriptions[ruling->fact]),
                               source_of(*successor, current_.facts), ruling->objection);
    if (finding) finding->metric = fact.key;
    return finding;
  }

 private:
  struct NewValue {
    double value = 0;
    bool is_sure = true;
  };

  // What an operand becomes, whether or not the report shows enough digits to change.
  NewValue value_after(const ledger::Operand& operand, int depth) const {
    const double before = value_of(operand, old_.claims, old_.facts);
    if (operand.is_fact) return {changes_.new_value(operand.index, before)};
    const Claim& claim = old_.claims.claims[operand.index];
    if (is_corrected(claim)) return {before};
    if (claim.tick == Tick::derived && claim.derivation && depth < deepest_working)
      return value_after(claim, depth + 1);
    if (claim.is_explicit && claim.fact) return {changes_.new_value(*claim.fact, claim.expected)};
    const auto ruling = policy_.rule_on(claim);
    if (!ruling || !changes_.has_changed(ruling->fact)) return {before};
    return {changes_.new_value(ruling->fact, ruling->old_value), ruling->objection.empty()};
  }

  NewValue value_after(const Claim& derived, int depth) const {
    std::vector<double> values;
    bool is_sure = true;
    bool has_changed = false;
    for (const ledger::Operand& operand : derived.derivation->operands) {
      const NewValue after = value_after(operand, depth);
      values.push_back(after.value);
      is_sure = is_sure && after.is_sure;
      has_changed = has_changed || !are_equal(after.value, value_of(operand, old_.claims, old_.facts));
    }
    const std::optional<double> result = has_changed ? recompute(*derived.derivation, values) : std::nullopt;
    return {result.value_or(derived.quantity.value()), is_sure};
  }

  std::optional<Finding> worked_out_again(const Claim& claim) const {
    const NewValue after = value_after(claim, 0);
    const std::string name =
        claim.description.metric.empty() ? claim.source : display_name(claim.description);
    return finding_for(
        claim, after.value, name, claim.source,
        after.is_sure ? policy_.objection_to_place(claim) : "what it follows from may not have changed");
  }

  bool is_corrected(const Claim& claim) const { return old_.corrections.has(claim.place()); }

  std::optional<Finding> finding_for(Claim claim, double value, const std::string& name,
                                     const std::string& source, std::string objection) const {
    if (are_equal(claim.quantity.value(), value, {.step = claim.quantity.step()})) return std::nullopt;
    // The author's precision stands, unless it would say too little of the new value.
    const double as_shown = std::round(value / claim.quantity.step()) * claim.quantity.step();
    if (are_equal(as_shown, value, {.share = coarsest_rounding})) value = as_shown;
    claim.expected = value;
    std::optional<Correction> correction = correction_of(claim, old_, signs_);
    // Where a word carries the sign, the new digits alone would not say that it has turned.
    const bool turns_word = claim.sign_in_words && (value < 0) != claim.quantity.negative();
    const std::string expected = correction && !turns_word
                                     ? correction->edit.title
                                     : format_value(value, claim.quantity.kind, claim.quantity.currency);
    const std::string_view text = old_.document.text(claim.place());
    // Numbers are rewritten in one round, as their author left them.
    if (objection.empty() && !old_.corrections.places.empty() && correction && correction->objection.empty())
      objection = "it could not be changed safely";
    Finding finding{
        .severity = objection.empty() ? Severity::blocker : Severity::major,
        .message = objection.empty()
                       ? fmt::format("{} is the old value of {}, which is now {}", text, name, expected)
                       : fmt::format("{} may be the old value of {}, which is now {}", text, name, expected),
        .place = claim.place(),
        .detail = source,
        .expected = expected};
    if (objection.empty())
      objection = correction ? correction->objection : "the value cannot be written in its form";
    offer(finding, correction ? std::optional(std::move(correction->edit)) : std::nullopt, objection, old_);
    return flagged(std::move(finding), item);
  }

  Finding withdrawn(const Claim& claim, const Fact& fact) const {
    return flagged({.message = fmt::format("{} was {} in the old data, and the new data has no value for it",
                                           fact.key, old_.document.text(claim.place())),
                    .place = claim.place(),
                    .metric = fact.key},
                   item);
  }

  const Report& old_;
  const Report& current_;
  const FactChanges& changes_;
  UpdatePolicy policy_;
  SignStyle signs_;
};

std::vector<Finding> find_outdated(const Report& old, const Report& current, const FactChanges& changes) {
  const Updater updater(old, current, changes);
  std::vector<Finding> findings;
  for (const Claim& claim : old.claims.claims) {
    // The data's own words can change which digits are numbers.
    const Claim* now = claim_at(current.claims, claim.place());
    if (auto finding =
            updater.outdated(claim, now != nullptr && now->is_explicit == claim.is_explicit ? *now : claim))
      findings.push_back(std::move(*finding));
  }
  return findings;
}

// It is the old data that must be the report's own.
std::optional<Finding> refusal(const Report& old) {
  const rules::MetricTally tally = rules::tally_metrics(old);
  const std::string& doubt = old.claims.data_doubt;
  const bool is_doubted = !doubt.empty() && tally.bound - tally.wrong < enough_to_agree;
  if (old.force || !(is_doubted || tally.mostly_wrong())) return std::nullopt;
  return Finding{.rule = item,
                 .severity = Severity::blocker,
                 .message = "the report does not agree with the old data, so nothing is updated",
                 .detail = doubt.empty() ? "if it was written from that data, use --force" : doubt};
}

}  // namespace

void add_outdated(CheckedReport& checked, const Report& old, const Report& current) {
  const std::optional<Finding> refused = refusal(old);
  checked.has_foreign_data = refused.has_value();
  if (refused) {
    checked.findings = {*refused};
    return;
  }
  const FactChanges changes(old.facts, current.facts);
  std::vector<Finding> findings = find_outdated(old, current, changes);
  const auto start_of = [](const Finding& finding) {
    return finding.place ? std::pair(finding.place->block, finding.place->span.start)
                         : std::pair(no_index, no_index);
  };
  std::set<std::pair<BlockId, std::size_t>> outdated;
  for (const Finding& finding : findings) outdated.insert(start_of(finding));
  std::set<std::pair<BlockId, std::size_t>> reported = outdated;
  for (const Finding& finding : checked.findings) {
    if (finding.place && finding.rule != "unsupported-number") reported.insert(start_of(finding));
  }
  for (Finding& finding : find_left_behind(old, current, changes)) {
    if (!finding.place || reported.insert(start_of(finding)).second)
      findings.push_back(flagged(std::move(finding), item));
  }
  for (Finding& finding : findings) finding.rule = item;
  for (Finding& finding : checked.findings) {
    if (finding.fix && finding.fix->stage == FixStage::numbers) finding.suggestion = finding.fix;
    finding.fix.reset();
    if (!is_strict_rule(finding.rule) || !outdated.contains(start_of(finding)))
      findings.push_back(std::move(finding));
  }
  checked.findings = std::move(findings);
}

}  // namespace rl
