// Whether the plan, the validated data and the analysis tell one story.
#include <fmt/core.h>

#include <set>

#include "data/inspect.hpp"
#include "data/json.hpp"
#include "workflows/gate/artifact_items.hpp"
#include "workflows/gate/policy.hpp"

namespace rl::gate {
namespace {

struct Side {
  const char* file;
  const Value* fields;
};

// A null or absent field agrees with anything.
void compare_fields(const std::vector<Side>& sides, const Value& keys, const std::string& prefix,
                    Item& item) {
  for (const std::string& key : keys.texts()) {
    const Side* first = nullptr;
    for (const Side& side : sides) {
      const Value& value = (*side.fields)[key];
      if (value.is_null()) continue;
      if (first == nullptr) first = &side;
      const Value& expected = (*first->fields)[key];
      if (value == expected) continue;
      item.fail(fmt::format("{}{} is {} in {} but {} in {}", prefix, key, to_json(value, one_line), side.file,
                            to_json(expected, one_line), first->file));
    }
  }
}

struct Comparison {
  std::string metric;
  double stated = 0;
  double validated = 0;
  bool match = false;

  std::string problem() const {
    return fmt::format("{} is {} in analysis-result.json but {} in validated-data.json", metric,
                       show_number(stated), show_number(validated));
  }
};

std::optional<Comparison> compare(const std::string& metric, const Value& stated, const Value& validated,
                                  std::string_view tolerance) {
  const auto actual = number_of(stated);
  const auto expected = number_of(validated);
  if (!actual || !expected) return {};
  return Comparison{metric, *actual, *expected, is_close(*actual, *expected, tolerance)};
}

std::optional<Comparison> compare_price(const Artifacts& run, std::string_view tolerance) {
  return compare("price_at_analysis", run.analysis["price_at_analysis"],
                 price_entry(run.data["validated_metrics"]), tolerance);
}

std::vector<Comparison> compare_metrics(const Artifacts& run, std::string_view price_tolerance) {
  std::vector<Comparison> comparisons;
  const auto price = compare_price(run, price_tolerance);
  if (price) comparisons.push_back(*price);
  for (const auto& [key, entry] : run.analysis["key_metrics"].members()) {
    const auto comparison = compare(key, entry, run.data["validated_metrics"][key], "metric");
    if (!comparison || (price && key == price->metric && comparison->stated == price->stated)) continue;
    comparisons.push_back(*comparison);
  }
  return comparisons;
}

std::set<std::string> excluded_metrics(const Value& data) {
  std::set<std::string> metrics;
  for (const Value& entry : data["exclusions"].items()) {
    metrics.insert((entry.is_object() ? entry["metric"] : entry).text());
  }
  for (const auto& [key, entry] : data["validated_metrics"].members()) {
    if (entry["grade"].text() == "D") metrics.insert(key);
  }
  metrics.erase("");
  return metrics;
}

}  // namespace

Item cross_artifact_consistency(const Artifacts& run) {
  if (int{run.plan.is_object()} + int{run.data.is_object()} + int{run.analysis.is_object()} < 2) {
    return skipped("there is only one of the plan, the validated data and the analysis");
  }
  constexpr const char* plan = "research-plan.json";
  constexpr const char* data = "validated-data.json";
  constexpr const char* analysis = "analysis-result.json";
  const Value& rules = policy("agreement");
  Item item;
  compare_fields({{plan, &run.plan}, {data, &run.data}, {analysis, &run.analysis}}, rules["everywhere"], "",
                 item);
  compare_fields({{plan, &run.plan["run_context"]},
                  {data, &run.data["run_context"]},
                  {analysis, &run.analysis["run_context"]}},
                 rules["run_context"], "run_context.", item);
  compare_fields({{data, &run.data}, {analysis, &run.analysis}}, rules["data_and_analysis"], "", item);
  for (const auto& [key, entry] : run.analysis["key_metrics"].members()) {
    compare_fields({{data, &run.data["validated_metrics"][key]}, {analysis, &entry}}, rules["metric"],
                   key + ".", item);
  }
  for (const Comparison& comparison : compare_metrics(run, "price")) {
    if (!comparison.match) item.fail(comparison.problem());
  }
  item.details.set("error_count", item.errors.size());
  return item;
}

Item analysis_figures(const Artifacts& run) {
  Item item;
  Value& sampled = item.details.set("sampled_values", Value::array());
  for (const Comparison& comparison : compare_metrics(run, "metric")) {
    sampled.push(Value::object({{"metric", comparison.metric},
                                {"output_value", comparison.stated},
                                {"source_value", comparison.validated},
                                {"match", comparison.match},
                                {"found_in", "analysis-result.json"}}));
    if (!comparison.match) item.fail(comparison.problem());
  }
  return item;
}

Item analysis_price_and_date(const Artifacts& run) {
  const Value& metrics = run.data["validated_metrics"];
  const bool validated = metrics.has("price_at_analysis") || metrics.has("price");
  const auto price =
      number_of(run.analysis.is_null() ? price_entry(metrics) : run.analysis["price_at_analysis"]);
  const auto excluded = excluded_metrics(run.data);
  const auto comparison = compare_price(run, "price");
  Item item;
  if (excluded.contains("price_at_analysis") ||
      (excluded.contains("price") && !metrics.has("price_at_analysis")) ||
      (validated && !number_of(price_entry(metrics)))) {
    item.fail("the price is null or excluded in validated-data.json, and none is ever substituted");
  } else if (!price && run.analysis.is_object()) {
    item.fail("price_at_analysis is null or missing in analysis-result.json");
  } else if (comparison && !comparison->match) {
    item.fail(comparison->problem());
  }
  item.critical = !item.errors.empty();
  if (run.analysis.is_object() && is_unfilled(run.analysis["analysis_date"])) {
    item.fail("analysis_date is missing in analysis-result.json");
  }
  item.details =
      Value::object({{"price_found", value_or_null(price)}, {"date_found", run.first("analysis_date")}});
  return item;
}

void fail_as_excluded(std::string_view metric, std::string message, Item& item) {
  item.critical =
      (item.critical || item.errors.empty()) && (metric == "price" || metric == "price_at_analysis");
  item.fail(std::move(message));
}

Item analysis_exclusions(const Artifacts& run) {
  Item item;
  Value& checked = item.details.set("excluded_metrics_checked", Value::array());
  for (const std::string& metric : excluded_metrics(run.data)) {
    checked.push(metric);
    if (const auto value = number_of(run.analysis["key_metrics"][metric])) {
      fail_as_excluded(metric,
                       fmt::format("{} is {} in analysis-result.json, but validated-data.json excludes it",
                                   metric, show_number(*value)),
                       item);
    }
  }
  return item;
}

}  // namespace rl::gate
