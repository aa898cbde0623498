#include "output/sarif.hpp"

#include <fmt/core.h>

#include <array>
#include <map>

#include "check/fingerprint.hpp"
#include "data/json.hpp"
#include "rules/registry.hpp"
#include "text/paths.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

Value list_of(Value item) {
  Value list;
  list.push(std::move(item));
  return list;
}

// In a SARIF message, braces are placeholders and brackets are links.
Value message_of(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '{' || c == '}') escaped += c;
    if (c == '(' && escaped.ends_with(']')) escaped += ' ';
    escaped += c;
  }
  return object_of("text", escaped);
}

Value artifact_of(std::string_view path) {
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char c : path) {
    if (is_alnum(c) || contains("/-._~", {&c, 1})) {
      uri += c;
    } else {
      uri += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
  }
  return object_of("uri", uri);
}

// A place inside an archive has no line in the file itself.
Value region_of(const Location& location) {
  if (!location.start.part.empty()) return object_of("startLine", 1);
  return Value::object({{"startLine", location.start.line},
                        {"startColumn", location.start.column},
                        {"endLine", location.end.line},
                        {"endColumn", location.end.column}});
}

Value location_of(std::string_view path, const Location& location) {
  Value value =
      object_of("physicalLocation",
                Value::object({{"artifactLocation", artifact_of(path)}, {"region", region_of(location)}}));
  if (!location.place.empty()) value.set("logicalLocations", list_of(object_of("name", location.place)));
  return value;
}

Value fix_of(std::string_view path, const LocatedFix& fix) {
  Value change = object_of("artifactLocation", artifact_of(path));
  Value& replacements = change.set("replacements", Value::array());
  for (const auto& [location, text] : fix.edits) {
    replacements.push(Value::object(
        {{"deletedRegion", region_of(location)}, {"insertedContent", object_of("text", text)}}));
  }
  return Value::object(
      {{"description", message_of(fix.title)}, {"artifactChanges", list_of(std::move(change))}});
}

// A viewer has none of our pages, so a link to one becomes the way to find it.
std::string without_links(std::string_view page) {
  std::string text;
  for (std::size_t middle = page.find("]("); middle != std::string_view::npos; middle = page.find("](")) {
    const std::size_t open = page.rfind('[', middle);
    const std::size_t close = page.find(')', middle);
    if (open == std::string_view::npos || close == std::string_view::npos) break;
    const std::string_view link = page.substr(middle + 2, close - middle - 2);
    const std::string_view target = link.substr(0, link.find('#'));
    const std::string_view label = page.substr(open + 1, middle - open - 1);
    text += page.substr(0, open);
    if (contains(target, ":") || !target.ends_with(".md")) {
      text += target.empty() ? label : page.substr(open, close + 1 - open);
    } else if (target.starts_with("../")) {
      text += fmt::format("{} (`{}` in reportlint's manual)", label, file_name(target));
    } else {
      text += fmt::format("{} (`reportlint rules {}`)", label, file_stem(target));
    }
    page.remove_prefix(close + 1);
  }
  return text.append(page);
}

Value sarif_result(std::string_view path, const LocatedFinding& finding) {
  constexpr std::array levels = {"note", "warning", "error"};
  Value result = Value::object({{"ruleId", finding.rule},
                                {"level", levels.at(static_cast<std::size_t>(finding.severity))},
                                {"message", message_of(finding.message)},
                                {"locations", list_of(location_of(path, finding.location))},
                                {"properties", object_of("severity", severity_name(finding.severity))}});
  Value related;
  for (const LocatedNote& note : finding.related) {
    const std::size_t id = related.items().size();
    Value& location = related.push(location_of(path, note.location));
    location.set("id", id);
    location.set("message", message_of(note.note));
  }
  if (!related.is_null()) result.set("relatedLocations", std::move(related));
  if (finding.fix && finding.location.start.part.empty())
    result.set("fixes", list_of(fix_of(path, *finding.fix)));
  return result;
}

}  // namespace

std::string sarif_opening(std::string_view version) {
  Value driver = Value::object({{"name", "reportlint"}, {"version", version}});
  Value& rules = driver.set("rules", Value::array());
  for (const RuleEntry& rule : all_rules()) {
    const std::string page = without_links(rule_page(rule.name));
    rules.push(Value::object({{"id", rule.name},
                              {"shortDescription", object_of("text", rule.title)},
                              {"fullDescription", object_of("text", rule_summary(rule.name))},
                              {"help", Value::object({{"text", page}, {"markdown", page}})}}));
  }
  return R"({"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"tool":)" +
         to_json(object_of("driver", std::move(driver)), one_line) +
         ",\n\"columnKind\":\"unicodeCodePoints\",\"results\":[";
}

std::string sarif_closing(std::span<const FileError> errors) {
  Value invocation = object_of("executionSuccessful", errors.empty());
  Value& notifications = invocation.set("toolExecutionNotifications", Value::array());
  for (const auto& [path, message] : errors) {
    const Value location = object_of("physicalLocation", object_of("artifactLocation", artifact_of(path)));
    notifications.push(Value::object(
        {{"level", "error"}, {"message", message_of(message)}, {"locations", list_of(location)}}));
  }
  return "],\n\"invocations\":[" + to_json(invocation, one_line) + "]}]}\n";
}

std::string sarif_results(const FileResult& result) {
  std::string text;
  std::map<std::string, std::size_t> seen;
  for (const LocatedFinding& finding : result.findings) {
    const std::string fingerprint = fingerprint_of(finding);
    Value entry = sarif_result(result.path, finding);
    entry.set("partialFingerprints",
              object_of("reportlint/v1", fmt::format("{}:{}", fingerprint, ++seen[fingerprint])));
    text.append(text.empty() ? "" : ",\n").append(to_json(entry, one_line));
  }
  return text;
}

}  // namespace rl
