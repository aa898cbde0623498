#include "workflows/gate/item.hpp"

#include <algorithm>

#include "check/checker.hpp"

namespace rl::gate {
namespace {

const char* status_of(const Item& item) {
  if (item.critical) return "CRITICAL_FLAG";
  if (!item.errors.empty()) return "FAIL";
  if (!item.warnings.empty()) return "PASS_WITH_FLAGS";
  return item.skipped.empty() ? "PASS" : "SKIP";
}

}  // namespace

void Item::fail(std::string message, Severity level) {
  errors.push_back(std::move(message));
  severity = std::max(severity.value_or(level), level);
}

void Item::fail_all(const Problems& messages, Severity level) {
  for (const std::string& message : messages) fail(message, level);
}

void Item::flag(std::string message, Severity level) {
  warnings.push_back(std::move(message));
  severity = std::max(severity.value_or(level), level);
}

Value to_value(const Item& item) {
  Value value;
  value.set("status", status_of(item));
  if (!item.skipped.empty()) value.set("reason", item.skipped);
  for (const auto& [key, detail] : item.details.members()) value.set(key, detail);
  if (!item.errors.empty()) value.set("errors", item.errors);
  if (!item.warnings.empty()) value.set("warnings", item.warnings);
  value.set("severity", item.severity ? severity_name(*item.severity) : "NONE");
  if (item.severity == Severity::blocker) {
    value.set("delivery_impact", "delivery_blocking_flag");
    value.set("blocker_action", item.terminal ? "terminal" : "patchable");
  } else {
    value.set("delivery_impact", item.severity ? "non_blocking_flag" : "none");
    value.set("blocker_action", "none");
  }
  return value;
}

}  // namespace rl::gate
