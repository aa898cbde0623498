#include <fmt/core.h>

#include <cmath>

#include "binding/binder.hpp"
#include "binding/compare.hpp"
#include "rules/rule.hpp"
#include "text/pattern.hpp"

namespace rl::rules {
namespace {

constexpr const char* remedy =
    "tie it to a fact, give its source with --source, have it accepted, or take it out";

// "About 30x" may stand for 28.8, but "about 29.7x" only borrows the word's tolerance.
bool hides_behind_a_word(const Claim& claim) {
  const Quantity& quantity = claim.quantity;
  return claim.tick == Tick::close && quantity.bound == Bound::about &&
         significant_digits(quantity.shown) > 2;
}

}  // namespace

Outcome unsupported_number(const Report& report, const Value& options) {
  Outcome outcome;
  const auto add = [&](Place place, std::string_view reason) {
    outcome.findings.push_back(
        flagged({.message = fmt::format("nothing supports {}", report.document.text(place)),
                 .place = place,
                 .detail = reason.empty() ? remedy : fmt::format("{}; {}", reason, remedy)},
                "unsupported-number"));
  };
  for (const Claim& claim : report.claims.claims) {
    if ((claim.tick == Tick::open && needs_support(claim)) || hides_behind_a_word(claim))
      add(claim.place(), claim.notes.empty() ? std::string_view() : claim.notes.front());
  }
  for (BlockId block = 0; block < report.document.blocks.size(); ++block) {
    for (const TextSpan span : find_matches(options["in_words"].text(), report.document.blocks[block].text))
      add({block, span}, "it is written in words, which are not checked");
  }
  outcome.summary = fmt::format("{} open", outcome.findings.size());
  return outcome;
}

}  // namespace rl::rules
