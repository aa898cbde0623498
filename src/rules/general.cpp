// The one rule behind every rule that a profile composes in TOML. docs/profiles.md describes its options.
#include <fmt/core.h>

#include <algorithm>

#include "language/phrases.hpp"
#include "rules/general/expectations.hpp"
#include "rules/topics.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

using Faults = std::vector<Finding>;

// One check, or a list of them.
std::span<const Value> checks_in(const Value& value) {
  return value.is_object() ? std::span(&value, 1) : value.items();
}

void append(Faults& faults, Faults more) { std::ranges::move(more, std::back_inserter(faults)); }

bool only_forbids(const Value& check) {
  return (check.has("forbid") || check.has("max")) && !check.has("require") && !check.has("min");
}

bool has_columns(const Line& header, const Value& check) {
  const std::vector<std::string> wanted = check["columns"].texts();
  const bool exact = check["exact"].is_true();
  if (exact && header.cells.size() != wanted.size()) return false;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const bool found = exact ? squeeze(header.cells[i].text) == squeeze(wanted[i])
                             : find_column(header, name_keys(wanted[i])).has_value();
    if (!found) return false;
  }
  return true;
}

Lines lines_before(Lines lines, const Names& names) {
  const auto end = std::ranges::find_if(lines, [&](const Line& line) {
    return has_name(line.kind == LineKind::heading ? line.text : line.label.of(line.text), names);
  });
  return {lines.begin(), end};
}

class Judge {
 public:
  explicit Judge(const Report& report)
      : report_(report),
        lines_(read_lines(report.document)),
        sections_(*report.profile.rule("required-sections")) {}

  Faults faults_of_rule(const Value& rule) const { return faults_of(rule, {lines_}, false); }

 private:
  bool holds(const Value& condition) const { return faults_of(condition, {lines_}, true).empty(); }

  // `strict`: the answer decides something else, so a fault that another rule reports still counts.
  Faults faults_of(const Value& check, const Scope& scope, bool strict) const {
    const auto is_met = [&](const Value& condition) { return holds(condition); };
    if (!std::ranges::all_of(checks_in(check["when"]), is_met)) return {};
    if (std::ranges::any_of(checks_in(check["unless"]), is_met)) return {};
    return check.has("section") ? faults_in_section(check, scope, strict)
                                : faults_in_tables(check, scope, strict);
  }

  Faults faults_in_section(const Value& check, const Scope& outer, bool strict) const {
    const Value& topics = sections_.options["sections"];
    const bool is_outermost = outer.lines.data() == lines_.data();
    const auto topic = is_outermost ? topic_named(check["section"], topics) : std::nullopt;
    std::vector<Passage> passages = topic ? find_topic(outer.lines, *topic, topic_names(topics))
                                          : find_sections(outer.lines, name_keys(check["section"]));
    const std::string name = first_name(check["section"]);
    if (std::ranges::none_of(passages, &Passage::has_content) && (passages.empty() || topic)) {
      const bool is_said = topic && (sections_.enabled || topics.items()[*topic]["optional"].is_true());
      if (only_forbids(check) || (is_said && !strict)) return {};
      return {fault(check, fmt::format("{} has no '{}' section", outer.name, name), outer.place, "0", name)};
    }
    std::vector<Line> lines;
    for (Passage& passage : passages) std::ranges::move(passage.lines, std::back_inserter(lines));
    return faults_in_tables(
        check, {lines, fmt::format("the '{}' section", name), passages.front().title.place}, strict);
  }

  Faults faults_in_tables(const Value& check, Scope outer, bool strict) const {
    if (check.has("before")) outer.lines = lines_before(outer.lines, name_keys(check["before"]));
    if (!check.has("columns")) return faults_in(check, outer, strict);
    std::vector<Line> rows;
    for (const Lines table : tables_in(outer.lines)) {
      if (has_columns(table.front(), check)) rows.insert(rows.end(), table.begin(), table.end());
    }
    if (!rows.empty()) return faults_in(check, {rows, "the table", rows.front().place}, strict);
    if (only_forbids(check)) return {};
    return {
        fault(check,
              fmt::format("{} has no table with {}the columns {}", outer.name,
                          check["exact"].is_true() ? "exactly " : "", join(check["columns"].texts(), " | ")),
              outer.place)};
  }

  Faults faults_in(const Value& check, const Scope& scope, bool strict) const {
    Faults faults;
    for (const Selection& selection : select(check, scope.lines, report_.document)) {
      append(faults, test(check, selection, scope, report_));
    }
    for (const Value& inner : checks_in(check["all"])) append(faults, faults_of(inner, scope, strict));
    if (check.has("any")) append(faults, faults_of_alternatives(check, scope));
    return faults;
  }

  // When all fail, the first that found something to point at knows best what the author meant.
  Faults faults_of_alternatives(const Value& check, const Scope& scope) const {
    Faults best;
    const auto is_pointed = [&](const Faults& faults) { return faults.front().place != scope.place; };
    for (const Value& alternative : checks_in(check["any"])) {
      Faults faults = faults_of(alternative, scope, true);
      if (faults.empty()) return {};
      if (best.empty() || (!is_pointed(best) && is_pointed(faults))) best = std::move(faults);
    }
    for (Finding& finding : best) {
      const std::string_view seen = finding.place ? report_.document.text(*finding.place) : "";
      finding = fault(check, finding.message, finding.place, seen);
    }
    const auto repeats = std::ranges::unique(best, [](const Finding& a, const Finding& b) {
      return a.message == b.message && a.place == b.place;
    });
    best.erase(repeats.begin(), repeats.end());
    return best;
  }

  const Report& report_;
  std::vector<Line> lines_;
  const RuleSettings& sections_;
};

}  // namespace

Outcome general(const Report& report, const Value& options) {
  if (options.has("covers") && companion_of(options, report) == nullptr) {
    return skip(fmt::format("there is no {} beside the report", options["covers"]["file"].text()));
  }
  return {Judge(report).faults_of_rule(options)};
}

}  // namespace rl::rules
