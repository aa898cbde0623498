#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "binding/binder.hpp"
#include "language/lexicon.hpp"
#include "rules/rule.hpp"
#include "rules/self/figures.hpp"
#include "rules/self/wording.hpp"
#include "text/strings.hpp"

namespace rl::self {
namespace {

using Group = std::vector<const Figure*>;

constexpr double tolerance = 0.01;
constexpr double furthest_total = 1.55;
constexpr std::size_t most_values = 3;

// "+9% upside" under a tile's value is that value's upside.
bool is_rate_of_its_tile(const Document& document, const Figure& figure) {
  const std::size_t tile = document.blocks[figure.block()].tile;
  return tile != no_index && document.tiles[tile].value != figure.block() && figure.is(Kind::percent);
}

bool is_firm(const Figures& figures, const Figure& figure) {
  const Claim& claim = *figure.claim;
  const Description& description = claim.description;
  if (claim.clarity != Confidence::certain || !figure.is_point() || !claim.data_point) return false;
  if (description.stance != Stance::level && description.stance != Stance::scenario) return false;
  if (is_rate_of_its_tile(figures.document, figure)) return false;
  const PeriodKind period = description.period.kind;
  // The date on which a period ends does not say how long it was, and two periods' rates are alike.
  const Metric* metric = BuiltInVocabulary::lexicon().metric(description.metric);
  if (period == PeriodKind::day && (metric == nullptr || (!metric->market && !metric->is_amount())))
    return false;
  return !figure.has_qualifier("other") && period != PeriodKind::earlier && period != PeriodKind::later &&
         !is_cited(figures.document, figure, figure);
}

std::string key_of(const Description& description) {
  Period period = description.period;
  if (period.kind == PeriodKind::current) period = {};
  return fmt::format("{}|{}|{}|{}|{} {} {} {} {}", description.metric, join(description.qualifiers, ","),
                     description.entity, description.scenario, static_cast<int>(period.kind), period.year,
                     period.part, period.day, period.estimate);
}

bool agree(const Figure& a, const Figure& b) {
  const Quantity& x = a.claim->quantity;
  const Quantity& y = b.claim->quantity;
  const Metric* metric = BuiltInVocabulary::lexicon().metric(a.metric());
  const bool has_either_sign =
      (metric != nullptr && metric->outflow) || x.sign == Sign::brackets || y.sign == Sign::brackets;
  const auto range = [&](const Quantity& quantity) {
    const Interval shown =
        result_interval(quantity) + Interval::around(0, std::abs(quantity.value()) * tolerance / 2);
    return has_either_sign ? magnitude(shown) : shown;
  };
  if (range(x).overlaps(range(y))) return true;
  // A scale or a percent sign may be left to a header that was not read.
  if ((x.has_scale == y.has_scale && x.kind == y.kind) || x.shown == 0 || y.shown == 0) return false;
  return range(x).overlaps(range(y) *
                           std::pow(10.0, std::round(std::log10(std::abs(x.value() / y.value())))));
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
  return a.shares_sentence(b);
}

// Far apart, two totals are a part's and the whole's, or a quarter's and a year's, unless only their scales
// differ.
bool may_be_two_things(const Figure& a, const Figure& b) {
  const Metric* metric = BuiltInVocabulary::lexicon().metric(a.metric());
  if (metric == nullptr || !metric->is_amount() || a.quantity.shown == b.quantity.shown) return false;
  const bool is_dated = a.description().period.year != 0;
  if (metric->measure == Measure::per_share && (metric->market || is_dated)) return false;
  const double ratio = std::abs(a.quantity.value() / b.quantity.value());
  return std::max(ratio, 1 / ratio) > furthest_total;
}

// With the minus that "a loss of" gives it.
std::string signed_text(const Figure& figure) {
  const bool is_loss = figure.claim->sign_in_words && figure.claim->quantity.negative();
  return std::string(is_loss ? "-" : "").append(figure.text());
}

Finding contradiction(const Figure& odd, const Group& others) {
  std::vector<RelatedPlace> places;
  for (const Figure* other : others) {
    if (places.size() < 8) places.push_back(related(*other, fmt::format("{} here", signed_text(*other))));
  }
  Finding finding =
      finding_at(odd,
                 fmt::format("{} is {} here but {} elsewhere in the report", display_name(odd.description()),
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
    if (odd.claim->status != Status::unbound && usual.front()->claim->status != Status::unbound) continue;
    if (!is_hypothetical(odd)) findings.push_back(contradiction(odd, usual));
  }
}

Outcome judge_repeated_figures(const Report& report) {
  const Figures figures(report);
  std::map<std::string, Group> groups;
  for (const Figure& figure : figures.all()) {
    if (is_firm(figures, figure)) groups[key_of(figure.description())].push_back(&figure);
  }
  std::vector<Finding> findings;
  std::size_t repeated = 0;
  std::size_t disputed = 0;
  for (const auto& [key, group] : groups) {
    const auto differs = [first = group.front()](const Figure* other) {
      return are_far_apart(*first, *other);
    };
    repeated += group.size() > 1 ? 1U : 0U;
    disputed += std::ranges::any_of(group, differs) ? 1U : 0U;
    judge_group(figures, group, findings);
  }
  // Slips are few, or small. A report in which most figures differ widely is about several companies.
  if (disputed >= 3 && 2 * disputed > repeated && report.facts.companies.size() < 2) {
    return skip("the report seems to cover several companies; give each one's data to tell them apart");
  }
  return outcome_of(std::move(findings), "self-contradiction");
}

}  // namespace
}  // namespace rl::self

namespace rl::rules {

Outcome self_contradiction(const Report& report, const Value& /*options*/) {
  return self::judge_repeated_figures(report);
}

}  // namespace rl::rules
