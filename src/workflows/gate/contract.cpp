// contract_validation: each file of a run has the shape that the next stage relies on.
#include <fmt/core.h>

#include <algorithm>

#include "data/embedded.hpp"
#include "data/inspect.hpp"
#include "data/schema.hpp"
#include "text/strings.hpp"
#include "workflows/gate/artifact_items.hpp"
#include "workflows/gate/policy.hpp"

namespace rl::gate {
namespace {

void add_new(Problems& problems, const Problems& more) {
  for (const std::string& problem : more) {
    if (std::ranges::find(problems, problem) == problems.end()) problems.push_back(problem);
  }
}

void check_tag(const Value& entry, const std::string& path, Problems& problems) {
  const std::string& tag = entry[is_unfilled(entry["display_tag"]) ? "tag" : "display_tag"].text();
  const std::string& type = entry["source_type"].text();
  const std::string& right = policy("tags")[type].text();
  if (tag.empty()) return;
  if (entry["grade"].text() == "D") {
    problems.push_back(fmt::format("{} is Grade D, so it should have no tag, not {}", path, tag));
  } else if (!type.empty() && tag != right) {
    problems.push_back(fmt::format("{} has the source_type {}, so its tag should be {}, not {}", path, type,
                                   right.empty() ? "null" : right, tag));
  }
}

Problems grading_problems(const Value& metrics, std::string_view map_path) {
  Problems problems;
  for (const auto& [key, entry] : metrics.members()) {
    const std::string path = fmt::format("{}.{}", map_path, key);
    const std::string& grade = entry["grade"].text();
    if (grade == "D") {
      if (!entry["value"].is_null()) problems.push_back(path + " is Grade D, so its value should be null");
      if (is_unfilled(entry["exclusion_reason"]))
        problems.push_back(path + " is Grade D, but has no exclusion_reason");
    } else if (!grade.empty()) {
      for (const char* field : {"source_type", "source_authority", "display_tag", "sources"}) {
        if (is_unfilled(entry[field]))
          problems.push_back(fmt::format("{} is Grade {}, but has no {}", path, grade, field));
      }
    }
    if (entry["source_type"].text() == "company_release" && entry["display_tag"].text() == "[Filing]") {
      problems.push_back(path +
                         " comes from a company release, so its tag should be [Company], not [Filing]");
    } else {
      check_tag(entry, path, problems);
    }
  }
  return problems;
}

void check_filled(const Value& content, const std::string& path, Problems& problems) {
  if (is_unfilled(content)) problems.push_back(path + " is missing or empty");
}

void check_length(const Value& content, const std::string& path, Problems& problems) {
  const double least = *policy("sections")["least_words"].number();
  const std::size_t words = count_words(content.text());
  if (words > 0 && static_cast<double>(words) < least) {
    problems.push_back(fmt::format("{} has {} words, but should have at least {}", path, words, least));
  }
}

void check_fields(const Value& section, const Value& fields, const std::string& path, Problems& problems) {
  for (const std::string& field : fields.texts()) {
    const auto names = split(field, '|');
    if (std::ranges::all_of(names, [&](std::string_view name) { return is_unfilled(section[name]); })) {
      problems.push_back(fmt::format("{}.{} is missing or empty", path, names.front()));
    }
    if (field == "narrative") check_length(section[field], path + ".narrative", problems);
  }
}

Problems section_problems(const Artifacts& run) {
  const Value& rules = policy("sections");
  const Value& sections = run.analysis["sections"];
  if (!rules.has(run.mode)) return {};
  if (!sections.is_object()) return {"$.sections is missing, and Mode " + run.mode + " needs it"};
  Problems problems;
  for (const std::string& key : rules[run.mode].texts()) {
    const std::string path = "$.sections." + key;
    check_filled(sections[key], path, problems);
    check_length(sections[key], path, problems);
    if (!is_unfilled(sections[key]))
      check_fields(sections[key], rules["fields"][run.mode][key], path, problems);
  }
  const std::size_t risks = sections["precision_risks"].items().size();
  if (const double least = *rules["least_risks"].number(); static_cast<double>(risks) < least) {
    problems.push_back(
        fmt::format("$.sections.precision_risks has {} risks, but should have at least {}", risks, least));
  }
  return problems;
}

Problems data_problems(const Value& data) {
  Problems problems = schema_problems(data, "validated-data");
  add_new(problems, grading_problems(data["validated_metrics"], "$.validated_metrics"));
  add_new(problems, data_formula_problems(data));
  add_new(problems, source_profile_problems(data));
  return problems;
}

// The pipeline's own validator rejects an analysis for any fault of these items, whatever its severity there.
Problems analysis_problems(const Artifacts& run) {
  if (run.mode == "E") return schema_problems(run.analysis, "earnings-result");
  Problems problems = schema_problems(run.analysis, "analysis-result");
  add_new(problems, grading_problems(run.analysis["key_metrics"], "$.key_metrics"));
  add_new(problems, section_problems(run));
  add_new(problems, source_profile_problems(run.analysis));
  add_new(problems, macro_problems(run.analysis));
  for (const auto judge :
       {scenario_consistency, semantic_consistency, verdict_policy, valuation_bridge_consistency}) {
    add_new(problems, judge(run).errors);
  }
  return problems;
}

Problems problems_of(const Value& file, std::string_view definition,
                     std::initializer_list<Problems (*)(const Value&)> contracts) {
  Problems problems = schema_problems(file, definition);
  for (const auto contract : contracts) add_new(problems, contract(file));
  return problems;
}

void record(Item& item, Value& files, const std::string& name, const Problems& problems) {
  files.set(name, Value::object({{"status", problems.empty() ? "PASS" : "FAIL"},
                                 {"error_count", problems.size()},
                                 {"errors", problems}}));
  for (const std::string& problem : problems) item.fail(fmt::format("{}: {}", name, problem));
  // The stages that write these two come before the analysis, so no repair of the report reaches them.
  if (!problems.empty() && (name == "research-plan" || name == "validated-data")) item.terminal = true;
}

void record_absence(Value& files, const std::string& name) {
  files.set(name, Value::object({{"status", "SKIP"}, {"reason", "there is no " + name + ".json"}}));
}

}  // namespace

Problems schema_problems(const Value& file, std::string_view definition) {
  constexpr std::string_view name = "workflows/gate/artifacts.schema.json";
  Value schema = embedded_value(name);
  schema.set("allOf", Value::array({Value::object({{"$ref", fmt::format("#/definitions/{}", definition)}})}));
  Problems problems;
  for (const SchemaViolation& violation : validate_schema(file, schema, name)) {
    problems.push_back(violation.message());
  }
  return problems;
}

Item contract_validation(const Artifacts& run) {
  Item item;
  Value files;
  for (const char* name :
       {"research-plan", "validated-data", "analysis-result", "evidence-pack", "context-budget"}) {
    record_absence(files, name);
  }
  const bool earnings = run.mode == "E";
  if (!run.plan.is_null() && !earnings)
    record(item, files, "research-plan", problems_of(run.plan, "research-plan", {source_profile_problems}));
  if (!run.data.is_null()) record(item, files, "validated-data", data_problems(run.data));
  if (!run.analysis.is_null()) record(item, files, "analysis-result", analysis_problems(run));
  if (!run.evidence.is_null())
    record(item, files, "evidence-pack",
           problems_of(run.evidence, "evidence-pack", {source_profile_problems, evidence_problems}));
  if (!run.budget.is_null())
    record(item, files, "context-budget", problems_of(run.budget, "context-budget", {budget_problems}));

  if (!run.has_facts()) {
    record(item, files, earnings ? "analysis-result" : "validated-data",
           {"the file is missing, so no number can be verified"});
  } else if (run.analysis.is_null()) {
    item.flag("analysis-result.json is missing, so the scenarios and the verdict were not checked",
              Severity::major);
  }
  if (run.plan.is_null() && !earnings) item.flag("research-plan.json is missing");
  if (run.plan.is_object() && earnings)
    files.find("research-plan")->set("reason", "Mode E's plan has no contract");
  item.details.set("artifacts", std::move(files));
  return item;
}

}  // namespace rl::gate
