#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "binding/derivation.hpp"
#include "ledger/prices.hpp"
#include "ledger/words.hpp"
#include "rules/rule.hpp"
#include "rules/scenarios/sets.hpp"
#include "rules/words.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

using Prices = std::vector<const Figure*>;

constexpr std::size_t nearby = 8;  // blocks

bool all_have(const ScenarioSet& set, const Figure* Case::* figure) {
  return std::ranges::all_of(set.cases, [&](const Case& each) { return each.*figure != nullptr; });
}

std::string_view case_name(const Figures& figures, const Case& each) {
  const std::string_view text = figures.document.text(each.name);
  const auto name = case_name_of(text);
  return name ? name->span.of(text) : bare(first_bytes(text, 40));
}

// In percent, though the set may give fractions.
Interval probability_of(const Case& each, const ScenarioSet& set) {
  const bool are_fractions = std::ranges::all_of(set.cases, [](const Case& other) {
    return other.probability->is(Kind::plain) && other.probability->quantity.shown <= 1;
  });
  const Quantity& quantity = each.probability->quantity;
  if (!are_fractions)
    return Interval::around(quantity.shown, quantity.step() / 2 + (quantity.bound == Bound::about ? 1 : 0));
  return Interval::around(quantity.shown * 100, std::min(quantity.step() * 50, 0.5));
}

Interval total_probability(const ScenarioSet& set) {
  Interval sum;
  for (const Case& each : set.cases) sum = sum + probability_of(each, set);
  return sum;
}

// Unlabelled, they may be growth rates or returns, which fall from the best case to the worst.
bool are_probabilities(const ScenarioSet& set) {
  if (!all_have(set, &Case::probability)) return false;
  if (set.names_probabilities) return true;
  if (std::abs(total_probability(set).value - 100) > 20) return false;
  const auto base = std::ranges::find(set.cases, 0, &Case::rank);
  if (base == set.cases.end()) return !has_both_sides(set.cases);
  return std::ranges::all_of(set.cases, [&](const Case& each) {
    return each.probability->quantity.shown <= base->probability->quantity.shown;
  });
}

// A case whose name is not a known one may hold the rest.
bool has_remainder(const Figures& figures, const ScenarioSet& set, double remainder) {
  if (figures.document.blocks[set.first].kind == BlockKind::cell) return false;
  constexpr std::ptrdiff_t reach = 8;  // figures
  const FigureSpan near = figures.in(set.first - std::min<BlockId>(set.first, 3), set.end + 3);
  const std::ptrdiff_t first =
      std::max<std::ptrdiff_t>(set.cases.front().probability - near.data() - reach, 0);
  const std::ptrdiff_t end = std::min(set.cases.back().probability - near.data() + reach, std::ssize(near));
  return std::any_of(near.begin() + first, near.begin() + std::max(first, end), [&](const Figure& figure) {
    const bool is_counted = std::ranges::find(set.cases, &figure, &Case::probability) != set.cases.end();
    return !is_counted && may_be_probability(figure) && std::abs(figure.quantity.shown - remainder) < 0.5;
  });
}

void check_probabilities(const Figures& figures, const ScenarioSet& set, Findings& findings) {
  const Interval sum = total_probability(set);
  if (sum.overlaps(Interval::exactly(100)) || has_remainder(figures, set, 100 - sum.value)) return;
  std::vector<std::string> texts;
  std::vector<RelatedPlace> places;
  for (const Case& each : set.cases) {
    texts.emplace_back(each.probability->text());
    if (&each != &set.cases.front())
      places.push_back(related(*each.probability, std::string(case_name(figures, each))));
  }
  Finding finding = finding_at(*set.cases.front().probability,
                               fmt::format("the scenario probabilities {} make {}, not 100%",
                                           join(texts, " + "), format_value(sum.value, Kind::percent)),
                               std::move(places));
  finding.severity = Severity::blocker;
  findings.push_back(std::move(finding));
}

void check_order(const Figures& figures, const ScenarioSet& set, Findings& findings) {
  for (const Case& better : set.cases) {
    for (const Case& worse : set.cases) {
      if (!better.rank || !worse.rank || *better.rank <= *worse.rank || better.target == nullptr ||
          worse.target == nullptr)
        continue;
      if (!are_alike(*better.target, *worse.target) ||
          (better.target->interval() - worse.target->interval()).high >= 0)
        continue;
      findings.push_back(finding_at(
          *better.target,
          fmt::format("the {} target of {} is below the {} target of {}", case_name(figures, better),
                      better.target->text(), case_name(figures, worse), worse.target->text()),
          {related(*worse.target, "the worse case's target")}));
      return;
    }
  }
}

// As when the returns were worked out from a price that has since been changed.
bool is_nearly_return(const Figure& rate, const Figure& price, const Figure& target) {
  constexpr double drift = 0.015;  // less than most dividends
  const double implied = target.quantity.value() / (1 + rate.quantity.value() / 100);
  return rate.is_signed() && std::abs(implied / price.quantity.value() - 1) < drift;
}

// The price is the one that bears out most returns. If it bears out none they are of another sort: yearly, or
// with dividends.
void check_returns(const Report& report, const ScenarioSet& set, const Prices& prices, Findings& findings) {
  const Figure* best = nullptr;
  std::ptrdiff_t most = 0;
  const auto is_judged = [](const Case& each) { return each.gain != nullptr && each.target != nullptr; };
  for (const Figure* price : prices) {
    const auto holds = std::ranges::count_if(set.cases, [&](const Case& each) {
      return is_judged(each) && is_price_for(*price, *each.target) &&
             (states_return(*each.gain, *price, *each.target) ||
              is_nearly_return(*each.gain, *price, *each.target));
    });
    if (holds > most) std::tie(best, most) = std::pair(price, holds);
  }
  const auto judged = std::ranges::count_if(set.cases, is_judged);
  if (best == nullptr || 3 * most < judged) return;
  for (const Case& each : set.cases) {
    if (is_judged(each) && !states_return(*each.gain, *best, *each.target))
      findings.push_back(finding_of(return_of(*each.gain, *best, *each.target), report));
  }
}

void check_missing_targets(const Figures& figures, const ScenarioSet& set, Findings& findings) {
  if (std::ranges::none_of(set.cases, [](const Case& each) { return each.target != nullptr; })) return;
  for (const Case& each : set.cases) {
    if (!each.lacks_target || each.probability->quantity.shown == 0) continue;
    findings.push_back(finding_at(*each.probability,
                                  fmt::format("{} has a probability of {} but no target",
                                              case_name(figures, each), each.probability->text()),
                                  {{each.name, "the case"}}));
  }
}

// The probabilities make 100% whatever their rounding, so that moves the mean only by each target's distance.
Interval weighted_target(const ScenarioSet& set) {
  const double total = total_probability(set).value;
  Interval mean;
  for (const Case& each : set.cases)
    mean = mean + each.target->interval() * (probability_of(each, set).value / total);
  double slack = std::abs(mean.value * (total / 100 - 1));
  for (const Case& each : set.cases)
    slack += probability_of(each, set).error() / 100 * std::abs(each.target->quantity.value() - mean.value);
  return mean + Interval::around(0, slack);
}

Finding wrong_weighted_target(const Figure& stated, const ScenarioSet& set) {
  std::vector<std::string> terms;
  std::vector<RelatedPlace> places;
  for (const Case& each : set.cases) {
    terms.push_back(fmt::format("{} × {}", each.probability->text(), each.target->text()));
    places.push_back(related(*each.probability, "a probability"));
    places.push_back(related(*each.target, "its target"));
  }
  return finding_at(stated,
                    fmt::format("{} is {}, not the weighted target of {}", join(terms, " + "),
                                written_like(stated, weighted_target(set).value), stated.text()),
                    std::move(places));
}

std::string_view label_of(const Figures& figures, const Figure& figure) {
  const Document& document = figures.document;
  const Block& block = document.blocks[figure.block()];
  if (!bare(figure.lead_text()).empty()) return last_bytes(figure.lead_text(), 64);
  BlockId label = block.tile == no_index ? no_index : document.tiles[block.tile].label;
  if (block.kind == BlockKind::cell && document.tables[block.table].columns <= 3)
    label = document.tables[block.table].at(block.row, 0);
  const bool is_first = label != no_index && figure.lead.start == 0;
  return is_first ? first_bytes(document.blocks[label].text, 64) : std::string_view();
}

// A figure called "probability-weighted" anywhere, or "weighted" just after the set, is the mean of a set.
// Its "EV" is an expected value.
void check_weighted_targets(const Figures& figures, const std::vector<const ScenarioSet*>& sets,
                            Findings& findings) {
  static const Phrases weighted = listed("weighted");
  static const Phrases by_probability = listed("probability_weighted");
  static const Phrases adjustments = ledger::listed("adjustments");
  const auto gives = [](const ScenarioSet* set, const Figure& figure) {
    return weighted_target(*set).overlaps(result_interval(figure.quantity));
  };
  for (const ScenarioSet* set : sets) {
    if (set->weighted != nullptr && !gives(set, *set->weighted))
      findings.push_back(wrong_weighted_target(*set->weighted, *set));
  }
  for (const Figure& figure : sets.empty() ? FigureSpan() : figures.all()) {
    if (!figure.is(Kind::money) || !is_per_share(figure) ||
        (!figure.metric().empty() && !is_target(figure) && figure.metric() != "price" &&
         figure.metric() != "enterprise_value"))
      continue;
    const std::string_view label = label_of(figures, figure);
    if (!weighted.found_in(label) || adjustments.found_in(label) ||
        contains(first_bytes(figure.tail_text(), 6), "×"))
      continue;
    const auto next = std::ranges::upper_bound(sets, figure.block(), {}, &ScenarioSet::first);
    const ScenarioSet& set = next == sets.begin() ? **next : **(next - 1);
    const bool is_near = figure.block() >= set.first && figure.block() < set.end + nearby;
    if (!(by_probability.found_in(label) ? is_near || sets.size() <= 2
                                         : is_near && figure.metric() != "fair_value"))
      continue;
    const bool is_a_case = std::ranges::any_of(set.cases, [&](const Case& each) {
      return each.target->quantity.value() == figure.quantity.value();
    });
    if ((is_a_case && !is_target(figure)) || set.has_other_targets) continue;
    if (!is_price_for(*set.cases.front().target, figure) || gives(&set, figure) ||
        (next != sets.end() && gives(*next, figure)))
      continue;
    findings.push_back(wrong_weighted_target(figure, set));
  }
}

// The data has shown which of its numbers is the wrong one, and that has its own finding.
bool rests_on_mismatch(const Finding& finding, const Claims& claims) {
  return std::ranges::any_of(finding.related, [&](const RelatedPlace& operand) {
    const auto first = std::ranges::lower_bound(claims.claims, operand.place.block, {}, &Claim::block);
    const auto last = std::ranges::upper_bound(claims.claims, operand.place.block, {}, &Claim::block);
    return std::any_of(first, last, [&](const Claim& claim) {
      return claim.place() == operand.place && claim.status == Status::mismatch &&
             (claim.confidence == Confidence::certain || finding.severity != Severity::blocker);
    });
  });
}

}  // namespace

Outcome scenarios(const Report& report, const Value& /*options*/) {
  const Figures figures = figures_of(report.claims, report.document);
  const std::vector<ScenarioSet> sets = find_scenario_sets(figures);
  const Prices prices = stated_prices(figures);
  std::vector<const ScenarioSet*> complete;
  Findings findings;
  bool is_any_judged = false;
  for (const ScenarioSet& set : sets) {
    const bool has_probabilities = are_probabilities(set);
    const bool has_targets = set.names_targets || has_probabilities || all_have(set, &Case::gain);
    is_any_judged |= has_targets;
    if (has_targets) check_order(figures, set, findings);
    check_returns(report, set, prices, findings);
    if (!has_probabilities) continue;
    check_probabilities(figures, set, findings);
    check_missing_targets(figures, set, findings);
    if (all_have(set, &Case::target) && total_probability(set).overlaps(Interval::exactly(100)))
      complete.push_back(&set);
  }
  if (!is_any_judged && findings.empty()) return skip("the report has no set of three to five scenarios");
  check_weighted_targets(figures, complete, findings);
  std::erase_if(findings, [&](const Finding& finding) { return rests_on_mismatch(finding, report.claims); });
  return outcome_of(std::move(findings), "scenarios");
}

}  // namespace rl::rules
