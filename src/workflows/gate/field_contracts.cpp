// What one field of a run's file requires of another, which a schema would say badly or not at all.
#include <fmt/core.h>

#include <algorithm>

#include "data/inspect.hpp"
#include "text/strings.hpp"
#include "workflows/gate/artifact_items.hpp"
#include "workflows/gate/policy.hpp"

namespace rl::gate {
namespace {

void check_macro(const Value& structured, const std::string& path, Problems& problems) {
  const auto series = structured["series"].items();
  const auto has_number = [](const Value& entry) { return number_of(entry["value"]).has_value(); };
  const bool has_values = std::ranges::any_of(series, has_number);
  const bool is_excluded = structured["grade"].text() == "D";
  const auto add_if = [&](bool is_broken, std::string_view problem) {
    if (is_broken) problems.push_back(fmt::format("{} {}", path, problem));
  };
  if (structured["status"].text() == "available") {
    add_if(is_excluded, "is available, so it cannot be Grade D");
    add_if(!has_values, "is available, but no series has a number");
    add_if(std::ranges::any_of(
               series,
               [](const Value& entry) { return entry["grade"].text() == "D" && !entry["value"].is_null(); }),
           "has a Grade D series whose value is not null");
  } else if (structured["status"].text() == "unavailable") {
    const bool has_figures = std::ranges::any_of(policy("macro")["figures"].items(), [&](const Value& key) {
      return number_of(structured[key.text()]).has_value();
    });
    add_if(!is_excluded, "is unavailable, so it should be Grade D");
    add_if(is_unfilled(structured["reason"]), "is unavailable, but gives no reason");
    add_if(has_values || has_figures, "is unavailable, but holds figures");
  }
}

void find_raw_text(const Value& value, const std::string& path, Problems& problems) {
  for (const auto& [key, member] : value.members()) {
    const std::string inner = fmt::format("{}.{}", path, key);
    if (lists(policy("evidence")["raw_keys"], key))
      problems.push_back(inner + " is fetched text, which an evidence pack must not hold");
    find_raw_text(member, inner, problems);
  }
  for (std::size_t i = 0; const Value& item : value.items())
    find_raw_text(item, fmt::format("{}[{}]", path, i++), problems);
}

void check_total(const Value& budget, std::string_view total, std::string_view files, Problems& problems) {
  double sum = 0;
  for (const Value& file : budget[files].items()) sum += file["estimated_tokens"].number().value_or(0);
  const auto stated = budget["totals"][total].number();
  if (stated && *stated != sum) {
    problems.push_back(fmt::format("$.totals.{} is {}, but {} add up to {}", total, show_number(*stated),
                                   files, show_number(sum)));
  }
}

}  // namespace

Problems source_profile_problems(const Value& file) {
  Problems problems;
  const std::string& profile = file["source_profile"].text();
  const Value& limits = policy("source_profiles")[profile];
  for (const char* key : {"effective_mode", "source_tier", "confidence_cap"}) {
    const bool passes =
        file[key].is_null() ? !lists(limits["needed"], key) : lists(limits[key], file[key].text());
    if (passes || !limits.has(key)) continue;
    problems.push_back(fmt::format("$.{} should be {}, since the source_profile is {}", key,
                                   join(limits[key].texts(), " or "), profile));
  }
  const std::string& grade = file["overall_grade"].text();
  const std::string& cap = file["confidence_cap"].text();
  if (!grade.empty() && grade < cap)
    problems.push_back(fmt::format("$.overall_grade is {}, above the confidence_cap of {}", grade, cap));
  return problems;
}

Problems macro_problems(const Value& analysis) {
  Problems problems;
  const Value& section = analysis["sections"]["macro_context"];
  if (!is_unfilled(section) && !section["structured"].is_object())
    problems.emplace_back(
        "$.sections.macro_context.structured is missing, so nothing says whether there is macro data");
  check_macro(section["structured"], "$.sections.macro_context.structured", problems);
  check_macro(analysis["macro_context"]["structured"], "$.macro_context.structured", problems);
  return problems;
}

Problems evidence_problems(const Value& evidence) {
  Problems problems;
  find_raw_text(evidence, "$", problems);
  return problems;
}

Problems budget_problems(const Value& budget) {
  Problems problems;
  check_total(budget, "included_estimated_tokens", "included_files", problems);
  check_total(budget, "excluded_raw_estimated_tokens", "excluded_raw_artifacts", problems);
  check_total(budget, "estimated_tokens_avoided_by_default_raw_exclusion", "excluded_raw_artifacts",
              problems);
  const Value& totals = budget["totals"];
  const bool fits =
      totals["included_estimated_tokens"].number() <= totals["strong_model_soft_limit_tokens"].number();
  if (totals["within_soft_limit"] == Value(!fits))
    problems.push_back(
        fmt::format("$.totals.within_soft_limit is {}, but the totals make it {}", !fits, fits));
  for (const auto& [model, tasks] : policy("routing").members()) {
    const Value& routed = budget["routing_policy"][model];
    for (const std::string& task : tasks.texts()) {
      if (routed.is_array() && !lists(routed, task))
        problems.push_back(fmt::format("$.routing_policy.{} lacks {}", model, task));
    }
  }
  return problems;
}

}  // namespace rl::gate
