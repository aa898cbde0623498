#include "workflows/gate/delivery_gate.hpp"

#include <algorithm>
#include <array>

#include "data/inspect.hpp"
#include "text/strings.hpp"
#include "workflows/gate/policy.hpp"

namespace rl::gate {
namespace {

using Ranking = std::array<std::string_view, 4>;
constexpr Ranking statuses = {"PASS", "PASS_WITH_FLAGS", "CRITICAL_FLAG", "FAIL"};
constexpr Ranking severities = {"NONE", "MINOR", "MAJOR", "BLOCKER"};

constexpr std::string_view blocking = "delivery_blocking_flag";
constexpr std::string_view non_blocking = "non_blocking_flag";
constexpr std::string_view historical = "historical_flag_only";
constexpr std::string_view migration_item = "legacy_migration";

// A word that is not in the ranking counts as its mildest.
std::string_view worse(const Ranking& ranking, std::string_view a, std::string_view b) {
  const auto found =
      std::find_if(ranking.rbegin(), ranking.rend(), [&](auto word) { return word == a || word == b; });
  return found == ranking.rend() ? ranking.front() : *found;
}

std::string_view stated_severity(const Value& item) {
  const auto found = std::ranges::find(severities, item["severity"].text());
  return found == severities.end() ? "" : *found;
}

std::string_view stated_action(const Value& item) {
  const std::string_view action = item["blocker_action"].text();
  return action == "patchable" || action == "terminal" ? action : "";
}

std::string_view severity_of(std::string_view name, const Value& item) {
  if (const auto stated = stated_severity(item); !stated.empty()) return stated;
  const std::string& status = item["status"].text();
  const std::string& impact = item["delivery_impact"].text();
  if (impact == blocking) return "BLOCKER";
  if (impact == non_blocking || impact == historical) {
    return status == "FAIL" || status == "CRITICAL_FLAG" ? "MAJOR" : "MINOR";
  }
  if (item["status"].is_null() || status == "PASS" || status == "SKIP") return "NONE";
  return name == migration_item || status == "PASS_WITH_FLAGS" ? "MINOR" : "BLOCKER";
}

std::string_view impact_of(std::string_view severity) {
  if (severity == "NONE") return "none";
  return severity == "BLOCKER" ? blocking : non_blocking;
}

std::string_view action_of(std::string_view name, const Value& item) {
  if (const auto stated = stated_action(item); !stated.empty()) return stated;
  const std::string said =
      to_lower(join(item["errors"].texts(), " ") + " " + join(item["warnings"].texts(), " "));
  const Value& rules = policy("blockers");
  const bool input_at_fault = std::ranges::any_of(
      rules["terminal_words"].items(), [&](const Value& word) { return contains(said, word.text()); });
  return !input_at_fault && lists(rules["patchable_items"], name) ? "patchable" : "terminal";
}

std::string_view critic_severity(const Value& critic) {
  if (const auto stated = stated_severity(critic); !stated.empty()) return stated;
  std::string_view worst;
  for (const Value& item : critic["items"].items()) {
    if (item.is_object()) worst = worse_severity(worst, severity_of(item["item"].text(), item));
  }
  if (!worst.empty()) return worst;
  if (critic["overall"].text() == "FAIL") return "BLOCKER";
  return critic["overall"].text() == "PASS_WITH_FLAGS" ? "MINOR" : "NONE";
}

std::string_view critic_action(const Value& critic) {
  if (const auto stated = stated_action(critic); !stated.empty()) return stated;
  const bool has_fix = std::ranges::any_of(critic["items"].items(), [](const Value& item) {
    return item["status"].text() == "FAIL" && !is_unfilled(item["fix"]);
  });
  return has_fix || !critic["feedback_for_analyst"].items().empty() ? "patchable" : "terminal";
}

void list_item(Value& gate, std::string_view name, std::string_view impact, std::string_view action) {
  if (impact == non_blocking) gate.find("non_blocking_items")->push(name);
  if (impact == historical) gate.find("historical_only_items")->push(name);
  if (impact != blocking) return;
  gate.set("result", "BLOCKED");
  gate.set("ready_for_delivery", false);
  gate.find("blocking_items")->push(name);
  gate.find(std::string(action) + "_blocking_items")->push(name);
  gate.find("blocker_actions")->set(name, action);
}

}  // namespace

std::string_view worse_status(std::string_view a, std::string_view b) { return worse(statuses, a, b); }
std::string_view worse_severity(std::string_view a, std::string_view b) { return worse(severities, a, b); }

std::string_view worst_status(const Value& items) {
  std::string_view worst = statuses.front();
  for (const Member& item : items.members()) worst = worse_status(worst, item.value["status"].text());
  return worst;
}

Value delivery_gate(const Value& items, const Value& critic) {
  Value gate = Value::object({{"result", "PASS"},
                              {"ready_for_delivery", true},
                              {"blocking_items", Value::array()},
                              {"patchable_blocking_items", Value::array()},
                              {"terminal_blocking_items", Value::array()},
                              {"blocker_actions", Value::object()},
                              {"non_blocking_items", Value::array()},
                              {"historical_only_items", Value::array()}});
  const std::string_view of_critic = critic_severity(critic);
  std::string_view worst = of_critic;
  Value item_severities = Value::object();
  for (const auto& [name, item] : items.members()) {
    const std::string_view severity = severity_of(name, item);
    if (severity == "NONE") continue;
    const bool is_history =
        name == migration_item || (severity != "BLOCKER" && item["delivery_impact"].text() == historical);
    list_item(gate, name, is_history ? historical : impact_of(severity), action_of(name, item));
    item_severities.set(name, severity);
    worst = worse_severity(worst, severity);
  }
  list_item(gate, "critic_review", impact_of(of_critic), critic_action(critic));
  gate.set("max_severity", worst);
  gate.set("item_severities", std::move(item_severities));
  gate.set("critic_overall", critic["overall"]);
  gate.set("critic_severity", of_critic);
  gate.set("critic_delivery_impact", impact_of(of_critic));
  return gate;
}

}  // namespace rl::gate
