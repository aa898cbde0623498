#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <map>
#include <tuple>

#include "binding/binder.hpp"
#include "binding/derivation.hpp"
#include "language/lexicon.hpp"
#include "language/phrases.hpp"
#include "ledger/prices.hpp"
#include "ledger/wording.hpp"
#include "ledger/words.hpp"
#include "rules/figure_findings.hpp"
#include "rules/rule.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

// What a figure is of: its metric, its qualifiers or own name, its company and its scenario.
using Subject = std::tuple<std::string_view, std::string, std::string_view, std::string_view>;
using PeriodKey = std::tuple<PeriodKind, int, int, int, bool>;
using Group = std::vector<const Figure*>;
using GroupsByPeriod = std::map<PeriodKey, Group>;

constexpr double undated_tolerance = 0.01;
constexpr double dated_tolerance = 0.003;
constexpr double furthest_total = 1.55;
constexpr std::size_t most_values = 3;
constexpr std::ptrdiff_t fewest_entries = 5;

// "+9% upside" under a tile's value is that value's upside.
bool is_rate_of_its_tile(const Document& document, const Figure& figure) {
  const std::size_t tile = document.blocks[figure.block()].tile;
  return tile != no_index && document.tiles[tile].value != figure.block() && figure.is(Kind::percent);
}

bool is_dated(const Figure& figure) { return figure.description().period.year != 0; }

// A sound report gives one for each price, method or basis that it tries.
bool has_several_values(std::string_view metric) {
  constexpr auto metrics =
      std::to_array<std::string_view>({"upside", "margin_of_safety", "enterprise_value", "equity_value",
                                       "terminal_value", "cost_of_debt", "stochastic"});
  return std::ranges::find(metrics, metric) != metrics.end();
}

const Metric* metric_of(const Figure& figure) { return BuiltInVocabulary::lexicon().metric(figure.metric()); }

// Prose quotes the prices of many days. Only a field, or words such as "the shares trade at", give today's.
bool is_stated_price(const Figures& figures, const Figure& figure) {
  constexpr std::size_t longest_field = 60;  // bytes
  const Link& link = figure.reading->link;
  if (!is_todays_price(figure)) return false;
  const Evidence& evidence = figure.reading->evidence;
  static const Phrases follows = ledger::listed("price_follows");
  if (follows.opens(bare(figure.tail_text()))) return true;
  if (link.to || link.from || link.versus) return false;
  const bool is_field = figures.document.blocks[figure.block()].text.size() <= longest_field;
  if (is_field)
    return figure.naming == ledger::Naming::certain ||
           (evidence.label && evidence.label->block != figure.block() && !evidence.senses.empty() &&
            !evidence.senses.front().loose);
  return figure.naming == ledger::Naming::certain && evidence.period.kind == PeriodKind::current;
}

// A rate that a table of scenarios assumes. Its own header names it, whether or not we know the name.
bool is_assumption(const Figures& figures, const Figure& figure) {
  return figures.document.blocks[figure.block()].kind == BlockKind::cell &&
         !figure.description().scenario.empty() && figure.is(Kind::percent) &&
         figure.reading->evidence.label && figure.metric() != "upside" && figure.metric() != "probability" &&
         !figure.has_qualifier("growth") && figure.text() == figure.block_text;
}

bool is_firm(const Figures& figures, const Figure& figure) {
  const Description& description = figure.description();
  if (!figure.is_point() || !figure.data_point || description.metric.empty()) return false;
  if (is_assumption(figures, figure)) return true;
  if (description.metric == "price")
    return is_stated_price(figures, figure) && !is_cited(figures.document, figure, figure);
  // Each target has its own upside, and each valuation its own enterprise value.
  if (figure.naming != ledger::Naming::certain || has_several_values(description.metric)) return false;
  if (description.stance != Stance::level && description.stance != Stance::scenario) return false;
  // What it "fell from" is no longer its value.
  if (is_rate_of_its_tile(figures.document, figure) || (figure.reading->link.from && !is_dated(figure)))
    return false;
  const PeriodKind period = description.period.kind;
  // The date on which a period ends does not say how long it was, and two periods' rates are alike.
  const Metric* metric = metric_of(figure);
  if (period == PeriodKind::day && (metric == nullptr || (!metric->market && !metric->is_amount())))
    return false;
  return !figure.has_qualifier("other") && period != PeriodKind::earlier && period != PeriodKind::later &&
         !is_cited(figures.document, figure, figure);
}

Subject subject_of(const Figures& figures, const Figure& figure) {
  const Description& description = figure.description();
  return {description.metric,
          is_assumption(figures, figure)
              ? name_key(figures.document.blocks[figure.reading->evidence.label->block].text)
              : join(description.qualifiers, ","),
          description.entity, description.scenario};
}

PeriodKey period_of(const Figures& figures, const Figure& figure) {
  const Period& period = figure.description().period;
  if (period.kind == PeriodKind::current || (period.year == 0 && is_assumption(figures, figure))) return {};
  return {period.kind, period.year, period.part, period.day, period.estimate};
}

bool agree(const Figure& a, const Figure& b) {
  const Quantity& x = a.reading->quantity;
  const Quantity& y = b.reading->quantity;
  if (x.value() == y.value()) return true;
  const Metric* metric = metric_of(a);
  const bool has_either_sign =
      (metric != nullptr && metric->outflow) || x.sign == Sign::brackets || y.sign == Sign::brackets;
  // The figure for a named period does not drift as one "of today" does.
  const double tolerance = is_dated(a) && is_dated(b) ? dated_tolerance : undated_tolerance;
  const auto range = [&](const Quantity& quantity) {
    const Interval shown =
        result_interval(quantity) + Interval::around(0, std::abs(quantity.value()) * tolerance / 2);
    return has_either_sign ? magnitude(shown) : shown;
  };
  if (range(x).overlaps(range(y))) return true;
  // A scale or a percent sign may be left to a header that was not read.
  if ((x.has_scale == y.has_scale && x.kind == y.kind) || x.shown == 0 || y.shown == 0) return false;
  return range(x).overlaps(range(y) * ledger::nearest_power_of_ten(x.value() / y.value()));
}

bool are_far_apart(const Figure& a, const Figure& b) {
  return !agree(a, b) &&
         std::abs(a.quantity.value() - b.quantity.value()) > 0.1 * std::abs(a.quantity.value());
}

// Whoever writes two values side by side tells them apart, by something that was not read.
bool stand_together(const Document& document, const Figure& a, const Figure& b) {
  const Block& x = document.blocks[a.block()];
  const Block& y = document.blocks[b.block()];
  if (x.kind == BlockKind::cell || y.kind == BlockKind::cell) return x.table == y.table;
  if (x.section == y.section) return a.shares_sentence(b);
  // One field under two headings in a row, such as "Stage 1" and "Stage 2".
  const Section& first = document.sections[x.section];
  const Section& second = document.sections[y.section];
  return first.end == second.heading && first.level == second.level && a.lead_text() == b.lead_text() &&
         bare(a.tail_text()).empty() && bare(b.tail_text()).empty() && !is_dated(a);
}

// Far apart, two totals are a part's and the whole's, or a quarter's and a year's, unless only their scales
// differ.
bool may_be_two_things(const Figure& a, const Figure& b) {
  const Metric* metric = metric_of(a);
  if (metric == nullptr || !metric->is_amount() || a.quantity.shown == b.quantity.shown) return false;

  if (metric->measure == Measure::per_share && (metric->market || is_dated(a))) return false;
  const double ratio = std::abs(a.quantity.value() / b.quantity.value());
  return std::max(ratio, 1 / ratio) > furthest_total;
}

// With the minus that "a loss of" gives it.
std::string signed_text(const Figure& figure) {
  const bool is_loss = figure.reading->sign_in_words && figure.reading->quantity.negative();
  return std::string(is_loss ? "-" : "").append(figure.text());
}

Finding contradiction(const Figures& figures, const Figure& odd, const Group& others) {
  std::vector<RelatedPlace> places;
  for (const Figure* other : others) {
    if (places.size() < 8) places.push_back(related(*other, fmt::format("{} here", signed_text(*other))));
  }
  Finding finding = finding_at(
      odd,
      fmt::format("{} is {} here but {} elsewhere in the report",
                  is_assumption(figures, odd)
                      ? fmt::format("{} in the {} case",
                                    figures.document.blocks[odd.reading->evidence.label->block].text,
                                    odd.description().scenario)
                      : display_name(odd.description()),
                  signed_text(odd), signed_text(*others.front())),
      std::move(places));
  finding.metric = odd.metric();
  return finding;
}

void judge_group(const Figures& figures, const Group& group, std::vector<Finding>& findings) {
  std::vector<Group> values;
  for (const Figure* figure : group) {
    const auto same = std::ranges::find_if(values, [&](const Group& value) {
      return agree(*value.front(), *figure) || agree(*value.back(), *figure);
    });
    if (same != values.end()) {
      same->push_back(figure);
    } else if (values.size() == most_values) {
      return;  // a series, whose periods or subjects were not read
    } else {
      values.push_back({figure});
    }
  }
  for (std::size_t index = 1; index < group.size(); ++index) {
    if (stand_together(figures.document, *group[index - 1], *group[index]) &&
        !agree(*group[index - 1], *group[index]))
      return;
  }
  const Group& usual = *std::ranges::max_element(values, {}, &Group::size);
  for (const Group& value : values) {
    const Figure& odd = *value.front();
    const bool is_alike =
        are_alike(odd, *usual.front()) || odd.is(Kind::plain) || usual.front()->is(Kind::plain);
    if (&value == &usual || !is_alike || may_be_two_things(odd, *usual.front())) continue;
    // The data settles it, and financial-consistency says so.
    if (odd.fact != no_index && usual.front()->fact != no_index) continue;
    if (!is_hypothetical(odd)) findings.push_back(contradiction(figures, odd, usual));
  }
}

// The same digits on two scales: 822억원 and 822십억원. That is evidence enough to make do with a looser
// reading.
bool is_slip_of_scale(const Figure& a, const Figure& b) {
  const Quantity& x = a.reading->quantity;
  const Quantity& y = b.reading->quantity;
  const Period& p = a.description().period;
  const Period& q = b.description().period;
  const double digits = std::log10(std::abs(x.value() / y.value()));
  if (!are_alike(a, b) || std::abs(digits) < 0.5 || std::abs(digits - std::round(digits)) > 1e-9)
    return false;
  if (p.kind != q.kind || p.part != q.part || (p.year != q.year && p.year != 0 && q.year != 0)) return false;
  const bool is_distinctive = x.shown == y.shown && (x.shown >= 100 || x.decimals > 0);
  return a.description().entity == b.description().entity &&
         a.description().scenario == b.description().scenario &&
         (is_distinctive || (is_dated(a) && is_dated(b) && x.shown >= 10 && y.shown >= 10));
}

void find_slips_of_scale(const Figures& figures, Findings& findings) {
  constexpr std::size_t reach = 32;  // mentions of the metric
  std::map<std::string, Group> metrics;
  for (const Figure& figure : figures.all()) {
    if (!figure.quantity.has_scale || !figure.is(Kind::money) || !figure.is_point() ||
        figure.quantity.shown == 0 || figure.metric().empty() || !figure.reading->evidence.label ||
        figure.description().stance == Stance::change || figure.is_wrong)
      continue;
    std::vector<std::string> qualifiers = figure.description().qualifiers;
    if (is_dated(figure)) std::erase(qualifiers, "forward");
    Group& earlier = metrics[figure.metric() + "|" + join(qualifiers, ",")];
    for (const Figure* other : std::span(earlier).last(std::min(earlier.size(), reach))) {
      if (!is_slip_of_scale(figure, *other) || stand_together(figures.document, figure, *other)) continue;
      findings.push_back(figure.is_ticked ? contradiction(figures, *other, {&figure})
                                          : contradiction(figures, figure, {other}));
      break;
    }
    earlier.push_back(&figure);
  }
}

// A price that is dated once is today's, and so is one balance with its year and without.
void merge_only_period(GroupsByPeriod& periods) {
  if (periods.size() != 2) return;
  Group& undated = periods.begin()->second;
  const Group& dated = periods.rbegin()->second;
  if (is_dated(*undated.front()) || undated.front()->description().period.kind > PeriodKind::current) return;
  const Metric* metric = metric_of(*dated.front());
  const Period& period = dated.front()->description().period;
  const bool is_level =
      metric != nullptr &&
      (metric->key == "price" ? period.kind == PeriodKind::day
                              : metric->balance && period.kind == PeriodKind::year && !period.estimate);
  if (!is_level) return;
  undated.insert(undated.end(), dated.begin(), dated.end());
  std::ranges::sort(undated);
  periods.erase(std::next(periods.begin()));
}

// A log has an entry for each day, with that day's price and trailing figures.
bool is_log(const Figures& figures) {
  const Document& document = figures.document;
  const auto is_entry = [&](const Section& section) {
    return section.heading != no_index && !find_dates(document.blocks[section.heading].text).empty();
  };
  return std::ranges::count_if(document.sections, is_entry) >= fewest_entries;
}

}  // namespace

Outcome self_contradiction(const Report& report, const Value& /*options*/) {
  const Figures figures = figures_of(report.claims, report.document);
  std::map<Subject, GroupsByPeriod> subjects;
  const bool is_daily = is_log(figures);
  const bool has_many_prices = stated_prices(figures).size() > most_values;
  for (const Figure& figure : figures.all()) {
    if ((is_daily && !is_dated(figure)) || (has_many_prices && figure.metric() == "price")) continue;
    if (is_firm(figures, figure))
      subjects[subject_of(figures, figure)][period_of(figures, figure)].push_back(&figure);
  }

  std::vector<Group> groups;
  for (auto& [subject, periods] : subjects) {
    merge_only_period(periods);
    for (auto& [period, group] : periods) groups.push_back(std::move(group));
  }
  Findings slips;
  find_slips_of_scale(figures, slips);
  Findings findings = slips;
  std::size_t repeated = 0;
  std::size_t disputed = 0;
  for (const Group& group : groups) {
    const auto differs = [&](const Figure* other) { return are_far_apart(*group.front(), *other); };
    repeated += group.size() > 1 ? 1U : 0U;
    disputed +=
        group.front()->description().scenario.empty() && std::ranges::any_of(group, differs) ? 1U : 0U;
    judge_group(figures, group, findings);
  }
  // Slips are few, or small. A report in which most figures differ widely is about several companies.
  if (disputed >= 3 && 2 * disputed > repeated && report.facts.companies.size() < 2) {
    if (!slips.empty()) return outcome_of(std::move(slips), "self-contradiction");
    return skip("the report seems to cover several companies; give each one's data to tell them apart");
  }
  return outcome_of(std::move(findings), "self-contradiction");
}

}  // namespace rl::rules
