// The bull, base and bear cases, the R/R score that follows from them and the verdict that follows from that.
#include <fmt/core.h>

#include <array>
#include <cmath>

#include "data/inspect.hpp"
#include "text/strings.hpp"
#include "workflows/gate/artifact_items.hpp"
#include "workflows/gate/policy.hpp"

namespace rl::gate {
namespace {

struct Case {
  std::string name;
  std::optional<double> target;
  std::optional<double> return_pct;
  std::optional<double> probability;
};

using Cases = std::array<Case, 3>;

Cases cases_of(const Value& analysis) {
  const auto read = [&](const char* name) {
    const Value& entry = analysis["scenarios"][name];
    return Case{name, number_of(entry["target"]), number_of(entry["return_pct"]),
                number_of(entry["probability"])};
  };
  return {read("bull"), read("base"), read("bear")};
}

std::string why_not_judged(const Artifacts& run) {
  if (run.analysis.is_null()) return no_analysis;
  return run.mode == "E" ? "Mode E has no scenarios or R/R score" : "";
}

std::optional<double> check_probabilities(const Cases& cases, Item& item) {
  const auto& [bull, base, bear] = cases;
  for (const Case& each : cases) {
    if (!each.probability) item.fail("$.scenarios." + each.name + " is missing, or has no probability");
  }
  if (!bull.probability || !base.probability || !bear.probability) return {};
  const double sum = *bull.probability + *base.probability + *bear.probability;
  if (!is_close(sum, 1, "probability_sum")) {
    item.fail("$.scenarios has probabilities that sum to " + show_number(sum) + ", but should sum to 1");
  }
  if (base.probability < bull.probability || base.probability < bear.probability) {
    item.fail("$.scenarios.base has probability " + show_number(*base.probability) +
              ", but should be the likeliest");
  }
  return round_to(sum, 4);
}

void check_returns(const Cases& cases, double price, Item& item) {
  for (const Case& each : cases) {
    if (!each.target || !each.return_pct) continue;
    const double expected = (*each.target - price) / price * 100;
    if (is_close(*each.return_pct, expected, "return_pct")) continue;
    item.fail(fmt::format("$.scenarios.{}.return_pct is {}, but a target of {} on a price of {} gives {:.2f}",
                          each.name, show_number(*each.return_pct), show_number(*each.target),
                          show_number(price), expected));
  }
}

void check_order(const Cases& cases, Item& item) {
  const Case* above = nullptr;
  for (const Case& each : cases) {
    if (!each.target) continue;
    if (above != nullptr && above->target < each.target) {
      item.fail(fmt::format("$.scenarios.{}.target is {}, above the {} target of {}", each.name,
                            show_number(*each.target), above->name, show_number(*above->target)));
    }
    above = &each;
  }
}

void check_bear(const Case& bear, double price, Item& item) {
  if (bear.target && price > 0 && *bear.target >= price) {
    item.fail(fmt::format("$.scenarios.bear.target is {}, but should be below the price of {}",
                          show_number(*bear.target), show_number(price)));
  }
  if (!bear.return_pct) return;
  const std::string seen = "$.scenarios.bear.return_pct is " + show_number(*bear.return_pct);
  const double shallowest = *policy("scenarios")["shallowest_bear_pct"].number();
  if (*bear.return_pct >= 0) {
    item.fail(seen + ", but should be negative");
  } else if (*bear.return_pct > shallowest) {
    item.fail(
        seen + ", a shallow bear that inflates R/R; it should be " + show_number(shallowest) + " or lower",
        Severity::major);
  }
}

void check_score(const Cases& cases, std::optional<double> score, Item& item) {
  for (const Case& each : cases) {
    if (!each.return_pct || !each.probability) return;
  }
  const auto weighted = [](const Case& each) { return *each.return_pct * *each.probability; };
  const auto& [bull, base, bear] = cases;
  if (!score || weighted(bear) == 0) return;
  const double expected = (weighted(bull) + weighted(base)) / std::abs(weighted(bear));
  if (!is_close(*score, expected, "rr_score")) {
    item.fail(fmt::format("$.rr_score is {}, but the scenarios give {:.2f}", show_number(*score), expected));
  }
}

void check_arithmetic(const Value& analysis, Item& item) {
  const Cases cases = cases_of(analysis);
  const double price = number_of(analysis["price_at_analysis"]).value_or(0);
  if (price > 0) check_returns(cases, price, item);
  check_order(cases, item);
  check_bear(cases.back(), price, item);
  check_score(cases, number_of(analysis["rr_score"]), item);
}

std::string category_of(std::string_view verdict) {
  for (const auto& [category, names] : policy("verdicts")["names"].members()) {
    if (lists(names, to_lower(trim(verdict)))) return category;
  }
  return {};
}

const char* band_of(double score) {
  if (score > policy("verdicts")["high_score"].number()) return "high";
  return score < policy("verdicts")["low_score"].number() ? "low" : "middle";
}

}  // namespace

Item scenario_consistency(const Artifacts& run) {
  Item item = skipped(why_not_judged(run));
  if (!item.skipped.empty()) return item;
  const Cases cases = cases_of(run.analysis);
  Value probabilities;
  Value targets;
  for (const Case& each : cases) {
    probabilities.set(each.name, value_or_null(each.probability));
    targets.set(each.name, value_or_null(each.target));
  }
  const auto sum = check_probabilities(cases, item);
  check_arithmetic(run.analysis, item);
  item.details = Value::object(
      {{"probabilities", probabilities}, {"probability_sum", value_or_null(sum)}, {"targets", targets}});
  return item;
}

Item semantic_consistency(const Artifacts& run) {
  Item item = skipped(why_not_judged(run));
  if (!item.skipped.empty()) return item;
  Item arithmetic;
  check_arithmetic(run.analysis, arithmetic);
  item.fail_all(arithmetic.errors);
  item.fail_all(analysis_formula_problems(run.analysis));
  item.details.set("error_count", item.errors.size());
  return item;
}

Item verdict_policy(const Artifacts& run) {
  Item item = skipped(why_not_judged(run));
  if (!item.skipped.empty()) return item;
  const std::string& verdict = run.analysis["verdict"].text();
  const auto score = number_of(run.analysis["rr_score"]);
  if (verdict.empty() || !score) return skipped("the analysis has no verdict or no R/R score");
  const Value& allowed = policy("verdicts")["allowed"][run.mode][band_of(*score)];
  if (!lists(allowed, category_of(verdict))) {
    item.fail(fmt::format("$.verdict is \"{}\", but an R/R score of {} in Mode {} calls for {}", verdict,
                          show_number(*score), run.mode, join(allowed.texts(), " or ")));
  }
  return item;
}

}  // namespace rl::gate
