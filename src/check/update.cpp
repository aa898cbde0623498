#include "check/update.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "binding/binder.hpp"
#include "binding/derivation.hpp"
#include "quantity/equality.hpp"
#include "rules/correction.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr const char* item = "financial-consistency";
constexpr double coarsest_rounding = 0.05;
constexpr int deepest_working = 4;
// Log odds, in thousandths.
constexpr int sure_from = 250;
constexpr int doubtful_from = -4000;
constexpr int clear_lead = 1000;  // over another fact with the same value

// By what it is, since a workbook's rows move; and by where it is, if it has been renamed.
std::vector<const Fact*> successors_of(const Facts& old, const Facts& current) {
  const auto identity = [](const Fact& fact, const Facts& facts) {
    return std::tuple(facts.companies.size() > 1 ? facts.companies[fact.company].ticker : "", fact.key,
                      fact.period, fact.origin);
  };
  std::multimap<decltype(identity(Fact(), old)), const Fact*> by_identity;
  for (const Fact& fact : current.facts) by_identity.emplace(identity(fact, current), &fact);
  std::vector<const Fact*> successors;
  for (const Fact& fact : old.facts) {
    auto [first, last] = by_identity.equal_range(identity(fact, old));
    const auto same_place =
        std::find_if(first, last, [&](const auto& entry) { return entry.second->path == fact.path; });
    if (same_place != last) {
      successors.push_back(same_place->second);
    } else {
      successors.push_back(first != last && std::next(first) == last ? first->second : nullptr);
    }
  }
  return successors;
}

class Updater {
 public:
  Updater(const Report& old, const Report& current)
      : old_(old),
        current_(current),
        successors_(successors_of(old.facts, current.facts)),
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
                               now.source, {})
                 : std::nullopt;
    }
    if (claim.tick == Tick::derived && claim.derivation) return worked_out_again(claim);
    for (const Echo& echo : claim.echoes) {
      if (echo.score < std::max(doubtful_from, claim.echoes.front().score - 3 * clear_lead) &&
          claim.fact != echo.fact)
        continue;
      const Fact& fact = old_.facts.facts[echo.fact];
      const Fact* successor = successors_[echo.fact];
      if (successor == nullptr || !successor->value || successor->excluded) {
        if (claim.fact == echo.fact) return withdrawn(claim, fact);
      } else if (const double value = value_now(echo); !are_equal(value, echo.expected)) {
        auto finding = finding_for(claim, value, display_name(old_.claims.fact_descriptions[echo.fact]),
                                   source_of(*successor, current_.facts), objection_to(claim, echo));
        if (finding) finding->metric = fact.key;
        return finding;
      }
    }
    return std::nullopt;
  }

 private:
  struct NewValue {
    double value = 0;
    bool is_sure = true;
  };

  // What an operand becomes, whether or not the report shows enough digits to change.
  NewValue value_after(const ledger::Operand& operand, int depth) const {
    const double before = value_of(operand, old_.claims, old_.facts);
    if (operand.is_fact) return {value_now({.fact = operand.index, .expected = before})};
    const Claim& claim = old_.claims.claims[operand.index];
    if (is_corrected(claim)) return {before};
    if (claim.tick == Tick::derived && claim.derivation && depth < deepest_working)
      return value_after(claim, depth + 1);
    if (claim.is_explicit && claim.fact)
      return {value_now({.fact = *claim.fact, .expected = claim.expected})};
    if (claim.echoes.empty()) return {before};
    const Echo& echo = claim.echoes.front();
    const double after = value_now(echo);
    return are_equal(after, echo.expected) ? NewValue{before}
                                           : NewValue{after, objection_to(claim, echo).empty()};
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
    return finding_for(claim, after.value, name, claim.source,
                       after.is_sure ? "" : "what it follows from may not have changed");
  }

  bool is_corrected(const Claim& claim) const {
    return std::ranges::any_of(old_.corrections.places, [&](Place place) {
      return place.block == claim.block && place.span.overlaps(claim.quantity.span);
    });
  }

  // On the number's scale, and with the sign that it shows.
  double value_now(const Echo& echo) const {
    const Fact& fact = old_.facts.facts[echo.fact];
    const Fact* successor = successors_[echo.fact];
    if (successor == nullptr || !successor->value) return echo.expected;
    const bool have_scales = fact.scale && successor->scale;
    const double before = *fact.value * (have_scales ? *fact.scale : 1);
    const double after = *successor->value * (have_scales ? *successor->scale : 1);
    return before == 0 ? after : echo.expected * after / before;
  }

  std::string objection_to(const Claim& claim, const Echo& echo) const {
    const Block& block = old_.document.blocks[claim.block];
    if (echo.is_past) return "it may be history";
    if (block.quoted || claim.reading->evidence.cues.has(Cue::quoted)) return "it is in a quotation";
    if (claim.quantity.bound > Bound::about) return "it is only a bound";
    const bool is_certain = claim.fact == echo.fact && claim.confidence == Confidence::certain;
    if (!is_certain && echo.score < sure_from) return "it may have that value by chance";
    for (const Echo& other : claim.echoes) {
      const bool is_alike = are_equal(value_now(other), value_now(echo), {.step = claim.quantity.step()});
      if (!is_certain && !is_alike && other.score > echo.score - clear_lead)
        return "it also has the value of " + old_.facts.facts[other.fact].key;
    }
    return {};
  }

  std::optional<Finding> finding_for(Claim claim, double value, const std::string& name,
                                     const std::string& source, std::string objection) const {
    if (are_equal(claim.quantity.value(), value, {.step = claim.quantity.step()})) return std::nullopt;
    // The author's precision stands, unless it would say too little of the new value.
    const double as_shown = std::round(value / claim.quantity.step()) * claim.quantity.step();
    if (are_equal(as_shown, value, {.share = coarsest_rounding})) value = as_shown;
    claim.expected = value;
    std::optional<Correction> correction = correction_of(claim, old_, signs_);
    const std::string expected = correction
                                     ? correction->edit.title
                                     : format_value(value, claim.quantity.kind, claim.quantity.currency);
    const std::string_view text = old_.document.text(claim.place());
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
  std::vector<const Fact*> successors_;
  SignStyle signs_;
};

// A new price under the old date would be a new falsehood.
void find_old_dates(const Report& old, const Report& current, std::vector<Finding>& findings) {
  const std::string& before = old.facts.companies.front().analysis_date;
  const std::string& after = current.facts.companies.front().analysis_date;
  if (before.empty() || after.empty() || before == after) return;
  for (BlockId block = 0; block < old.document.blocks.size(); ++block) {
    for (const DateMention& mention : find_dates(old.document.blocks[block].text)) {
      if (to_iso(mention.date) != before) continue;
      const Place place{block, mention.span};
      findings.push_back(
          flagged({.message = fmt::format("{} is the date of the old data; the new data is of {}",
                                          old.document.text(place), after),
                   .place = place,
                   .expected = after,
                   .suggestion = Fix{after, {ReplaceText{place, after}}, FixStage::numbers}},
                  item));
    }
  }
}

}  // namespace

std::vector<Finding> find_outdated(const Report& old, const Report& current) {
  const Updater updater(old, current);
  const std::vector<Claim>& now = current.claims.claims;
  std::vector<Finding> findings;
  for (const Claim& claim : old.claims.claims) {
    // The data's own words can change which digits are numbers.
    const auto start_of = [](const Claim& one) { return std::pair(one.block, one.quantity.span.start); };
    const auto same = std::ranges::lower_bound(now, start_of(claim), {}, start_of);
    const bool is_there =
        same != now.end() && start_of(*same) == start_of(claim) && same->is_explicit == claim.is_explicit;
    if (auto finding = updater.outdated(claim, is_there ? *same : claim))
      findings.push_back(std::move(*finding));
  }
  find_old_dates(old, current, findings);
  return findings;
}

}  // namespace rl
