#include "support/linting.hpp"

#include "facts/load.hpp"
#include "patch/patcher.hpp"
#include "profile/load.hpp"

namespace rl::test {

Setup setup_of(const Given& given) {
  Setup setup{.force = given.force, .marks = given.marks};
  if (!given.data.empty()) {
    const DataFile file{"validated-data.json", given.data};
    setup.facts = std::make_shared<Facts>(parse_facts({&file, 1}));
  }
  const char* usual = given.data.empty() ? "plain" : "equity";
  const Configuration configuration =
      given.config.empty() ? Configuration{} : parse_configuration(given.config, "reportlint.toml");
  RuleSelection selection;
  if (!given.rule.empty()) selection.select = {given.rule};
  setup.profile = std::make_shared<Profile>(
      load_profile(given.profile.empty() ? usual : given.profile, configuration, selection));
  return setup;
}

CheckedReport check_text(std::string_view text, const Given& given) {
  return check_report(parse_report(given.name, std::string(text)), setup_of(given));
}

std::string fix_text(std::string_view text, const Given& given) {
  return fix_report(parse_report(given.name, std::string(text)), setup_of(given),
                    {.flags = given.flags, .suggestions = given.suggestions})
      .bytes();
}

std::vector<std::string> messages_of(const CheckedReport& report) {
  std::vector<std::string> messages;
  for (const Finding& finding : report.findings) messages.push_back(finding.message);
  return messages;
}

std::vector<std::string> marked_texts(const CheckedReport& report) {
  std::vector<std::string> texts;
  for (const Finding& finding : report.findings) {
    texts.emplace_back(finding.place ? report.parsed.document.text(*finding.place) : "");
  }
  return texts;
}

}  // namespace rl::test
