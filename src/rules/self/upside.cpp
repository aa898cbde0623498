#include <algorithm>
#include <cmath>

#include "rules/self/checks.hpp"
#include "rules/self/prices.hpp"
#include "rules/self/scenario_sets.hpp"
#include "rules/self/words.hpp"
#include "text/strings.hpp"

namespace rl::self {
namespace {

constexpr std::size_t sentence_reach = 6;  // figures
constexpr std::size_t block_reach = 8;
constexpr std::size_t most_neighbours = 48;

using Candidates = std::vector<const Figure*>;

// A "return" may include dividends or span years, so only upside and downside are judged.
bool is_upside(const Figures& figures, const Figure& figure) {
  static const Phrases names = listed("upside");
  static const Phrases others = listed("other_returns");
  if (!figure.is(Kind::percent) || !figure.is_point()) return false;
  const std::string_view before = last_bytes(figure.lead_text(), 24);
  const std::string_view after = first_bytes(figure.tail_text(), 40);
  const bool is_labelled = figure.metric() == "upside" && figure.claim->label &&
                           names.found_in(figures.document.text(*figure.claim->label));
  if (!is_labelled && !names.opens(trim(after)) && !names.closes(bare(before))) return false;
  const Stance stance = figure.description().stance;
  return stance != Stance::threshold && !others.found_in(before) && !others.found_in(after);
}

// "A target of $120 (+20%)", unless that is by how much the target was raised.
bool follows_target(const Figure& target, const Figure& rate) {
  static const Phrases revisions = listed("revisions");
  static const Phrases returns = listed("target_returns");
  if (!rate.is(Kind::percent) || !rate.is_point() || !is_target(target) || !target.shares_sentence(rate))
    return false;
  const std::string_view words = bare(rate.lead_text());
  const bool is_return = words.empty() ? rate.is_signed() : returns.is(words);
  return is_return && contains(rate.lead_text(), "(") && rate.tail_text().starts_with(')') &&
         !revisions.found_in(rate.sentence_before()) && !revisions.found_in(rate.sentence_after());
}

// The returns that the rule `scenarios` judges, in order.
Candidates returns_of_cases(const Figures& figures) {
  Candidates returns;
  for (const ScenarioSet& set : find_scenario_sets(figures)) {
    for (const Case& each : set.cases) {
      if (each.gain != nullptr) returns.push_back(each.gain);
    }
  }
  std::ranges::sort(returns);
  return returns;
}

// The figures of its row, if that has a target, or else of the blocks around it.
Candidates neighbours_of(const Figures& figures, const Figure& upside) {
  const Document& document = figures.document;
  const Block& block = document.blocks[upside.block()];
  Candidates found;
  const auto add = [&](BlockId other) {
    for (const Figure& figure : figures.in(other)) {
      if (found.size() == most_neighbours) break;
      if (is_per_share(figure)) found.push_back(&figure);
    }
  };
  if (block.kind == BlockKind::cell) {
    const Table& table = document.tables[block.table];
    const auto near = [](std::size_t at) { return at - std::min(at, block_reach); };
    for (std::size_t column = near(block.column);
         column < std::min(table.columns, block.column + block_reach); ++column)
      add(table.at(block.row, column));
    if (!found.empty()) return found;
    for (std::size_t row = near(block.row); row < std::min(table.rows, block.row + block_reach); ++row)
      add(table.at(row, block.column));
    return found;
  }
  for (const Figure& figure : figures.beside(upside, sentence_reach)) {
    if (is_per_share(figure)) found.push_back(&figure);
  }
  const bool is_field = block.text.size() < 60;
  if (std::ranges::any_of(found, [](const Figure* figure) { return is_target(*figure); })) return found;
  const std::size_t reach = is_field ? block_reach : 0;
  for (BlockId other = upside.block() - std::min(upside.block(), reach);
       other <= upside.block() + reach / 2 && other < document.blocks.size(); ++other) {
    if (document.blocks[other].section == block.section) add(other);
  }
  return found;
}

const Figure* nearest(const Candidates& candidates, const Figure& to, bool (*qualifies)(const Figure&)) {
  const Figure* best = nullptr;
  for (const Figure* figure : candidates) {
    if (qualifies(*figure) && (best == nullptr || std::abs(figure - &to) < std::abs(best - &to)))
      best = figure;
  }
  return best;
}

// Beside a target, "the stock at $100" and "the current $100" are the price too.
bool is_price_beside_target(const Figure& figure) {
  static const Phrases leads = listed("price_leads");
  return is_todays_price(figure) || (figure.metric().empty() && leads.closes(bare(figure.lead_text())));
}

// By any of the prices and any of the targets, since it may not be clear which are meant.
bool is_explained(const Figure& upside, const Candidates& prices, const Candidates& targets) {
  return std::ranges::any_of(prices, [&](const Figure* price) {
    return std::ranges::any_of(targets, [&](const Figure* target) {
      return price != target && states_return(upside, *price, *target);
    });
  });
}

Candidates stated_targets(const Figures& figures) {
  Candidates targets;
  for (const Figure& figure : figures.all()) {
    if (targets.size() < most_neighbours && is_target(figure)) targets.push_back(&figure);
  }
  return targets;
}

// The report's price, unless it gives several that the target could go with.
const Figure* only_price(const Candidates& prices, const Figure& target) {
  const Figure* only = nullptr;
  for (const Figure* price : prices) {
    if (!is_price_for(*price, target) || price->description().entity != target.description().entity) continue;
    if (only == nullptr) only = price;
    if (std::abs(price->quantity.value() / only->quantity.value() - 1) > 0.05) return nullptr;
  }
  return only;
}

}  // namespace

void check_upsides(const Figures& figures, Findings& findings) {
  const Candidates prices = stated_prices(figures);
  const Candidates targets = stated_targets(figures);
  if (targets.empty()) return;
  std::optional<Candidates> of_cases;
  for (const Figure& upside : figures.all()) {
    const bool is_first = &upside == figures.all().data();
    if (!is_upside(figures, upside) && (is_first || !follows_target(*(&upside - 1), upside))) continue;
    Candidates near = neighbours_of(figures, upside);
    const Figure* target = nearest(near, upside, is_target);
    if (target == nullptr || is_cited(figures.document, upside, upside)) continue;
    const Figure* price = nearest(near, upside, is_price_beside_target);
    // One row of several may be about another company than the report's price is.
    const Block& block = figures.document.blocks[upside.block()];
    if (price == nullptr && block.kind == BlockKind::cell && prices.size() > 1) continue;
    if (price == nullptr) price = only_price(prices, *target);
    if (price == nullptr || !is_price_for(*price, *target)) continue;

    Candidates bases = near;
    bases.insert(bases.end(), prices.begin(), prices.end());
    std::erase_if(bases, [](const Figure* figure) { return is_target(*figure); });
    if (!target->shares_sentence(upside) && block.kind != BlockKind::cell)
      near.insert(near.end(), targets.begin(), targets.end());
    const std::string& scenario = upside.description().scenario;
    if (is_explained(upside, bases, near) ||
        (!scenario.empty() && scenario != target->description().scenario))
      continue;
    if (!of_cases) of_cases = returns_of_cases(figures);
    if (!std::ranges::binary_search(*of_cases, &upside))
      findings.push_back(wrong_return(upside, *price, *target));
  }
}

}  // namespace rl::self
