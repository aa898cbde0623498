// Each check of turn 6, on the stock-analyst profile's passing fixture with one thing spoilt.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "workflows/turn/inputs.hpp"
#include "workflows/turn/turn.hpp"

namespace rl::test {
namespace {

std::string good_report() { return read_file(project_path("fixtures/profiles/stock-analyst/report.md")); }

Value output_of(const std::string& report, const Value& input = turn_input(6)) {
  const TempFolder folder;
  folder.write("report.md", report);
  folder.write("team.json",
               R"({"required": ["symbol"], "properties": {"symbol": {}}, "additionalProperties": false})");
  return turn::validate(input, folder.path("turn.json")).output;
}

struct Row {
  std::string from;
  std::string to;
  std::string severity;
  std::string detail;  // a part of it
};

void expect(const std::vector<Row>& rows) {
  for (const Row& row : rows) {
    const Value output = output_of(replaced(good_report(), row.from, row.to));
    INFO(row.from << " gives " << to_json(output["mqaa_violations"]));
    std::string severity;
    for (const Value& violation : output["mqaa_violations"].items()) {
      if (severity.empty() && contains(to_lower(violation["detail"].text()), to_lower(row.detail)))
        severity = violation["severity"].text();
    }
    CHECK(severity == row.severity);
  }
}

std::string with_appendix(const std::string& json) {
  return good_report().substr(0, good_report().find("```json")) + "```json\n" + json + "\n```\n";
}

}  // namespace

TEST_CASE("turn 6 passes a complete report") { CHECK(violations_in(output_of(good_report())).empty()); }

TEST_CASE("turn 6 wants each section, with what belongs in it") {
  expect({
      {"## 1. Recommendation\n", "", "BLOCKING", "recommendation"},
      {"## 3. Scenarios\n", "", "BLOCKING", "scenario"},
      {"## 6. Decision framework\n", "", "BLOCKING", "decision framework"},
      {"**BUY** Veltrane", "We like Veltrane", "BLOCKING", "BUY, HOLD or SELL"},
      {"- **Stop-loss:** $54.80\n", "", "BLOCKING", "stop-loss"},
      {"**Expert consensus:** three of the four experts are bullish.", "", "WARNING", "expert consensus"},
      {"**Weighting context:** Event-Driven", "", "WARNING", "weighting context"},
      {"- One laboratory processes every sample.\n", "", "WARNING", "3 key risks"},
      {"- A national coverage decision\n", "", "WARNING", "2 add triggers"},
      {"- **Momentum:** Trending, with the RSI at 61\n", "", "WARNING", "momentum"},
      {"| Data freshness | Prices are 20 minutes old |\n", "", "WARNING", "data freshness"},
      {"```json\n{", "```text\nSee the attachment {", "BLOCKING", "no JSON block"},
  });
}

TEST_CASE("turn 6 holds the report to the completeness checklist") {
  expect({
      {"**BUY** Veltrane", "You might **BUY** Veltrane", "WARNING", "hedging"},
      {"MEDIUM-HIGH (confidence 0.78)", "strong (confidence 0.78)", "BLOCKING", "conviction tier"},
      {" (confidence 0.78)", "", "BLOCKING", "confidence figure"},
      {" ($30,000)", "", "BLOCKING", "size in dollars"},
      {"$61.50 to $64.00, in two tranches", "near support", "BLOCKING", "entry price"},
      {"12 months", "long", "BLOCKING", "time horizon"},
      {"$76.00 | 50%", "$76.00 | 40%", "BLOCKING", "scenarios"},
      {"$95.00", "higher", "BLOCKING", "bull scenario has no price"},
      {"Cash of $410M", "Cash", "BLOCKING", "3 key drivers"},
      {"A weekly close below $54.80", "The story worsens", "BLOCKING", "not actionable"},
      {"$58.40", "the 50-day MA", "BLOCKING", "support level"},
      {"| Risk regime | NORMAL |\n", "", "BLOCKING", "risk regime"},
      {"| Market regime | Expansion |\n", "", "BLOCKING", "market regime"},
      {", read 2026-02-10 14:30 UTC", "", "BLOCKING", "no date or time"},
      {"Approval has a likelihood of 70%", "Approval is likely", "BLOCKING", "not quantified"},
  });
}

TEST_CASE("turn 6 holds SA_Output to the workflow's own rules") {
  expect({
      {R"("escalation_check": "PASS",)", "", "BLOCKING", "escalationcheck"},
      {R"("PASS")", R"("PASS, nothing fired")", "BLOCKING", "nothing fired"},
      {"0.74", "1.4", "BLOCKING", "at most 1"},
      {R"("position_size": 3.0)", R"("position_size": 6.0)", "BLOCKING", "at most 5"},
      {", and the balance sheet outlasts the coverage decision", "", "BLOCKING", "50 characters"},
      {R"("risk_score": 0.32, )", "", "BLOCKING", "riskscore"},
      {R"("symbol": "VLTD",)", R"("symbol" "VLTD",)", "BLOCKING", "not valid JSON"},
  });
  const Value with_ma = turn_input(6, "", R"("framework_context.ma_output_present": true)");
  CHECK(violations_in(output_of(good_report(), with_ma)) == "BLOCKING sa-output");
  CHECK(violations_in(
            output_of(replaced(good_report(), R"("ma_output_present": false)", R"("ma_risk_score": 0.3)"),
                      with_ma))
            .empty());
}

TEST_CASE("a team's schema takes the place of those rules") {
  const Value input = turn_input(6, R"("schema": "team.json")");
  CHECK(violations_in(output_of(with_appendix(R"({"symbol": "VLTD"})"), input)).empty());
  const Value output = output_of(with_appendix(R"({"symbol": "VLTD", "mood": 1})"), input);
  REQUIRE(violations_in(output) == "BLOCKING sa-output");
  CHECK(output["mqaa_violations"].items()[0]["detail"].text() == R"($ has "mood", which is not allowed)");
}

TEST_CASE("an sa_output in the input is the one that is checked") {
  const Value input = turn_input(6, R"("schema": "team.json", "sa_output": {"Symbol": "VLTD"})");
  CHECK(violations_in(output_of(with_appendix(R"({"symbol": "VLTD"})"), input))
            .starts_with("WARNING sa-output, BLOCKING sa-output"));
}

TEST_CASE("an unresolved conflict must reach the architect") {
  const Value run =
      Value::array({turn_input(5, R"("final_size": 1)", R"("override.override_justification": "Why not.")"),
                    turn_input(6)});
  CHECK(violations_in(output_of(good_report(), run)["turns"].items()[1]) == "BLOCKING unresolved-escalation");
  const std::string escalated = replaced(good_report(), R"("PASS")", R"("REQUIRESARCHITECTREVIEW")");
  CHECK(violations_in(output_of(escalated, run)["turns"].items()[1]).empty());
}

}  // namespace rl::test
