#include "cli/options.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "facts/load.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl::cli {
namespace {

constexpr auto table = std::to_array<Option>({
    {"--data", "FILE", "The data: JSON, CSV, a workbook or a filing; - is standard input; may be repeated",
     'd'},
    {"--profile", "NAME", "The kind of report, which decides the rules that run", 'p'},
    {"--mode", "A|B|C|D|E", "The pipeline's name for a profile"},
    {"--select", "RULE,...", "Run just these rules, even if the profile leaves them off"},
    {"--ignore", "RULE,...", "Do not run these rules"},
    {"--config", "FILE", "Use this configuration, not the nearest reportlint.toml"},
    {"--encoding", "NAME", "The reports' encoding, if it is not detected rightly"},
    {"--source", "FILE", "A document that the report quotes from, to which numbers are traced; repeatable"},
    {"--ties", "FILE", "The ties and sign-offs (default: <stem>.ties.json beside the report)"},
    {"--strict", "",
     "Block every number that is wrong or has no support, and honour no excuse of the report's"},
    {"--model", "FILE", "Bind numbers with a model fitted to your own labelled reports"},
    {"--force", "", "Rewrite numbers even when most of them disagree with the data"},
    {"--track-changes", "", "In DOCX, write fixes as tracked changes and flags as comments"},
    {"--baseline", "FILE", "Set aside the findings that `check --write-baseline` put in this file"},
    {"--language", "en|ko",
     "Of messages and flags (default: English messages, and flags in the report's own)"},
    {"--format", "text|json|sarif|github", "How to print results (default: text)", 'f'},
    {"--fail-on", "blocker|major|minor",
     "The least severity that makes the exit status 1 (default: blocker)"},
    {"--quiet", "", "Print one line for each finding, and nothing else", 'q'},
    {"--color", "auto|always|never", "When to colour the output (default: auto, which honours NO_COLOR)"},
    {"--stdin-name", "NAME", "The path of the report on standard input, for its format and its data"},
    {"--files-from", "FILE", "Also take paths from this file, one to a line; - is standard input"},
    {"--hook", "", "For commit hooks: skip named files that are not reports, and be silent when clean"},
    {"--jobs", "N", "How many files to work on at once (default: one for each core)", 'j'},
    {"--timeout", "SECONDS", "Give up on a file after this long (default: by its size)"},
    {"--watch", "", "Run again whenever a report, its data or the configuration is saved", 'w'},
});

std::vector<std::string> rules_of(const Arguments& arguments, std::string_view option) {
  std::vector<std::string> rules;
  for (const std::string& list : arguments.values(option)) {
    for (const std::string_view rule : split(list, ',')) {
      if (!trim(rule).empty()) rules.emplace_back(trim(rule));
    }
  }
  return rules;
}

}  // namespace

std::vector<Option> shared_options(std::initializer_list<std::string_view> names, std::vector<Option> own) {
  for (const std::string_view name : names) {
    const auto row = std::ranges::find(table, name, &Option::name) - table.begin();
    own.push_back(table.at(static_cast<std::size_t>(row)));
  }
  return own;
}

std::vector<Option> checking_options(std::vector<Option> own) {
  for (const Option& option : table) {
    if (option.name != "--watch" && std::ranges::count(own, option.name, &Option::name) == 0)
      own.push_back(option);
  }
  return own;
}

Choices choices_of(const Arguments& arguments) {
  if (arguments.has("--profile") && arguments.has("--mode")) {
    throw Error("--mode", "names a profile, as --profile does", "give only one of them");
  }
  if (const auto data = arguments.values("--data"); std::ranges::count(data, "-") > 0) {
    const auto lists = arguments.values("--files-from");
    const bool is_taken = std::ranges::count(arguments.operands, "-") + std::ranges::count(lists, "-") > 0 ||
                          (arguments.operands.empty() && arguments.has("--stdin-name"));
    if (is_taken) throw Error("-", "standard input can be read only once", "name it once");
    take_data_from_standard_input();
  }
  return {.data = arguments.values("--data"),
          .profile = arguments.value("--profile", arguments.value("--mode")),
          .config = arguments.value("--config"),
          .select = rules_of(arguments, "--select"),
          .ignore = rules_of(arguments, "--ignore"),
          .encoding = arguments.value("--encoding"),
          .model = arguments.value("--model"),
          .ties = arguments.value("--ties"),
          .sources = arguments.values("--source"),
          .old_data = arguments.values("--from"),
          .strict = arguments.has("--strict"),
          .force = arguments.has("--force"),
          .write = {.track_changes = arguments.has("--track-changes"), .language = language_of(arguments)},
          .baseline = arguments.has("--write-baseline") ? "" : arguments.value("--baseline")};
}

std::optional<Language> language_of(const Arguments& arguments) {
  if (!arguments.has("--language")) return std::nullopt;
  return arguments.value("--language") == "ko" ? Language::korean : Language::english;
}

Severity fail_on_of(const Arguments& arguments) {
  const std::string name = arguments.value("--fail-on");
  if (name == "minor") return Severity::minor;
  return name == "major" ? Severity::major : Severity::blocker;
}

std::size_t count_of(const Arguments& arguments, std::string_view option) {
  if (!arguments.has(option)) return 0;
  const std::string text = arguments.value(option);
  unsigned count = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, count).ptr != end || count == 0) {
    throw Error(option, "\"" + text + "\" is not a count", "give a whole number above zero");
  }
  return count;
}

}  // namespace rl::cli
