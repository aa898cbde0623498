#include "rules/general/expectations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "data/schema.hpp"
#include "language/phrases.hpp"
#include "text/glob.hpp"
#include "text/paths.hpp"
#include "text/pattern.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::string shortened(std::string_view text) {
  constexpr std::size_t longest = 60;
  const std::string_view start = first_bytes(text.substr(0, text.find('\n')), longest);
  return std::string(start) + (start.size() < text.size() ? "…" : "");
}

std::optional<Place> place_of(const Selected& text) {
  return text.has_place ? std::optional(text.place) : std::nullopt;
}

// "✅ PASS (twice)" is "pass", unless the value must be exact.
bool is_allowed(const Value& check, std::string_view text) {
  const bool exact = check["exact"].is_true();
  const std::string key = exact ? squeeze(text) : name_key(text);
  return std::ranges::any_of(check["one_of"].texts(), [&](const std::string& choice) {
    if (exact) return key == squeeze(choice);
    return name_key(choice) == " " ? text.starts_with(choice) : key.starts_with(name_key(choice));
  });
}

// A named thing must be there, and so must anything of which nothing else is asked.
std::size_t fewest(const Value& check, const Selection& selection) {
  if (const auto min = check["min"].number()) return static_cast<std::size_t>(*min);
  const bool asks_for_text = check.has("require") || check.has("one_of");
  if (check.has("schema") || (asks_for_text && check["first"].is_true())) return 1;
  if (asks_for_text) return !selection.name.empty() || check["each"].text() == "last-line" ? 1 : 0;
  if (check.has("forbid") || check.has("max") || check.has("covers")) return 0;
  return has_subject(check) || check.has("only") || check.has("extract") ? 1 : 0;
}

std::string counted(std::size_t count, const Selection& selection) {
  if (!selection.name.empty()) return fmt::format("{} of the {}", count, selection.subject);
  if (count == 1) return "1 " + selection.subject;
  return fmt::format("{} {}", count, selection.subject == "entry" ? "entries" : selection.subject + "s");
}

class Tester {
 public:
  Tester(const Value& check, const Selection& selection, const Scope& scope)
      : check_(check), selection_(selection), scope_(scope) {}

  std::vector<Finding> run(const Report& report) && {
    test_count();
    for (const Selected& text : selection_.texts) test_text(text);
    if (check_.has("require") && !has_subject(check_)) test_presence();
    if (const Companion* companion = companion_of(check_, report)) test_coverage(*companion);
    return std::move(faults_);
  }

 private:
  void add(const std::string& message, std::optional<Place> place, std::string_view seen = {}) {
    faults_.push_back(fault(check_, message, place, seen, selection_.name));
  }

  void test_count() {
    const std::size_t count = selection_.texts.size();
    const std::size_t min = fewest(check_, selection_);
    const std::string matching = check_.has("only") ? " matching '" + check_["only"].text() + "'" : "";
    const std::string has = fmt::format("{} has {}{}", scope_.name, counted(count, selection_), matching);
    if (count == 0 && min == 1) {
      add(fmt::format("{} has no {}{}", scope_.name, selection_.subject, matching), scope_.place, "0");
    } else if (count < min) {
      add(fmt::format("{} but needs {}", has, min), scope_.place, std::to_string(count));
    }
    const auto max = check_["max"].number();
    if (!max) return;
    for (auto index = static_cast<std::size_t>(*max); index < count; ++index) {
      const Selected& text = selection_.texts[index];
      add(fmt::format("{} but may have at most {}", has, *max), place_of(text), text.text);
    }
  }

  void test_text(const Selected& text) {
    const std::string& subject = selection_.subject;
    const bool only_forbids = check_.has("forbid") && fewest(check_, selection_) == 0;
    if (!selection_.name.empty() && says_nothing(text.text) && !only_forbids && !check_.has("max")) {
      const bool is_absent = text.json.is_null() && check_.has("json") && fewest(check_, selection_) == 0;
      if (!is_absent) add(fmt::format("the {} has no value", subject), place_of(text), text.text);
      return;
    }
    if (check_.has("one_of") && !is_allowed(check_, text.text)) {
      add(fmt::format("the {} is '{}' but must be one of {}", subject, shortened(text.text),
                      join(check_["one_of"].texts(), ", ")),
          place_of(text), text.text);
    }
    const std::string& required = check_["require"].text();
    if (has_subject(check_) && !required.empty() && !has_match(required, text.text)) {
      add(fmt::format("the {} is '{}' but must match '{}'", subject, shortened(text.text), required),
          place_of(text), text.text);
    }
    if (check_.has("forbid")) test_absence(text);
    if (check_.has("schema")) test_schema(text);
  }

  void test_absence(const Selected& text) {
    for (const TextSpan match : find_matches(check_["forbid"].text(), text.text)) {
      const std::string_view seen = match.of(text.text);
      add(fmt::format("'{}' is not allowed in {}", shortened(seen),
                      selection_.name.empty() ? scope_.name : "the " + selection_.subject),
          text.has_place ? std::optional(text.place_of(match)) : std::nullopt, seen);
    }
  }

  void test_presence() {
    const std::string& required = check_["require"].text();
    const auto matches = [&](const Selected& text) { return has_match(required, text.text); };
    if (std::ranges::any_of(selection_.texts, matches)) return;
    add(fmt::format("nothing in {} matches '{}'", scope_.name, required), scope_.place);
  }

  void test_schema(const Selected& text) {
    const bool is_value = check_.has("json") || check_.has("front_matter");
    std::string problem;
    const std::optional<Value> json = is_value ? text.json : read_json(text.text, problem);
    if (!json) {
      add("the JSON does not parse: " + problem, place_of(text), problem);
      return;
    }
    for (const SchemaViolation& violation : validate_schema(*json, check_["schema"], "the rule's schema")) {
      const std::string path = is_value ? selection_.name + violation.path.substr(1) : violation.path;
      add(path + " " + violation.problem, place_of(text), text.text);
    }
  }

  void test_coverage(const Companion& companion) {
    const std::string& pattern = check_["covers"]["pattern"].text();
    std::set<std::string_view> known;
    for (const Selected& text : selection_.texts) {
      for (const TextSpan id : find_matches(pattern, text.text)) known.insert(id.of(text.text));
    }
    for (const Block& block : companion.document.blocks) {
      for (const TextSpan span : find_matches(pattern, block.text)) {
        const std::string_view id = span.of(block.text);
        if (!known.insert(id).second) continue;
        add(fmt::format("{} lists {}, but no {} names it", file_name(companion.name), id, selection_.subject),
            scope_.place, id);
      }
    }
  }

  const Value& check_;
  const Selection& selection_;
  const Scope& scope_;
  std::vector<Finding> faults_;
};

}  // namespace

Finding fault(const Value& check, const std::string& message, std::optional<Place> place,
              std::string_view seen, std::string_view name) {
  Finding finding{.severity = Severity::blocker, .message = message, .place = place};
  if (check.has("message")) {
    finding.message =
        fill_in(check["message"].text(), {{"name", std::string(name)}, {"text", shortened(seen)}});
  }
  if (equals_ignoring_case(check["severity"].text(), "major")) finding.severity = Severity::major;
  if (equals_ignoring_case(check["severity"].text(), "minor")) finding.severity = Severity::minor;
  return finding;
}

std::vector<Finding> test(const Value& check, const Selection& selection, const Scope& scope,
                          const Report& report) {
  return Tester(check, selection, scope).run(report);
}

const Companion* companion_of(const Value& check, const Report& report) {
  if (!check.has("covers")) return nullptr;
  const auto found = std::ranges::find_if(report.companions, [&](const Companion& companion) {
    return match_glob(file_name(check["covers"]["file"].text()), file_name(companion.name)).has_value();
  });
  return found == report.companions.end() ? nullptr : &*found;
}

}  // namespace rl
