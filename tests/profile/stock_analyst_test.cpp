#include "profile/variants.hpp"

namespace rl::test {
namespace {

void check_analyst(const std::vector<Variant>& variants) {
  check_variants(profile_fixture("stock-analyst/report.md"), {.profile = "stock-analyst"}, variants);
}

std::string no_section(const std::string& name) {
  return "there is no '" + name + "' section, which the stock-analyst profile requires";
}

}  // namespace

TEST_CASE("stock-analyst names each missing section once") {
  check_analyst({
      {"## 1. Recommendation", "## 1. Summary", no_section("Recommendation")},
      {"## 3. Scenarios … ## 4.", "## 4.", no_section("Scenarios")},
      {"## 5. Technical … ## 6.", "## 6.", no_section("Technical/Fundamental")},
      {"## 6. Decision … ## 7.", "## 7.", no_section("Decision Framework")},
      {"## 7. Data … ## Appendix", "## Appendix", no_section("Data & Assumptions")},
      {"## Appendix", "## Output", no_section("Appendix")},
      {"## 2. Conviction … ## 3.", "## 2. Conviction\n\n## 3.", "the 'Conviction' section is empty"},
      {"## 4. Risks … every sample.", "## 4. Triggers", no_section("Risks")},
  });
}

TEST_CASE("stock-analyst checks the recommendation") {
  const std::string no_entry =
      "the recommendation gives no entry price or range; a description such as 'near support' is not one";
  check_analyst({
      {"**BUY** Veltrane", "The story is improving. **BUY** Veltrane",
       "the recommendation must say BUY, HOLD or SELL in its first sentence"},
      {"**BUY** Veltrane", "BUY or HOLD Veltrane",
       "'BUY or HOLD' is not one recommendation; choose BUY, HOLD or SELL"},
      {"**BUY** Veltrane", "Investors could **BUY** Veltrane",
       "'could' hedges the rating; state the call plainly, or move the doubt to the risks"},
      {"MEDIUM-HIGH (conf", "strong (conf", "the recommendation gives no conviction tier, from LOW to HIGH"},
      {" (confidence 0.78)", "", "the report states no confidence figure, such as 0.75 or 75%"},
      {"3.0% of the portfolio ($30,000)", "$30,000", "the recommendation gives no position size in percent"},
      {" ($30,000)", "", "the recommendation gives no position size in dollars"},
      {"$61.50 to $64.00", "near support", no_entry},
      {"$61.50 to … $54.80", "near support, with a stop at $54.80", no_entry},
      {"**Stop-loss:** $54.80", "Keep the stop tight, with a target of $76",
       "the recommendation gives no stop-loss price or percentage"},
      {"**Stop-loss:** $54.80", "**Stop-loss:** below the trend",
       "the recommendation gives no stop-loss price or percentage"},
  });
}

TEST_CASE("stock-analyst checks conviction, scenarios and risks") {
  const std::string drivers = "the conviction needs 3 key drivers, each with a supporting metric";
  check_analyst({
      {"3. Cash of … shares.", "", drivers},
      {"reached 58%", "improved", drivers},
      {"**Expert consensus:** … bullish.", "", "the conviction section does not give the expert consensus"},
      {"**Weighting context:** Event-Driven", "",
       "the conviction section does not give the weighting context"},
      {"$95.00", "much higher", "the bull scenario has no price"},
      {"| 30% |", "| likely |", "the bull scenario has no probability"},
      {"| 50% |", "| even |", "the base scenario has no probability"},
      {"$44.00", "lower", "the bear scenario has no price"},
      {"$76.00", "higher", "the base scenario has no price"},
      {"| 20% |", "| low |", "the bear scenario has no probability"},
      {"- One laboratory processes every sample.", "", "the report needs 3 key risks but has 2"},
      {"### Key risks … first.", "", "the report needs 3 key risks but has 1"},
      {"- The regulator rejects the application\n", "", "the report needs 3 exit triggers but has 2"},
      {"### Exit triggers … two quarters", "", "the report needs 3 exit triggers but has 0"},
      {"The regulator rejects the application", "Things get worse",
       "the exit trigger 'Things get worse' is not actionable; name a level, a date or an event"},
      {"- A national coverage decision", "", "the report needs 2 add triggers but has 1"},
  });
}

TEST_CASE("stock-analyst adds up the probabilities") {
  const std::string report = replaced(profile_fixture("stock-analyst/report.md"), "| 20% |", "| 35% |");
  const CheckedReport checked = check_text(report, {.profile = "stock-analyst"});
  REQUIRE(checked.findings.size() == 1);
  CHECK(checked.findings[0].rule == "scenarios");
  CHECK(checked.findings[0].severity == Severity::blocker);
}

TEST_CASE("stock-analyst checks levels, the framework and the data") {
  check_analyst({
      {"$58.40", "the 50-day MA",
       "the support level is not a price; a description such as 'the 50-day MA' is not one"},
      {"**Resistance:** $71.20", "**Resistance:** the 200-day MA",
       "the resistance level is not a price; a description such as 'the 50-day MA' is not one"},
      {"- **Support:** … $71.20", "Support is at $58.40 and resistance at the 200-day MA.\n",
       "the resistance level is not a price; a description such as 'the 50-day MA' is not one"},
      {"- **Momentum:** … 61\n", "", "the technical section says nothing of momentum"},
      {"- **Sentiment … share price", "", "the technical section does not set sentiment against price"},
      {"| Conviction tier | MEDIUM-HIGH |\n", "", "the decision framework gives no conviction tier"},
      {"| GROWTH |", "| opportunistic |",
       "the decision framework gives no strategy: GROWTH, VALUE or CONTRARIAN"},
      {"| Size | 3.0% |\n", "", "the decision framework gives no position size"},
      {"12 months", "long term",
       "the decision framework gives no time horizon in months, such as 3, 6 or 12"},
      {"| Market regime | Expansion |\n", "", "the decision framework does not state the market regime"},
      {"| NORMAL |", "| — |", "the decision framework does not state the risk regime"},
      {"| Data freshness … old |\n", "", "the decision framework says nothing of data freshness"},
      {"**Sources:** … quotes, read", "Written", "the report documents no data sources"},
      {", read 2026-02-10 14:30 UTC", "", "the data sources have no date or time"},
      {"**Key assumptions:** … a year", "", "the report lists no key assumptions"},
      {"**Key assumptions:** … a year", "We assume that growth goes on.",
       "the assumptions are not quantified"},
      {"Volume compounds at 35% a year", "Volume keeps growing",
       "the assumption 'Volume keeps growing' is not quantified"},
  });
}

TEST_CASE("stock-analyst checks the appendix JSON") {
  check_analyst({
      {"```json … }\n```", "Available on request.", "the appendix has no JSON block with the SA_Output"},
      {"\"risk_score\": 0.32, ", "", "the 'Appendix' section has no JSON key 'riskscore'"},
      {", \"confidence\": 0.8", "", "the JSON gives no confidence for the MMA fields"},
      {"\"PASS\"", "\"PASS, no triggers\"",
       "the JSON key 'escalationcheck' is 'PASS, no triggers' but must be one of PASS, FAIL_ESCALATION, "
       "REQUIRES_ARCHITECT_REVIEW"},
      {"\"PASS\"", "\"REQUIRESARCHITECTREVIEW\"", ""},
      {"false", "true", "MA_Output was ingested, but the JSON has no MA cross-reference fields"},
      {"\"position_size\": 3.0", "\"position_size\": {\"pct\": 3.0, \"usd\": 30000}", ""},
      {"\"symbol\"", "\"conviction\": \"MEDIUM-HIGH\", \"symbol\"", ""},
      {"false", "true, \"ma_risk_score\": 0.3", ""},
  });
  const std::string report = profile_fixture("stock-analyst/report.md");
  for (const auto& [from, to, opening] : std::vector<Variant>{
           {"0.74", "1.74", "convictionscore "},
           {"\"position_size\": 3.0", "\"position_size\": 6", "positionsize "},
           {"Volume and margin … decision.", "Looks good.", "reasoning "},
           {"\"VLTD\",", "\"VLTD\"", "the JSON does not parse"},
       }) {
    const auto messages = messages_of(check_text(replaced(report, from, to), {.profile = "stock-analyst"}));
    REQUIRE(messages.size() == 1);
    CHECK(messages[0].substr(0, opening.size()) == opening);
  }
}

TEST_CASE("stock-analyst accepts other ways of writing the same report") {
  check_analyst({
      {"## 1. Recommendation", "## 🎯 SECTION 1: RECOMMENDATION", ""},
      {"## 1. Recommendation … $54.80",
       "## Recommendation\n\nWe rate Veltrane a Buy with high conviction (78% confidence). Take a 3% "
       "position ($30,000), entering between $61.50 and $64.00 with a stop-loss at $54.80.",
       ""},
      {"## 1. Recommendation … $54.80",
       "## Recommendation: BUY\n\n| Conviction | Confidence | Size | Entry | Stop "
       "|\n|---|---|---|---|---|\n| HIGH | 0.9 | 3% ($30,000) | $62 | $55 |",
       ""},
      {"**BUY** Veltrane … $54.80",
       "**BUY** | **Conviction:** HIGH | **Confidence:** 0.9\n**Size:** 3% / $30K\n**Entry:** $62\n**Stop:** "
       "-12%",
       ""},
      {"**BUY** Veltrane … $54.80",
       "BUY on VLTD. Conviction: HIGH, with high confidence. Size: 1.2% (about $12,000). We enter between "
       "$61 and $64. Stop-loss: $55.",
       ""},
      {"**BUY** Veltrane … $54.80",
       "BUY, HIGH conviction, confidence 0.9. Position: $30,000 (3.0%). Initiate at $62 with a stop at $55.",
       ""},
      {"$58.40", "58", ""},
      {"### Exit triggers", "Exit the position if:", ""},
      {"### Exit triggers", "### Exit", ""},
      {"### Add triggers", "### Add", ""},
      {"\"risk_score\"", "\"mma_risk_score\"", ""},
      {"| Scenario | … another study |", "- Bull: 30% → $95\n- Base: 50% → $76\n- Bear: 20% → $44", ""},
      {"### Exit triggers", "*Exit triggers*", ""},
      {"### Exit triggers … two quarters",
       "| Kind | What |\n|---|---|\n| Exit trigger | under $54.80 |\n| Exit trigger | a recall |\n| Exit "
       "trigger | growth under 20% |",
       ""},
      {"reached 58%", "has risen for 5 years", ""},
      {"The regulator rejects the application", "The founder steps down", ""},
      {"### Exit triggers … two quarters",
       "Exit triggers: a close below $54.80, a recall (of any size, anywhere) or growth under 20%.", ""},
      {"### Exit triggers … two quarters",
       "Exit triggers: 1) a close below $54.80 2) a recall 3) growth under 20%", ""},
      {"### Exit triggers … two quarters",
       "- Exit trigger 1: a close below $54.80\n- Exit trigger 2: a recall\n- Exit trigger 3: growth under "
       "20%",
       ""},
      {"**Key assumptions:** … a year", "**Key assumptions:** volume grows 35%, driven by new clinics.", ""},
      {"| Market regime | … NORMAL |", "| Regimes | Expansion / NORMAL |", ""},
      {"### Key drivers\n\n", "", ""},
      {"### Key drivers", "**Three key drivers:**", ""},
      {"| Scenario | … another study |",
       "- **Bull (30%):** $95\n- **Base (50%):** $76\n- **Bear (20%):** $44", ""},
      {"| Scenario | … another study |",
       "### Bull case: $95\n\nProbability: 30%\n\n### Base case: $76\n\nProbability: 50%\n\n### Bear case: "
       "$44\n\nProbability: 20%",
       ""},
      {"| Scenario | … another study |",
       "| | Bull | Base | Bear |\n|---|---|---|---|\n| Target | $95 | $76 | $44 |\n| Probability | 30% | 50% "
       "| 20% |",
       ""},
      {"### Key risks\n\n", "", ""},
      {"## 4. Risks", "## 4. Risks & Exit Triggers", ""},
      {"### Add triggers", "**Add-to-position triggers:**", ""},
      {"### Key drivers … 1. Test", "1. (FMA) Test", ""},
      {"\"symbol\"", "\"FMA\": {\"reasoning\": \"short\"}, \"symbol\"", ""},
      {"### Key risks … a year.", "Key risks:\n\n- The payer defers.\n\n  That costs a year.\n", ""},
      {"### Exit triggers … two quarters",
       "**Exit triggers:** (1) a close below $54.80; (2) the regulator rejects it; (3) growth under 20%.",
       ""},
      {"### Add triggers", "## Add triggers", ""},
      {"- **Support:** … $71.20", "Support sits at the 50-day MA of $58.40 and resistance at $71.20.\n", ""},
      {"| Factor | … old |",
       "Tier: HIGH\nStrategy: Growth\nSize: 3%\nHorizon: 6-12 months\nRegimes: market Expansion, risk "
       "NORMAL\nData as of today",
       ""},
  });
}

}  // namespace rl::test
