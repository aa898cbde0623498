// Tries each identity on each figure that it may give.
#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <optional>

#include "ledger/checks.hpp"
#include "ledger/choice.hpp"
#include "ledger/prices.hpp"
#include "ledger/wording.hpp"
#include "text/strings.hpp"

namespace rl::ledger {
namespace {

constexpr std::size_t most_trials = 300;
constexpr double likeliest_chance = 0.1;

// What an identity makes of one result.
class Trial {
 public:
  Trial(const Entries& entries, const Identity& identity, const Entry& result)
      : entries_(entries), identity_(identity), result_(result), figure_(*result.figure) {
    for (const Definition& definition : identity.definitions) {
      const auto is_given = [&](const Name& name) { return entries.has(metric_of(entries, result, name)); };
      if (!std::ranges::all_of(definition.names, is_given)) continue;
      Choice choice{&definition};
      extend(choice, nullptr);
    }
  }

  bool holds() const { return is_excused_; }

  // Among many operands that it may have, some fit by chance.
  std::optional<Calculation> proof() const {
    const double chance =
        static_cast<double>(tried_) * figure_.quantity.step() / std::abs(figure_.quantity.value());
    if (!proof_ || (!proof_->is_sure() && !(chance < likeliest_chance))) return std::nullopt;
    return calculation_of(*proof_);
  }

  std::optional<Calculation> fault() const {
    if (is_excused_ || !refutation_ || tried_ >= most_trials || !identity_.questions || !result_.is_firm ||
        figure_.is_ticked || is_excused_by_neighbour())
      return std::nullopt;
    const double value = shown_value(*refutation_)->value;
    const double off = std::abs(value / figure_.quantity.value());
    if (identity_.furthest > 0 && !(std::max(off, 1 / off) <= identity_.furthest)) return std::nullopt;
    if (is_of_another_figure(value)) return std::nullopt;
    Calculation calculation = calculation_of(*refutation_);
    calculation.fault = fmt::format("{} is {}, not {}", working_of(*refutation_), written(value), stated());
    return calculation;
  }

 private:
  void extend(Choice& choice, const Entry* anchor) {
    const std::vector<Name>& names = choice.definition->names;
    if (choice.operands.size() == names.size()) return test(choice);
    const Name& name = names[choice.operands.size()];
    const bool is_years = name.relation == Relation::years;
    for (const Candidate& candidate :
         is_years ? std::vector<Candidate>(1) : candidates_for(entries_, result_, name, anchor)) {
      if (tried_ >= most_trials) return;
      if (!is_years && !shares_currency(choice, *candidate.entry)) continue;
      choice.values.push_back(is_years ? years_between(choice) : candidate.entry->value);
      choice.operands.push_back(candidate);
      const bool anchors =
          anchor == nullptr && !is_years && (name.metric.empty() || is_flow(*candidate.entry->metric));
      extend(choice, anchors ? candidate.entry : anchor);
      choice.operands.pop_back();
      choice.values.pop_back();
    }
  }

  bool shares_currency(const Choice& choice, const Entry& entry) const {
    const auto suits = [&](const Entry* other) {
      return other == nullptr || other->currency.empty() || entry.currency.empty() ||
             other->currency == entry.currency;
    };
    return suits(&result_) && std::ranges::all_of(choice.operands, suits, &Candidate::entry);
  }

  static Interval years_between(const Choice& choice) {
    int years = 0;
    for (const Candidate& each : choice.operands) {
      if (each.entry != nullptr)
        years =
            std::max(years, std::abs(each.entry->period.year - choice.operands.front().entry->period.year));
    }
    return Interval::exactly(years);
  }

  // On the scale on which the result is shown.
  std::optional<Interval> shown_value(const Choice& choice) const {
    const bool is_growth = result_.aspect == Aspect::growth || result_.aspect == Aspect::cagr ||
                           result_.aspect == Aspect::surprise;
    // Growth from a loss has no agreed meaning, and nor has a multiple of one.
    if ((is_growth || result_.metric->market) &&
        std::ranges::any_of(choice.operands, [](const Candidate& each) {
          return each.entry != nullptr && is_flow(*each.entry->metric) && each.entry->value.low <= 0;
        }))
      return std::nullopt;
    std::vector<Interval> values = choice.values;
    const bool is_open = share_scales(choice, values);
    const auto value = choice.definition->formula.evaluate(values);
    if (!value || value->value == 0 || figure_.quantity.shown == 0) return std::nullopt;
    const Interval shown = *value * (result_.is_percent ? 100 : 1);
    const double digits = std::log10(std::abs(figure_.quantity.value() / shown.value));
    if (result_.lacks_scale || (is_open && !is_growth)) return shown * std::pow(10.0, std::round(digits));
    const bool may_be_percent = figure_.is(Kind::plain) && result_.metric->measure == Measure::ratio;
    return may_be_percent && digits > 1 ? shown * 100 : shown;
  }

  bool is_stated(Interval value) const {
    const Quantity& quantity = figure_.reading->quantity;
    const bool has_sign = figure_.reading->sign_in_words && result_.aspect != Aspect::level
                              ? !has_verdict(figure_)
                              : quantity.sign != Sign::none;
    const bool has_either =
        !has_sign || result_.metric->outflow || (result_.metric->outlook && !figure_.is_signed());
    // Basis points are given to the nearest ten.
    const bool is_round =
        quantity.kind == Kind::points && quantity.scale < 1 && std::fmod(quantity.shown, 10) == 0;
    const Interval stated =
        result_interval(quantity) + Interval::around(0, is_round ? 5 * quantity.scale : 0);
    return has_either ? magnitude(stated).overlaps(magnitude(value)) : stated.overlaps(value);
  }

  void test(const Choice& choice) {
    ++tried_;
    const auto value = shown_value(choice);
    if (!value) return;
    if (is_stated(*value) && (!proof_ || std::pair(choice.is_ticked(), choice.is_sure()) >
                                             std::pair(proof_->is_ticked(), proof_->is_sure())))
      proof_ = choice;
    if (is_stated(*value + Interval::around(0, identity_.slack * std::abs(value->value)))) {
      is_excused_ = true;
    } else if (choice.is_sure() && belong_together(choice, result_, entries_.figures.document) &&
               (!refutation_ || furthest_of(choice) < furthest_of(*refutation_))) {
      refutation_ = choice;
    }
  }

  bool is_of_another_figure(double value) const {
    constexpr double widest_gap = 50;  // points
    if (result_.metric->outlook)
      return value < -87 || value > 700 || (value > 0 && is_downside(entries_.figures, figure_));
    if (may_rest_on_a_quarter(*refutation_, result_, value / figure_.quantity.value())) return true;
    // "+18pp" alone may be a spread over anything.
    if (result_.aspect == Aspect::change)
      return result_.horizon.empty() && figure_.reading->link.direction == 0;
    if (result_.aspect != Aspect::growth) return false;
    const Nearness nearness = furthest_of(*refutation_);
    if (nearness > Nearness::passage && nearness != Nearness::data &&
        std::abs(value - figure_.quantity.shown) > widest_gap)
      return true;
    // "Up 14% to $731m" says what grew.
    const Entry* first = refutation_->operands.empty() ? nullptr : refutation_->operands.front().entry;
    const Figure* level = first == nullptr ? nullptr : first->figure;
    const bool is_followed =
        figure_.tail.end < figure_.reading->sentence.end &&
        words_after(figure_).without({Word::yearly, Word::period, Word::in}).is(Word::to);
    return is_followed && level != nullptr && level->index != figure_.index + 1;
  }

  // A number beside the result, whose name was not understood, may be what an operand should have been.
  bool is_excused_by_neighbour() const {
    constexpr std::size_t reach = 8;
    const Figures& figures = entries_.figures;
    const Block& block = figures.document.blocks[figure_.block()];
    if (block.kind == BlockKind::code) return false;
    const bool stands_alone = block.kind == BlockKind::cell || figures.in(figure_.block()).size() == 1;
    const FigureSpan near = stands_alone ? figures.in(figure_.block() - std::min(figure_.block(), reach),
                                                      figure_.block() + reach / 2)
                                         : figures.beside(figure_, reach);
    for (std::size_t index = 0; index < refutation_->operands.size(); ++index) {
      const Entry* operand = refutation_->operands[index].entry;
      if (operand == nullptr || operand->is_percent) continue;
      Choice other = *refutation_;
      for (const Figure& figure : near.first(std::min(near.size(), 8 * reach))) {
        const Block& own = figures.document.blocks[figure.block()];
        const bool is_in_line = block.kind == BlockKind::cell
                                    ? own.row == block.row || own.column == block.column
                                    : own.kind != BlockKind::cell;
        if (&figure == &figure_ || !is_in_line || figure.is(Kind::percent) || figure.is_wrong) continue;
        other.values[index] = figure.interval();
        const auto value = shown_value(other);
        if (value && is_stated(*value)) return true;
      }
    }
    return false;
  }

  Calculation calculation_of(const Choice& choice) const {
    Calculation calculation{.result = figure_.index, .ground = Ground::identity};
    std::vector<std::string> names;
    for (std::size_t index = 0; index < choice.operands.size(); ++index) {
      const Entry* entry = choice.operands[index].entry;
      if (entry != nullptr) calculation.operands.push_back(entry->as("an operand"));
      names.push_back(entry == nullptr ? fmt::format("{}", choice.values[index].value)
                                       : fmt::format(fmt::runtime(entry->is_percent ? "(x{} / 100)" : "x{}"),
                                                     calculation.operands.size()));
    }
    calculation.formula = choice.definition->formula.written_with(names);
    return calculation;
  }

  std::string working_of(const Choice& choice) const {
    std::vector<std::string> texts;
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (std::size_t index = 0; index < choice.operands.size(); ++index) {
      const Entry* entry = choice.operands[index].entry;
      const std::string text =
          entry == nullptr ? fmt::format("{}", choice.values[index].value) : entries_.text_of(*entry);
      values.push_back(text);
      const bool is_named = entry != nullptr && !choice.definition->names[index].metric.empty();
      texts.push_back(is_named ? fmt::format("{}{} of {}", entry->metric->name,
                                             entry->aspect == Aspect::growth ? " growth" : "", text)
                               : text);
    }
    return identity_.working.empty() ? choice.definition->formula.written_with(texts)
                                     : fmt::vformat(identity_.working, values);
  }

  std::string written(double value) const {
    if (result_.aspect == Aspect::change && refutation_->definition == identity_.definitions.data())
      return fmt::format("{:+.0f} bps", 100 * value);
    const bool is_change = result_.is_percent && (result_.aspect != Aspect::level || result_.metric->outlook);
    return is_change ? written_as_change(figure_, value) : written_like(figure_, value);
  }

  std::string stated() const {
    const bool has_word = figure_.reading->sign_in_words && result_.aspect != Aspect::level;
    if (has_word) return fmt::format("a {} of {}", result_.value.value < 0 ? "fall" : "rise", figure_.text());
    const bool is_named = !identity_.working.empty();
    return is_named ? std::string(figure_.text())
                    : fmt::format("the {} of {}", result_.metric->name, entries_.text_of(result_));
  }

  const Entries& entries_;
  const Identity& identity_;
  const Entry& result_;
  const Figure& figure_;
  std::size_t tried_ = 0;
  bool is_excused_ = false;
  std::optional<Choice> proof_;       // gives the result at the digits shown
  std::optional<Choice> refutation_;  // every operand is sure, and it does not
};

// The cells of one table that an identity applies to.
struct Tally {
  std::size_t holds = 0;
  Calculations faults;
};

bool applies(const Identity& identity, const Entry& entry) {
  const Name& result = identity.result;
  return result.aspect == entry.aspect && (result.metric.empty() || result.metric == entry.metric->key);
}

}  // namespace

void check_identities(const Entries& entries, std::span<const Identity> identities,
                      const std::vector<bool>& is_judged, Calculations& found) {
  for (const Identity& identity : identities) {
    std::map<std::size_t, Tally> tables;
    for (const Entry& entry : entries.of_report()) {
      if (!applies(identity, entry) || !entry.figure->is_point()) continue;
      const Trial trial(entries, identity, entry);
      if (auto proof = trial.proof()) found.push_back(std::move(*proof));
      Tally& tally = tables[entries.figures.document.blocks[entry.figure->block()].table];
      tally.holds += trial.holds() ? 1U : 0U;
      if (auto fault = is_judged[entry.figure->index] ? std::nullopt : trial.fault())
        tally.faults.push_back(std::move(*fault));
    }
    // A table in which most cells differ widely has a definition, or subjects, of its own.
    for (auto& [table, tally] : tables) {
      if (table == no_index || identity.furthest > 0 ||
          tally.faults.size() <= std::max<std::size_t>(1, tally.holds))
        std::ranges::move(tally.faults, std::back_inserter(found));
    }
  }
}

}  // namespace rl::ledger
