#include "binding/tie_check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "binding/binder.hpp"
#include "binding/compare.hpp"
#include "ledger/formula.hpp"
#include "quantity/equality.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t most_constants = 3;

bool converts_units(double constant) {
  const double power = std::log10(constant);
  return are_equal(power, std::round(power)) ||
         std::ranges::count(std::array{4.0, 12.0, 52.0, 360.0, 365.0}, constant) > 0;
}

// Otherwise "price / price * 42" would pass for working.
bool rests_on_facts(const ledger::Formula& formula, std::vector<double> values) {
  const std::vector<double> constants = formula.constants();
  if (values.empty() || constants.size() > most_constants || !std::ranges::all_of(constants, converts_units))
    return false;
  const std::optional<double> result = formula.evaluate(values);
  return std::ranges::any_of(values, [&](double& value) {
    const double kept = std::exchange(value, value * 1.5 + 1);
    const std::optional<double> other = formula.evaluate(values);
    value = kept;
    return result && other && !are_equal(*other, *result, {.share = 0.001});
  });
}

bool is_certainly_wrong(const Claim& claim) {
  return claim.tick == Tick::wrong &&
         (claim.confidence == Confidence::certain || claim.status == Status::excluded);
}

void unbind(Claim& claim, Tick tick, std::string source) {
  claim.tick = tick;
  claim.source = std::move(source);
  claim.forget_fact();
  claim.notes.clear();
  claim.is_explicit = true;
  claim.by_layout = claim.wrong_currency = claim.scale_unchecked = false;
}

class TieCheck {
 public:
  TieCheck(const BindingInput& input, Claims& claims) : input_(input), claims_(claims) {}

  void apply(const Tie& tie, const std::vector<std::size_t>& places) {
    const TieAddress& address = tie.address;
    if (places.size() != 1) {
      const std::string words = address.before + address.text + address.after;
      claims_.tie_faults.push_back(
          {.message = places.empty()
                          ? fmt::format("the tie for \"{}\" finds no number in the report", words)
                          : fmt::format("the tie for \"{}\" fits {} numbers", words, places.size())});
      return;
    }
    const std::size_t read = claims_.claims.size();
    Claim& claim =
        places.front() < read ? claims_.claims[places.front()] : claims_.unread[places.front() - read];
    if (tie.accepted) return accept(claim, tie);
    if (claim.reading == nullptr)
      return fault(claim, fmt::format("{} cannot be compared as it is written, so it can only be accepted",
                                      text_of(claim)));
    if (tie.fact.empty()) return tie_to_formula(claim, tie.formula);
    tie_to_fact(claim, tie.fact);
  }

  void apply(const FactSpan& span) {
    const auto start_of = [](const Claim& claim) { return std::pair(claim.block, claim.quantity.span.end); };
    auto claim = std::ranges::upper_bound(claims_.claims, std::pair(span.place.block, span.place.span.start),
                                          {}, start_of);
    const auto is_inside = [&](auto one) {
      return one != claims_.claims.end() && one->block == span.place.block &&
             one->quantity.span.overlaps(span.place.span);
    };
    if (is_inside(claim) && !is_inside(claim + 1)) return tie_to_fact(*claim, span.fact);
    claims_.tie_faults.push_back(
        {span.place, fmt::format("the tie to {} does not hold just one number", span.fact)});
  }

 private:
  void fault(const Claim& claim, std::string message) {
    claims_.tie_faults.push_back({claim.place(), std::move(message)});
  }
  std::string_view text_of(const Claim& claim) const { return input_.document.text(claim.place()); }

  std::optional<FactId> resolve(const Claim& claim, const std::string& reference) {
    const std::vector<FactId> found = facts_called(reference, input_.facts);
    const bool is_one = found.size() == 1;
    if (is_one && (input_.facts.facts[found.front()].value || input_.facts.facts[found.front()].excluded))
      return found.front();
    fault(claim,
          found.size() > 1
              ? fmt::format("{} is tied to {}, which names several facts", text_of(claim), reference)
              : fmt::format("{} is tied to {}, which the data does not have", text_of(claim), reference));
    return std::nullopt;
  }

  bool overrules_label(const Claim& claim) {
    if (!is_certainly_wrong(claim)) return false;
    fault(claim, fmt::format("the tie of {} is set aside, since its label plainly names {}", text_of(claim),
                             input_.facts.facts[*claim.fact].key));
    return true;
  }

  void accept(Claim& claim, const Tie& tie) {
    if (text_of(claim) != tie.address.text)
      return fault(
          claim, fmt::format("{} was accepted as {}, so that has lapsed", text_of(claim), tie.address.text));
    if ((claim.tick != Tick::open && claim.tick != Tick::wrong && claim.tick != Tick::close) ||
        overrules_label(claim))
      return;
    const auto& [by, on, note] = *tie.accepted;
    unbind(claim, Tick::accepted, by + (on.empty() ? "" : ", " + on) + (note.empty() ? "" : ": " + note));
  }

  void tie_to_fact(Claim& claim, const std::string& reference) {
    const std::optional<FactId> id = resolve(claim, reference);
    if (!id || (claim.fact != id && overrules_label(claim))) return;
    const Fact& fact = input_.facts.facts[*id];
    if (!suits_unit(claim.quantity, input_.known[*id], fact))
      return fault(claim,
                   fmt::format("{} is tied to {}, which is in another unit", text_of(claim), reference));
    const Comparison comparison = fact.excluded ? Comparison() : compare(*claim.reading, *id, input_, {});
    const bool agrees = comparison.matches && !comparison.wrong_currency;
    unbind(claim, Tick::wrong, source_of(fact, input_.facts));
    claim.status = fact.excluded ? Status::excluded : Status::mismatch;
    if (agrees) {
      claim.tick = comparison.is_exact ? Tick::tied : Tick::close;
      claim.status = Status::verified;
    }
    claim.fact = id;
    claim.confidence = Confidence::certain;
    claim.expected = comparison.expected;
    claim.wrong_currency = comparison.wrong_currency;
    claim.scale_unchecked = comparison.scale_unchecked;
  }

  void tie_to_formula(Claim& claim, const std::string& text) {
    const ledger::Formula formula(text, "formula");
    std::vector<double> values;
    std::vector<std::string> shown;
    for (const std::string& name : formula.names()) {
      const std::optional<FactId> id = resolve(claim, name);
      if (!id) return;
      const Fact& fact = input_.facts.facts[*id];
      if (fact.excluded)
        return fault(claim,
                     fmt::format("{} is worked out from {}, which the data excludes", text_of(claim), name));
      values.push_back(fact.in_base_units());
      shown.push_back(display_value(fact, claims_.fact_descriptions[*id], input_.facts));
    }
    if (!rests_on_facts(formula, values))
      return fault(
          claim, fmt::format("the formula for {} must rest on facts, with no constants but unit conversions",
                             text_of(claim)));
    if (overrules_label(claim)) return;
    const double result = *formula.evaluate(values);
    const double expected = claim.reading->any_sign ? std::copysign(result, claim.quantity.value()) : result;
    const bool agrees = are_equal(claim.quantity.value(), expected,
                                  {.step = claim.quantity.step(), .share = input_.tolerance});
    unbind(claim, agrees ? Tick::derived : Tick::wrong, text + " = " + formula.written_with(shown));
    claim.expected = expected;
  }

  const BindingInput& input_;
  Claims& claims_;
};

}  // namespace

void apply_ties(const Ties* ties, const BindingInput& input, Claims& claims) {
  TieCheck check(input, claims);
  if (!input.facts.facts.empty()) {
    for (const FactSpan& span : input.document.fact_spans) check.apply(span);
  }
  if (ties == nullptr) return;
  const std::vector<std::vector<std::size_t>> places = find_places(*ties, input.document, claims);
  for (std::size_t index = 0; index < places.size(); ++index) check.apply(ties->ties[index], places[index]);
}

}  // namespace rl
