#include "binding/derivation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "ledger/ledger.hpp"

namespace rl {
namespace {

using ledger::Calculation;
using ledger::Operand;

bool is_ticked(const Claim& claim) {
  return claim.tick != Tick::open && claim.tick != Tick::wrong && claim.tick != Tick::close;
}

bool rests_on_ticks(const Calculation& calculation, const Claims& claims) {
  return !calculation.operands.empty() &&
         std::ranges::all_of(calculation.operands, [&](const Operand& operand) {
           return operand.is_fact || is_ticked(claims.claims[operand.index]);
         });
}

// For each of the formula's names, "x1" and so on, its item of `items`.
template <class Item>
std::vector<Item> by_name(const ledger::Formula& formula, std::span<const Item> items) {
  std::vector<Item> ordered;
  for (const std::string& name : formula.names()) {
    std::size_t place = 0;
    std::from_chars(name.data() + 1, name.data() + name.size(), place);
    if (place >= 1 && place <= items.size()) ordered.push_back(items[place - 1]);
  }
  return ordered;
}

// The operands as shown or, where one is tied, as the data has it in full.
std::vector<double> values_of(const Calculation& calculation, const Claims& claims, const Facts& facts,
                              bool in_full) {
  std::vector<double> values;
  for (const Operand& operand : calculation.operands) {
    const bool is_tied = in_full && !operand.is_fact && claims.claims[operand.index].tick == Tick::tied;
    values.push_back(is_tied ? claims.claims[operand.index].expected : value_of(operand, claims, facts));
  }
  return values;
}

// The formula with the sign and the power of ten by which it gives the number at the digits shown. That the
// operands' rounding leaves room for the number is enough to pass it, but not to tick it.
std::optional<std::string> exact_formula(const Calculation& calculation, const Claims& claims,
                                         const Facts& facts) {
  const Claim& claim = claims.claims[calculation.result];
  const Quantity& quantity = claim.quantity;
  if (quantity.bound > Bound::about || quantity.shown == 0) return std::nullopt;
  for (const bool in_full : {true, false}) {
    const auto value = recompute(calculation, values_of(calculation, claims, facts, in_full));
    if (!value || *value == 0) continue;
    const double factor = std::pow(10.0, std::round(std::log10(std::abs(quantity.value() / *value))));
    if (std::abs(std::abs(*value * factor) - std::abs(quantity.value())) > quantity.step() * 0.501) continue;
    const double signed_factor = (*value < 0) == quantity.negative() ? factor : -factor;
    return signed_factor == 1 ? calculation.formula
                              : fmt::format("({}) * {}", calculation.formula, signed_factor);
  }
  return std::nullopt;
}

std::string working_of(const Calculation& calculation, const Claims& claims, const Document& document,
                       const Facts& facts) {
  std::vector<std::string> texts;
  for (const Operand& operand : calculation.operands) {
    if (operand.is_fact) {
      const Fact& fact = facts.facts[operand.index];
      texts.push_back(fmt::format("{} [{}]", format_value(fact.in_base_units(), fact.kind, fact.currency),
                                  fact.path.empty() ? fact.key : fact.path));
      continue;
    }
    const Claim& claim = claims.claims[operand.index];
    const bool hides_sign =
        claim.quantity.negative() && (claim.sign_in_words || claim.quantity.sign == Sign::brackets);
    texts.push_back(std::string(hides_sign ? "-" : "").append(document.text(claim.place())));
  }
  const ledger::Formula formula(calculation.formula, "a derivation");
  return formula.written_with(by_name<std::string>(formula, texts));
}

// True if it ticks the result.
bool tick(const Calculation& calculation, Claims& claims, const Document& document, const Facts& facts) {
  Claim& claim = claims.claims[calculation.result];
  if (claim.tick != Tick::open || !calculation.fault.empty() || !rests_on_ticks(calculation, claims))
    return false;
  auto formula = exact_formula(calculation, claims, facts);
  if (!formula) return false;
  Calculation derivation = calculation;
  derivation.formula = std::move(*formula);
  claim.tick = Tick::derived;
  claim.source = working_of(derivation, claims, document, facts);
  claim.derivation = std::make_shared<const Calculation>(std::move(derivation));
  return true;
}

// The number has its fact's digits, but its words give it another period or sign.
bool disputes_own_fact(const Calculation& fault, const Claim& claim) {
  return claim.fact && !claim.is_explicit && fault.formula == "x1" && fault.operands.front().is_fact;
}

ledger::Naming naming_of(Confidence clarity) {
  if (clarity == Confidence::certain) return ledger::Naming::certain;
  return clarity == Confidence::likely ? ledger::Naming::likely : ledger::Naming::unclear;
}

}  // namespace

ledger::Figures figures_of(const Claims& claims, const Document& document) {
  std::vector<ledger::Number> numbers;
  numbers.reserve(claims.claims.size());
  for (const Claim& claim : claims.claims) {
    numbers.push_back({.reading = claim.reading,
                       .described = &claim.description,
                       .naming = naming_of(claim.clarity),
                       .data_point = claim.data_point,
                       .is_ticked = is_ticked(claim),
                       .is_wrong = claim.status == Status::mismatch || claim.status == Status::excluded ||
                                   claim.tick == Tick::close,
                       .fact = claim.fact.value_or(no_index)});
  }
  return {document, numbers};
}

void derive(Claims& claims, const Document& document, const Facts& facts, const Value& identities) {
  constexpr int longest_chain = 6;
  const ledger::Data data{facts, claims.fact_descriptions, claims.data_doubt.empty()};
  const ledger::Calculations calculations =
      ledger::calculate(figures_of(claims, document), data, *claims.lexicon, identities);

  for (const Calculation& calculation : calculations) {
    if (!calculation.fault.empty()) claims.faults.push_back(calculation);
  }
  const auto question = [&] {
    for (const Calculation& fault : claims.faults) {
      Claim& claim = claims.claims[fault.result];
      if (disputes_own_fact(fault, claim)) claim.forget_fact();
      if (claim.status != Status::unbound || fault.formula.empty() || !rests_on_ticks(fault, claims))
        continue;
      claim.tick = Tick::wrong;
      claim.source = fault.fault;
      claim.derivation = nullptr;
    }
  };
  bool has_grown = !facts.facts.empty();
  for (int round = 0; round < longest_chain && has_grown; ++round) {
    question();
    has_grown = false;
    for (const Calculation& calculation : calculations)
      has_grown |= tick(calculation, claims, document, facts);
  }
}

double value_of(const Operand& operand, const Claims& claims, const Facts& facts) {
  return operand.is_fact ? facts.facts[operand.index].in_base_units()
                         : claims.claims[operand.index].quantity.value();
}

std::optional<double> recompute(const Calculation& derivation, std::span<const double> values) {
  const ledger::Formula formula(derivation.formula, "a derivation");
  return formula.evaluate(by_name(formula, values));
}

}  // namespace rl
