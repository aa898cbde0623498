#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "language/phrases.hpp"
#include "reading/entries.hpp"
#include "rules/rule.hpp"
#include "rules/topics.hpp"

namespace rl::rules {
namespace {

bool has_field(Lines lines, const std::string& name) {
  return std::ranges::any_of(find_fields(lines, name_keys(name)), &Passage::has_content);
}

bool has_column(Lines lines, const std::string& name) {
  const Names names = name_keys(name);
  return std::ranges::any_of(tables_in(lines),
                             [&](Lines table) { return find_column(table.front(), names).has_value(); });
}

// What the section lacks, each as the end of a sentence about it.
std::vector<std::string> faults_of(const Passage& section, const Value& topic) {
  if (!section.has_content) return {"is empty"};
  std::vector<std::string> faults;
  if (const auto wanted = topic["min_items"].number()) {
    const std::size_t count = entries_in(section.lines).size();
    if (static_cast<double>(count) < *wanted) {
      faults.push_back(fmt::format("lists {} item{} but needs {}", count, count == 1 ? "" : "s", *wanted));
    }
  }
  for (const std::string& field : topic["fields"].texts()) {
    if (!has_field(section.lines, field)) {
      faults.push_back(fmt::format("has no field '{}' with a value", first_name(field)));
    }
  }
  for (const std::string& column : topic["columns"].texts()) {
    if (!has_column(section.lines, column)) {
      faults.push_back(fmt::format("has no table with the column '{}'", first_name(column)));
    }
  }
  return faults;
}

// A negative multiple has no premium or discount, so a comparison takes two companies with a positive one.
bool has_nothing_to_compare(const Facts& facts, const Value& keys) {
  for (const std::string& key : keys.texts()) {
    std::set<std::size_t> companies;
    for (const Fact& fact : facts.facts) {
      if (fact.key == key && fact.value > 0) companies.insert(fact.company);
    }
    if (companies.size() > 1) return false;
  }
  return !keys.is_null();
}

void add(Outcome& outcome, std::string message, std::optional<Place> place) {
  outcome.findings.push_back(flagged(
      {.severity = Severity::blocker, .message = std::move(message), .place = place}, "required-sections"));
}

}  // namespace

Outcome required_sections(const Report& report, const Value& options) {
  const Value& topics = options["sections"];
  if (topics.items().empty()) return skip("the profile lists no sections");
  const std::vector<Line> lines = read_lines(report.document);
  const std::vector<Names> names = topic_names(topics);
  Outcome outcome;
  for (std::size_t index = 0; const Value& topic : topics.items()) {
    const std::string name = first_name(topic["names"]);
    const std::vector<Passage> sections = find_topic(lines, index++, names);
    if (sections.empty()) {
      if (topic["optional"].is_true() || has_nothing_to_compare(report.facts, topic["compares"])) continue;
      add(outcome,
          fmt::format("there is no '{}' section, which the {} profile requires", name, report.profile.name),
          std::nullopt);
      continue;
    }
    const auto is_complete = [&](const Passage& section) { return faults_of(section, topic).empty(); };
    if (std::ranges::any_of(sections, is_complete)) continue;
    for (const std::string& fault : faults_of(sections.front(), topic)) {
      add(outcome, fmt::format("the '{}' section {}", name, fault), sections.front().title.place);
    }
  }
  return outcome;
}

}  // namespace rl::rules
