// Status, confidence, overrides and the audit trail.
#include "support/catch.hpp"
#include "support/program.hpp"
#include "workflows/turn/inputs.hpp"
#include "workflows/turn/turn.hpp"

namespace rl::test {
namespace {

const std::string stale_price = R"("price.as_of": "2026-02-10T12:00:00Z")";
const std::string good_override =
    R"("override": {"sa_confidence_in_override": 0.7, "alternative_compliance": "a limit order",
  "override_justification": "Trading has been halted since 12:00 pending news, so no later price exists. The thesis runs for a year and does not rest on today's level."})";
const std::string vague_override =
    good_override + R"(, "override.override_justification": "Should be all right.")";

Value output_of(const Value& input) { return turn::validate(input, "turn.json").output; }

std::string ruling_of(const Value& input) {
  const Value output = output_of(input);
  return output["mqaa_status"].text() + " " + to_json(output["mqaa_confidence"]) + " " +
         output["mqaa_recommendation"].text();
}

}  // namespace

TEST_CASE("status and confidence follow from the violations") {
  CHECK(ruling_of(turn_input(1)) == "PASS 1.0 PROCEED");
  CHECK(ruling_of(turn_input(1, R"("price.as_of": "2026-02-10T14:05:00Z")")) == "PASS 0.95 PROCEED");
  CHECK(ruling_of(turn_input(1, R"("MA.riskscore": 0.9)")) == "PASS_WITH_WARNING 0.9 PROCEED");
  CHECK(ruling_of(turn_input(1, stale_price + R"(, "MA.riskscore": 0.9)")) == "FAIL 0.75 HALT_TURN");
  CHECK(ruling_of(turn_input(5, "", R"("turn_data": {})")) == "FAIL 0.0 HALT_TURN");
  CHECK(ruling_of(turn_input(1, "", R"("turn_number": 7)")) == "FAIL 0.85 HALT_TURN");
}

TEST_CASE("low confidence caps the tier and lowers every expert") {
  const Value low = output_of(turn_input(1, "", R"("turn_data": {})"));
  CHECK(low["mqaa_confidence"].number() == 0.4);
  CHECK(low["tier_cap"].text() == "MEDIUM");
  CHECK(low["expert_confidence_adjustments"]["all"].number() == -0.1);
  const Value very_low = output_of(turn_input(2, R"("FMA.metrics": {})"));
  CHECK(very_low["expert_confidence_adjustments"]["all"].number() == -0.15);
  CHECK(contains(very_low["notes"].texts().back(), "WATCH"));
}

TEST_CASE("a substantive override is accepted, and still costs confidence") {
  CHECK(ruling_of(turn_input(1, stale_price, good_override)) == "PASS_WITH_WARNING 0.85 PROCEED");
  CHECK(ruling_of(turn_input(4, R"("unvalidated_assumptions": 4)", good_override)) ==
        "PASS_WITH_WARNING 0.85 PROCEED");
  CHECK(ruling_of(turn_input(1, "", vague_override)) == "PASS 1.0 PROCEED");
  const Value output = output_of(turn_input(1, stale_price, good_override));
  CHECK(
      output["notes"].texts().front().starts_with("MQAA warning: price-freshness overridden due to Trading"));
  CHECK(output["escalation_flag"] == Value(false));
}

TEST_CASE("a weak override escalates") {
  const std::string wordy = R"(, "override.override_justification": ")" + std::string(120, 'a') + "\"";
  CHECK(ruling_of(turn_input(1, stale_price, vague_override)) == "FAIL 0.75 ESCALATE");
  CHECK(ruling_of(turn_input(1, stale_price, good_override + wordy)) == "FAIL 0.75 ESCALATE");
  for (const char* change : {R"(, "override.alternative_compliance": "absent")",
                             R"(, "override.sa_confidence_in_override": 0.4)", R"(, "override.turn": 2)"}) {
    CHECK(ruling_of(turn_input(1, stale_price, good_override + change)) == "FAIL 0.85 ESCALATE");
  }
  const Value output = output_of(turn_input(1, stale_price, good_override + wordy));
  CHECK(output["escalation_flag"].is_true());
  CHECK(output["mqaa_conflict"].text() ==
        "TURN 1 price-freshness override rejected: its justification names no figure or date");
}

TEST_CASE("no override excuses the schema, arithmetic or an ignored trigger") {
  for (const char* fault :
       {R"("escalationcheck": "fine")", R"("final_size": 2)", R"("var_violation": true)"}) {
    CHECK(ruling_of(turn_input(5, fault, good_override)) == "FAIL 0.85 ESCALATE");
  }
}

TEST_CASE("the audit trail sums up a run") {
  const turn::Result clean = turn::validate(
      Value::array({turn_input(1, stale_price, good_override), turn_input(2), turn_input(3), turn_input(4)}),
      "run.json");
  CHECK(clean.proceed);
  CHECK(clean.output["turns"].items().size() == 4);
  CHECK(clean.output["escalationcheck"].text() == "PASS");
  CHECK(clean.output["override_rate"].number() == 0.25);
  CHECK(clean.output["warnings"].items().empty());

  const turn::Result disputed =
      turn::validate(Value::array({turn_input(1, stale_price, vague_override), turn_input(2)}), "run.json");
  CHECK_FALSE(disputed.proceed);
  CHECK(disputed.output["escalationcheck"].text() == "REQUIRESARCHITECTREVIEW");
  CHECK(disputed.output["warnings"].texts() ==
        std::vector<std::string>{
            "the analyst overrode 50% of the turns, more than 30%, and should be reviewed"});
  CHECK(output_of(Value::array({turn_input(5, R"("var_violation": true)")}))["escalationcheck"].text() ==
        "FAILESCALATION");
}

TEST_CASE("a turn that is played again replaces its earlier result") {
  CHECK(turn::validate(Value::array({turn_input(1, stale_price), turn_input(1)}), "run.json").proceed);
  CHECK_FALSE(turn::validate(Value::array({turn_input(1), turn_input(1, stale_price)}), "run.json").proceed);
}

TEST_CASE("a cap holds for the turns that follow") {
  const auto after_cap = [](const Value& later) {
    return violations_in(
        output_of(Value::array({turn_input(2, R"("FMA.confidence": 0.4)"), later}))["turns"].items()[1]);
  };
  CHECK(after_cap(turn_input(4)) == "BLOCKING tier-cap");
  CHECK(after_cap(turn_input(4, R"("convictiontier": "MEDIUM")")).empty());
  CHECK(after_cap(turn_input(5)) == "BLOCKING tier-cap");
}

TEST_CASE("the command's exit status is the recommendation") {
  const auto run = [](const std::string& input) {
    return run_reportlint({"turn", "-"}, RunOptions{.input = input});
  };
  const Run passed = run(to_json(turn_input(3)));
  CHECK(passed.status == 0);
  CHECK(parse_json(passed.out, "out")["mqaa_status"].text() == "PASS");
  CHECK(run(to_json(turn_input(1, stale_price))).status == 1);
  for (const char* unreadable : {"{", "3", "[]", "[[]]"}) CHECK(run(unreadable).status == 2);
  CHECK(run(to_json(turn_input(6, R"("report": "no-such-report.md")"))).status == 2);
  CHECK(parse_json(run_reportlint({"turn", "--schema"}).out, "out")["definitions"].has("turn_6"));
}

}  // namespace rl::test
