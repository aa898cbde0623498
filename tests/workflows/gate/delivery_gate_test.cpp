#include "workflows/gate/delivery_gate.hpp"

#include "data/json.hpp"
#include "support/catch.hpp"

namespace rl::gate {
namespace {

// The gate's result, its worst severity, and the last of its lists that is not empty.
std::string outcome(const std::string& items, const std::string& critic = "null") {
  const Value gate = delivery_gate(parse_json(items, "items"), parse_json(critic, "critic"));
  std::string list = "unlisted";
  for (const Member& member : gate.members()) {
    if (!member.value.items().empty()) list = member.key;
  }
  return gate["result"].text() + " " + gate["max_severity"].text() + " " + list;
}

}  // namespace

TEST_CASE("an item that others wrote is weighed as the pipeline weighs it") {
  const std::vector<std::pair<std::string, std::string>> rows = {
      {R"({"x": {"status": "SKIP"}})", "PASS NONE unlisted"},
      {R"({"x": {"status": "PASS_WITH_FLAGS"}})", "PASS MINOR non_blocking_items"},
      {R"({"x": {"status": "FAIL"}})", "BLOCKED BLOCKER terminal_blocking_items"},
      {R"({"x": {"status": "FAIL", "blocker_action": "patchable"}})",
       "BLOCKED BLOCKER patchable_blocking_items"},
      {R"({"x": {"status": "FAIL", "severity": "MAJOR"}})", "PASS MAJOR non_blocking_items"},
      {R"({"x": {"status": "FAIL", "delivery_impact": "historical_flag_only"}})",
       "PASS MAJOR historical_only_items"},
      {R"({"x": {"status": "PASS", "delivery_impact": "delivery_blocking_flag"}})",
       "BLOCKED BLOCKER terminal_blocking_items"},
      {R"({"legacy_migration": {"status": "FAIL"}})", "PASS MINOR historical_only_items"},
      {R"({"verdict_policy": {"status": "FAIL"}})", "BLOCKED BLOCKER patchable_blocking_items"},
      {R"({"verdict_policy": {"status": "FAIL", "errors": ["Unsanitized text"]}})",
       "BLOCKED BLOCKER terminal_blocking_items"},
  };
  for (const auto& [items, expected] : rows) CHECK(outcome(items) == expected);
}

TEST_CASE("the critic's severity is its own word, else its worst item's, else its overall result's") {
  const std::vector<std::pair<std::string, std::string>> rows = {
      {R"({"overall": "FAIL", "severity": "MAJOR", "items": [{"status": "FAIL"}]})",
       "PASS MAJOR non_blocking_items"},
      {R"({"overall": "FAIL", "items": [{"status": "PASS"}, {"status": "FAIL", "fix": "name it"}]})",
       "BLOCKED BLOCKER patchable_blocking_items"},
      {R"({"overall": "FAIL", "items": [{"status": "FAIL"}]})", "BLOCKED BLOCKER terminal_blocking_items"},
      {R"({"overall": "FAIL", "feedback_for_analyst": [{}]})", "BLOCKED BLOCKER patchable_blocking_items"},
      {R"({"overall": "PASS_WITH_FLAGS"})", "PASS MINOR non_blocking_items"},
      {R"({"overall": "PASS", "items": [{"status": "PASS"}]})", "PASS NONE unlisted"},
  };
  for (const auto& [critic, expected] : rows) CHECK(outcome("{}", critic) == expected);
}

TEST_CASE("the overall result is the worst status") {
  CHECK(worst_status(parse_json(R"({"a": {"status": "SKIP"}})", "items")) == "PASS");
  CHECK(worse_status("PASS_WITH_FLAGS", "CRITICAL_FLAG") == "CRITICAL_FLAG");
  CHECK(worse_status("FAIL", "CRITICAL_FLAG") == "FAIL");
}

}  // namespace rl::gate
