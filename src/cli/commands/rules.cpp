#include <algorithm>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "data/json.hpp"
#include "profile/load.hpp"
#include "rules/registry.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl::cli {
namespace {

struct Listed {
  std::string name;
  std::string summary;
  std::string page;
  std::vector<std::string> profiles;  // that run it
};

Listed listed(const RuleSettings& rule) {
  if (const std::string_view page = rule_page(rule.name); !page.empty()) {
    return {rule.name, rule_summary(rule.name), std::string(page)};
  }
  std::string summary = rule.options["description"].text();
  if (summary.empty()) summary = rule_title(rule) + ", as its profile defines it.";
  return {rule.name, summary,
          "# " + printable(rule.name) + "\n\n" + printable(summary) + "\n\n```json\n" +
              to_json(rule.options) + "\n```\n"};
}

std::vector<Listed> rules_of(const std::vector<std::string>& profiles, const Configuration& configuration) {
  std::vector<Listed> rules;
  for (const std::string& name : profiles) {
    for (const RuleSettings& rule : load_profile(name, configuration).rules) {
      auto entry = std::ranges::find(rules, rule.name, &Listed::name);
      if (entry == rules.end()) entry = rules.insert(entry, listed(rule));
      if (rule.enabled) entry->profiles.push_back(name);
    }
  }
  if (profiles.size() == 1) std::erase_if(rules, [](const Listed& rule) { return rule.profiles.empty(); });
  return rules;
}

void keep_only(std::vector<Listed>& rules, const std::string& name) {
  std::vector<std::string> names;
  for (const Listed& rule : rules) names.push_back(rule.name);
  std::erase_if(rules, [&](const Listed& rule) { return rule.name != name; });
  if (!rules.empty()) return;
  const std::string nearest = nearest_spelling(name, names);
  throw Error(name, "no such rule",
              nearest.empty() ? "`reportlint rules` lists them" : "did you mean " + nearest + "?");
}

std::string rules_json(const std::vector<Listed>& rules) {
  Value list = Value::array();
  for (const auto& [name, summary, page, profiles] : rules) {
    list.push(Value::object({{"name", name}, {"summary", summary}, {"profiles", profiles}, {"help", page}}));
  }
  return to_json(Value::object({{"version", 1}, {"rules", list}})) + "\n";
}

std::string rules_text(const std::vector<Listed>& rules, const TextStyle& style) {
  std::size_t longest = 0;
  for (const Listed& rule : rules) longest = std::max(longest, rule.name.size());
  std::string text;
  for (const Listed& rule : rules) {
    text +=
        paint(printable(rule.name), Color::bold, style) + std::string(longest + 2 - rule.name.size(), ' ');
    text += wrapped(printable(rule.summary), longest + 2, style.width) + "\n";
  }
  return text;
}

int run(const Arguments& arguments) {
  const Choices choices = choices_of(arguments);
  ConfigurationFinder finder(choices.config);
  const Configuration& configuration = finder.find(std::string(configuration_file_name));
  const std::vector<std::string> profiles =
      choices.profile.empty() ? profile_names(configuration) : std::vector{choices.profile};
  std::vector<Listed> rules = rules_of(profiles, configuration);
  if (!arguments.operands.empty()) keep_only(rules, arguments.operands.front());

  if (arguments.value("--format") == "json") {
    print(rules_json(rules));
  } else if (arguments.operands.empty()) {
    print(rules_text(rules, style_of(arguments)) + "\nProfiles: " + printable(join(profiles, ", ")) +
          "\n`reportlint rules RULE` explains one; `reportlint rules --profile NAME` lists a profile's\n");
  } else {
    print(rules.front().page + "\nProfiles that run it: " + printable(join(rules.front().profiles, ", ")) +
          "\n");
  }
  return exit_clean;
}

}  // namespace

Command rules_command() {
  return {.name = "rules",
          .summary = "List the rules, or explain one with an example",
          .operands = "[RULE]",
          .description = "Includes the rules and profiles that the nearest reportlint.toml defines.",
          .options = shared_options({"--profile", "--mode", "--config", "--color"},
                                    {{"--format", "text|json", "How to print them (default: text)", 'f'}}),
          .examples = {{"reportlint rules hedging", "Read about one rule"},
                       {"reportlint rules --profile memo", "See what a profile checks"}},
          .run = run};
}

}  // namespace rl::cli
