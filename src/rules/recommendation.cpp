#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>

#include "binding/binder.hpp"
#include "binding/derivation.hpp"
#include "ledger/entries.hpp"
#include "ledger/prices.hpp"
#include "ledger/words.hpp"
#include "rules/figure_findings.hpp"
#include "rules/words.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

using Levels = std::vector<const Figure*>;

constexpr std::size_t most_levels = 48;

// Of the report or, where it gives none, of its data.
struct Price {
  Interval value;
  std::string text;
  std::string_view currency;
  const Figure* figure = nullptr;
};

using Prices = std::vector<Price>;

struct Rating {
  int side = 0;  // 1 to buy, -1 to sell, 0 to hold
  Place place;
};

// The rating that is all of the text from `at` to its first punctuation.
std::optional<Rating> rating_at(const Document& document, BlockId block, std::size_t at) {
  static const std::array ratings = {ledger::listed("sells"), ledger::listed("holds"),
                                     ledger::listed("buys")};
  const std::string_view text = document.blocks[block].text;
  const std::string_view rest = bare(first_bytes(text.substr(at), 60));
  for (std::size_t index = 0; index < ratings.size(); ++index) {
    const std::size_t size = ratings[index].size_at(rest);
    if (size == 0) continue;
    // "Buy on dips" and "Buy/Hold" are something less.
    const std::string_view after = trim(rest.substr(size));
    const bool goes_on = !after.empty() && (is_letter(after.front()) || after.front() == '/' ||
                                            is_hangul(character_at(after, 0).code));
    if (goes_on && !after.starts_with("rating")) return std::nullopt;
    const auto start = static_cast<std::size_t>(rest.data() - text.data());
    return Rating{static_cast<int>(index) - 1, {block, {start, start + size}}};
  }
  return std::nullopt;
}

std::optional<Rating> rating_in(const Document& document, BlockId id) {
  static const Phrases labels = listed("rating_labels");
  static const Phrases leads = listed("rating_leads");
  const std::string_view text = document.blocks[id].text;
  const std::size_t colon = first_bytes(text, 48).find(':');
  if (colon != std::string_view::npos && labels.is(bare(text.substr(0, colon))) &&
      !bare(text.substr(colon)).empty())
    return rating_at(document, id, colon);
  if (text.size() < 48 && labels.is(bare(text)) && id + 1 < document.blocks.size())
    return rating_at(document, id + 1, 0);
  const std::size_t lead = leads.find(text);
  return lead == std::string_view::npos ? std::nullopt
                                        : rating_at(document, id, lead + leads.size_at(text, lead));
}

// The first that the report gives, leaving out any on the side of `unlike`.
std::optional<Rating> first_rating(const Document& document, const Rating* unlike = nullptr) {
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    const auto rating = rating_in(document, id);
    if (rating && (unlike == nullptr || rating->side != unlike->side)) return rating;
  }
  return std::nullopt;
}

// The report's own values of the metric: not a scenario's, a peer's, the consensus or an earlier one.
Levels levels_of(const Figures& figures, std::string_view metric) {
  Levels levels;
  for (const Figure& figure : figures.all()) {
    const Description& description = figure.description();
    if (description.metric != metric || levels.size() == most_levels) continue;
    const bool is_own = description.entity.empty() && description.scenario.empty() &&
                        description.period.kind != PeriodKind::earlier &&
                        !figure.has_qualifier("consensus") && description.stance != Stance::change;
    const bool is_price = figure.quantity.scale < 1e5 && !figure.is(Kind::percent) && !figure.is_signed() &&
                          figure.quantity.shown > 0;
    if (is_own && is_price && !figure.is_wrong) levels.push_back(&figure);
  }
  return levels;
}

Price price_of(const Figure* figure) {
  return {figure->interval(), std::string(figure->text()), figure->quantity.currency, figure};
}

Prices prices_of(const Figures& figures, const Report& report) {
  Prices prices;
  for (const Figure* figure : stated_prices(figures)) {
    if (!figure->is_wrong && figure->description().entity.empty()) prices.push_back(price_of(figure));
  }
  if (!prices.empty() || !report.claims.data_doubt.empty() || report.facts.companies.size() != 1)
    return prices;
  for (FactId id = 0; id < report.claims.fact_descriptions.size(); ++id) {
    const Fact& fact = report.facts.facts[id];
    const Description& description = report.claims.fact_descriptions[id];
    const PeriodKind period = description.period.kind;
    if (description.metric != "price" || !description.qualifiers.empty() || !description.scenario.empty() ||
        !description.entity.empty() || (period > PeriodKind::current && period != PeriodKind::day) ||
        fact.excluded || ledger::value_of(fact) <= 0)
      continue;
    prices.push_back({Interval::exactly(ledger::value_of(fact)),
                      display_value(fact, description, report.facts) + " in the data",
                      fact.currency.empty() ? report.facts.companies.front().currency : fact.currency});
  }
  return prices;
}

// Same currency, and not many times apart.
bool is_of_one_share(const Price& price, const Figure& level) {
  constexpr double furthest = 8;
  const double ratio = level.quantity.value() / price.value.value;
  const std::string_view currency = level.quantity.currency;
  return (currency.empty() || price.currency.empty() || currency == price.currency) && ratio < furthest &&
         ratio > 1 / furthest;
}

// In a table of levels, a column headed "Price" does not blur the name of a row. A level that waits on a
// condition, or that someone else has set, is not the report's own today.
bool is_clear(const Figure& level) {
  const auto shifts = [](const Token& word) {
    return word.is(Role::condition) || equals_ignoring_case(word.text, "once") ||
           equals_ignoring_case(word.text, "its") || equals_ignoring_case(word.text, "their");
  };
  if (std::any_of(level.reading->words->tokens.data(), level.reading->token, shifts)) return false;
  const Evidence& evidence = level.reading->evidence;
  return level.naming != ledger::Naming::unclear ||
         (level.text() == level.block_text && evidence.label && !evidence.senses.empty() &&
          !evidence.senses.front().loose && !evidence.is_modified &&
          level.description().stance == Stance::level);
}

// The first clear level, if every one is on the wrong side of every price.
const Figure* on_wrong_side(const Levels& levels, int side, const Prices& prices, double margin) {
  const auto is_wrong = [&](const Figure* level) {
    return std::ranges::all_of(prices, [&](const Price& price) {
      return ((level->interval() - price.value) * side).high < -margin * price.value.value;
    });
  };
  const auto clear = std::ranges::find_if(levels, [&](const Figure* level) {
    return is_clear(*level) && level->description().qualifiers.empty() &&
           is_of_one_share(prices.front(), *level);
  });
  return clear != levels.end() && std::ranges::all_of(levels, is_wrong) ? *clear : nullptr;
}

void check_rating(const Figures& figures, const Prices& prices, Findings& findings) {
  constexpr double drift = 0.05;  // prices move after a target is set
  const Levels targets = levels_of(figures, "price_target");
  const Levels stops = levels_of(figures, "stop_loss");
  const auto rating = targets.empty() && stops.empty() ? std::nullopt : first_rating(figures.document);
  if (!rating || rating->side == 0) return;
  const Price& price = prices.front();
  const auto add = [&](const Figure* level, std::string_view name) {
    // Ratings that differ are of several companies, or by several authors.
    if (level == nullptr || first_rating(figures.document, &*rating)) return;
    findings.push_back(
        finding_at(*level,
                   fmt::format("the rating is {}, but the {} of {} is {} the price of {}",
                               figures.document.text(rating->place), name, level->text(),
                               level->quantity.value() > price.value.value ? "above" : "below", price.text),
                   {{rating->place, "the rating"}}));
    if (price.figure != nullptr) findings.back().related.push_back(related(*price.figure, "the price"));
  };
  Prices entries = prices;
  std::ranges::transform(levels_of(figures, "entry_price"), std::back_inserter(entries), price_of);
  add(on_wrong_side(targets, rating->side, entries, drift), "target");
  // One who is told to sell may hold on down to a stop, so only a buyer's stop has a side.
  if (rating->side > 0) add(on_wrong_side(stops, -1, entries, 0), "stop");
}

void check_range(const Figures& figures, const Prices& prices, Findings& findings) {
  constexpr double new_extreme = 0.02;  // today's price may have passed the range by this much
  Levels ends = levels_of(figures, "52w_low");
  std::ranges::copy(levels_of(figures, "52w_high"), std::back_inserter(ends));
  // Which end is which is not always written, so the price is outside only if both are on one side.
  const bool has_both = std::ranges::any_of(
      ends, [&](const Figure* end) { return !end->interval().overlaps(ends.front()->interval()); });
  std::ranges::stable_sort(ends, {}, [](const Figure* end) { return end->quantity.value(); });
  for (const int side : {-1, 1}) {
    if (side > 0) std::ranges::reverse(ends);
    const std::string_view name = side > 0 ? "high" : "low";
    const Figure* end = on_wrong_side(ends, side, prices, new_extreme);
    if (end == nullptr || (!has_both && !end->metric().ends_with(name))) continue;
    const Price& price = prices.front();
    const std::string message = fmt::format("the price of {} is {} the 52-week {} of {}", price.text,
                                            side > 0 ? "above" : "below", name, end->text());
    findings.push_back(price.figure == nullptr
                           ? finding_at(*end, message, {})
                           : finding_at(*price.figure, message, {related(*end, "the end of the range")}));
  }
}

}  // namespace

Outcome recommendation(const Report& report, const Value& /*options*/) {
  const ledger::Figures figures = figures_of(report.claims, report.document);
  const Prices prices = prices_of(figures, report);
  if (prices.empty()) return skip("neither the report nor its data has a price to compare with");
  Findings findings;
  check_rating(figures, prices, findings);
  check_range(figures, prices, findings);
  return outcome_of(std::move(findings), "recommendation");
}

}  // namespace rl::rules
