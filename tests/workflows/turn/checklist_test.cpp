// Each check of turns 1 to 5 passes a good input, at its bound where it has one, and fails a bad one.
#include "data/embedded.hpp"
#include "data/inspect.hpp"
#include "support/catch.hpp"
#include "workflows/turn/input.hpp"
#include "workflows/turn/inputs.hpp"
#include "workflows/turn/turn.hpp"

namespace rl::test {
namespace {

Value output_of(std::size_t number, const std::string& changes, const std::string& outer = "") {
  return turn::validate(turn_input(number, changes, outer), "turn.json").output;
}

// Each row is the changes to the turn's data, and the violations that they cause.
void expect(std::size_t number, const std::vector<std::pair<std::string, std::string>>& rows) {
  for (const auto& [changes, violations] : rows) {
    INFO(changes);
    CHECK(violations_in(output_of(number, changes)) == violations);
  }
}

std::string lone_expert(const std::string& score, const std::string& tier) {
  return R"("experts": {"FMA": {"confidence": 1, "weight": 1, "conviction": )" + score +
         R"(}}, "convictionscore": )" + score + R"(, "convictiontier": ")" + tier + "\"";
}

}  // namespace

TEST_CASE("turn 1 wants fresh data") {
  expect(
      1,
      {
          {"", ""},
          {R"("price.as_of": "2026-02-10T14:00:00Z")", ""},
          {R"("price.as_of": "2026-02-10T13:59:00Z")", "BLOCKING price-freshness"},
          {R"("price": {"as_of": "2026-02-10T13:00:00Z", "stale_warning": true})", "WARNING price-freshness"},
          {R"("price": {"as_of": "2026-02-06T21:00:00Z", "prior_close": true})", ""},
          {R"("price": {"as_of": "2026-01-20T21:00:00Z", "prior_close": true})", "BLOCKING price-freshness"},
          {R"("MA": "absent")", ""},
          {R"("MA.as_of": "2026-02-09T15:00:00Z")", ""},
          {R"("MA.as_of": "2026-02-08T15:00:00Z")", "WARNING ma-freshness"},
          {R"("MA.as_of": "2026-02-08T14:59:00Z")", "BLOCKING ma-freshness"},
          {R"("macro.as_of": "2026-02-03")", ""},
          {R"("macro.as_of": "2026-02-02")", "WARNING macro-freshness"},
          {R"("market.as_of": "2026-02-10T14:45:00+09:00")", "BLOCKING market-freshness"},
          {R"("market": {"as_of": "2026-02-10T10:00:00Z", "fallback": "futures"})",
           "WARNING market-freshness"},
          {R"("price.as_of": "this morning")", "BLOCKING schema"},
          {R"("macro.as_of": "2026-02-30")", "BLOCKING schema"},
          {R"("price.as_of": "2026-02-11T15:00:00Z")", "BLOCKING schema"},
      });
  const Value output = output_of(1, R"("macro.as_of": "2026-02-01")");
  CHECK(output["mqaa_violations"].items()[0]["detail"].text() ==
        "macro.as_of is 9 days old, but should be at most 7 days");
  CHECK(output["expert_confidence_adjustments"] == Value::object({{"MMA", -0.1}}));
  CHECK(violations_in(output_of(1, "", R"("framework_context.current_time": "now")")) == "BLOCKING schema");
}

TEST_CASE("turn 1 wants a symbol, every MMA field, and regimes that agree") {
  for (const std::string symbol : {"vltd", "VLTDXX", "BRK.B", "005380", ""}) {
    CHECK(violations_in(output_of(1, "", R"("framework_context.symbol": ")" + symbol + "\"")) ==
          "BLOCKING symbol");
  }
  for (const std::string field : {"marketregime", "riskregime", "riskscore", "confidence", "assessment"}) {
    expect(1, {{"\"MMA." + field + R"(": "absent")", "BLOCKING schema"}});
  }
  CHECK(violations_in(output_of(1, R"("MA": null)", R"("framework_context.ma_output_present": true)")) ==
        "BLOCKING schema");
  expect(1, {{R"("MA.riskscore": 0.55)", ""}, {R"("MA.riskscore": 0.34)", "WARNING regime-divergence"}});
  CHECK(lists(output_of(1, R"("MA.riskscore": 0.6)")["flags"], "REGIME_DIVERGENCE_WARNING"));
}

TEST_CASE("turn 2 wants sourced, recent and complete fundamentals") {
  expect(2, {
                {"", ""},
                {R"("FMA.sources": [" "])", "BLOCKING sources"},
                {R"("FMA.statement.date": "2025-11-12")", ""},
                {R"("FMA.statement.date": "2025-11-11")", "WARNING statement-freshness"},
                {R"("FMA.statement": {"period": "annual", "date": "2025-10-13"})", ""},
                {R"("FMA.statement": {"period": "annual", "date": "2025-10-12"})",
                 "WARNING statement-freshness"},
                {R"("FMA.metrics.margins": [0.58, 0.2])", ""},
                {R"("FMA.metrics.roe": "N/A")", "BLOCKING key-metrics"},
                {R"("FMA.metrics.roe": null, "FMA.missing.ROE": "equity is negative")", ""},
                {R"("FMA.target_price": 91)", ""},
                {R"("FMA.target_price": 48)", "BLOCKING valuation-divergence"},
                {R"("FMA.target_price": 95, "FMA.divergence_note": "the consensus omits the new test")", ""},
                {R"("FMA.consensus_target": "absent")", "BLOCKING schema"},
                {R"("FMA.conviction": 1.2)", "BLOCKING schema"},
                {R"("FMA.confidence": 75)", "BLOCKING schema"},
                {R"("FMA.confidence": 0.5)", ""},
                {R"("FMA.confidence": 0.49)", "WARNING fundamental-confidence"},
                {R"("FMA.confidence": 0.3, "FMA.conviction": 0.49)", ""},
            });
  for (const std::string metric : {"revenue_growth_yoy", "margins", "eps", "fcf", "roe", "debt_ebitda"}) {
    expect(2, {{"\"FMA.metrics." + metric + R"(": "absent")", "BLOCKING key-metrics"}});
  }
  CHECK(output_of(2, R"("FMA.confidence": 0.4)")["tier_cap"].text() == "MEDIUM");
  CHECK(output_of(2, R"("FMA.statement.date": "2025-09-30")")["expert_confidence_adjustments"].has("FMA"));
}

TEST_CASE("turn 3 wants fresh signals, in range, with their extremes discussed") {
  expect(3, {
                {"", ""},
                {R"("MSPA.as_of": "2026-02-09T14:00:00Z")", "WARNING sentiment-freshness"},
                {R"("QMA.as_of": "2026-02-09T15:00:00Z")", ""},
                {R"("QMA.as_of": "2026-02-09T14:00:00Z")", "BLOCKING technical-freshness"},
                {R"("MSPA.sentimentscore": -1, "QMA.momentumscore": 1)", ""},
                {R"("MSPA.sentimentscore": -1.1)", "BLOCKING schema"},
                {R"("QMA.momentumscore": 1.1)", "BLOCKING schema"},
                {R"("QMA.momentumregime": "absent")", "BLOCKING schema"},
                {R"("QMA.momentumregime": "Trending, for now")", "BLOCKING schema"},
                {R"("MSPA.skew": 0.3, "QMA.divergence": 0.2)", ""},
                {R"("MSPA.skew": -0.4)", "WARNING sentiment-extreme"},
                {R"("MSPA.skew": 0.4, "reasoning": "Skew is heavily bullish.")", ""},
                {R"("QMA.divergence": 0.25)", "WARNING technical-divergence"},
                {R"("QMA.divergence": 0.25, "reasoning": "No divergence to speak of.")",
                 "WARNING technical-divergence"},
                {R"("QMA.divergence": 0.25, "reasoning": "Price diverges from earnings.")", ""},
            });
  CHECK(output_of(3, R"("MSPA.as_of": "2026-02-08")")["expert_confidence_adjustments"].has("MSPA"));
}

TEST_CASE("turn 4 works the score and the tier out again") {
  expect(4, {
                {"", ""},
                {R"("weightingcontext": "Gut-Feel")", "BLOCKING schema"},
                {R"("strategytype": "MOMENTUM")", "BLOCKING schema"},
                {R"("experts.FMA.weight": 0.6, "experts.QMA.weight": 0.4)", ""},
                {R"("experts.QMA.weight": 35, "convictionscore": 0.71)", "BLOCKING weights"},
                {R"("convictionscore": 0.747)", ""},
                {R"("convictionscore": 0.75)", "BLOCKING conviction-score"},
                {R"("convictiontier": "HIGH")", "BLOCKING conviction-tier"},
                {R"("convictiontier": "MEDIUM")", "BLOCKING conviction-tier"},
                {R"("experts": {})", "BLOCKING schema"},
                {lone_expert("0.85", "HIGH"), ""},
                {lone_expert("0.845", "MEDIUM-HIGH"), ""},
                {lone_expert("0.5", "MEDIUM"), ""},
                {lone_expert("0.3", "MEDIUM-LOW"), ""},
                {lone_expert("0.299", "LOW"), ""},
            });
}

TEST_CASE("turn 4's guardrails cap the tier") {
  const std::string dispersed =
      R"("experts.FMA.confidence": 1, "experts.QMA.confidence": 0.3, "convictionscore": 0.636)";
  expect(
      4,
      {
          {R"("unvalidated_assumptions": 4)", "BLOCKING assumptions"},
          {R"("unvalidated_assumptions": ["a", "b", "c", "d"], "convictiontier": "MEDIUM-LOW")",
           "WARNING assumptions"},
          {lone_expert("0.4", "MEDIUM-LOW") + R"(, "unvalidated_assumptions": 9)", ""},
          {R"("experts.FMA.confidence": 0.5, "experts.QMA.confidence": 0.5, "convictionscore": 0.43, "convictiontier": "MEDIUM-LOW")",
           ""},
          {R"("experts.FMA.confidence": 0.5, "experts.QMA.confidence": 0.4, "convictionscore": 0.4, "convictiontier": "MEDIUM-LOW")",
           "BLOCKING average-confidence"},
          {R"("experts.FMA.confidence": 1, "experts.QMA.confidence": 0.4, "convictionscore": 0.668, "convictiontier": "MEDIUM")",
           ""},
          {dispersed + R"(, "convictiontier": "MEDIUM-LOW")", "WARNING dispersed-views"},
          {dispersed + R"(, "convictiontier": "MEDIUM")",
           "WARNING dispersed-views, BLOCKING conviction-tier"},
      });
  CHECK(output_of(4, R"("unvalidated_assumptions": 4)")["tier_cap"].text() == "MEDIUM-LOW");
  CHECK(lists(output_of(4, dispersed)["flags"], "DISPERSEDVIEWS"));
}

TEST_CASE("turn 5 works the position's size out again") {
  expect(5, {
                {"", ""},
                {R"("convictiontier": "MEDIUM")", "BLOCKING base-size"},
                {R"("riskregime": "HIGH")", "BLOCKING risk-multiplier"},
                {R"("theoretical_size": 1.801)", ""},
                {R"("theoretical_size": 1.81, "final_size": 1.81)", "BLOCKING theoretical-size"},
                {R"("final_size": 1.9)", "BLOCKING final-size"},
                {R"("maxpositionsize": 0.015)", "BLOCKING final-size"},
                {R"("maxpositionsize_hint": 0.01)", "BLOCKING final-size"},
                {R"("maxpositionsize_hint": 0.01, "final_size": 1)", ""},
                {R"("maxpositionsize": 3)", "BLOCKING schema"},
                {R"("final_size": 1.5)", "WARNING conservative-size"},
            });
}

TEST_CASE("turn 5 lets no trigger for escalation be ignored") {
  expect(5, {{R"("escalationcheck": "PASS - all clear")", "BLOCKING schema"},
             {R"("var_violation": "absent")", "BLOCKING schema"}});
  for (
      const std::string trigger :
      {R"("convictiontier": "HIGH", "riskregime": "CRISIS", "base_size": 5, "risk_multiplier": 0.2, "theoretical_size": 1, "final_size": 1)",
       R"("valuation_divergence": -0.31)", R"("bullish_experts": 1)", R"("var_violation": true)"}) {
    expect(5, {{trigger, "BLOCKING escalation-trigger"},
               {trigger + R"(, "escalationcheck": "FAILESCALATION")", ""},
               {trigger + R"(, "escalationcheck": "REQUIRESARCHITECTREVIEW")", ""}});
  }
}

TEST_CASE("keys match whatever their case or underscores, but only once") {
  expect(1, {{R"("MMA.riskscore": "absent", "MMA.Risk_Score": 0.2)", "WARNING regime-divergence"},
             {R"("MMA.risk_score": 0.45)", "BLOCKING schema"}});
}

TEST_CASE("every tier and regime that the schema allows has its row in the tables") {
  const Value& definitions = embedded_value(turn::input_schema_file)["definitions"];
  for (const std::string& tier : definitions["tier"]["enum"].texts()) CHECK(turn::tier_named(tier));
  for (const std::string& regime : definitions["regime"]["enum"].texts())
    CHECK(turn::workflow("risk_multipliers").has(regime));
}

}  // namespace rl::test
