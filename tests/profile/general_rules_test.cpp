#include "profile/variants.hpp"
#include "support/program.hpp"

namespace rl::test {
namespace {

// The first fenced block of that language on a page of the manual.
std::string example_from(const std::string& page, const std::string& language) {
  const std::string text = read_file(project_path("docs/" + page));
  const std::size_t start = text.find("```" + language + "\n") + language.size() + 4;
  return text.substr(start, text.find("```\n", start) - start);
}

std::string findings_of(const std::string& rule, const std::string& report,
                        const std::string& name = "a.md") {
  return join(
      messages_of(check_text(report, {.rule = "mine", .config = "[rules.mine]\n" + rule, .name = name})),
      "\n");
}

}  // namespace

TEST_CASE("the manual's incident review takes under 25 lines, and works") {
  const std::string config = example_from("profiles.md", "toml");
  const std::string report = example_from("profiles.md", "markdown");
  CHECK(split(trim(config), '\n').size() < 25);
  check_variants(
      report, {.profile = "incident", .config = config},
      {
          {"SEV1", "bad", "the field 'Severity' is 'bad' but must be one of SEV1, SEV2, SEV3"},
          {"## Root cause", "", "there is no 'Root cause' section, which the incident profile requires"},
          {"| Storage |", "| |", "the cell under 'Owner' has no value"},
          {"## Customer impact", "", "the report has no 'Customer impact' section"},
          {"a full disk", "human error", "'human error' is not a cause; say what allowed the mistake"},
      });

  const TempFolder folder;
  folder.write("reportlint.toml", config);
  folder.write("incident-41.md", replaced(report, "SEV1", "bad"));
  CHECK(run_reportlint({"check"}, folder).status == 1);
}

TEST_CASE("the manual's configuration loads") {
  CHECK(messages_of(
            check_text("Returns are guaranteed.", {.config = example_from("configuration.md", "toml")})) ==
        std::vector<std::string>{"never promise a return: 'guaranteed'"});
}

TEST_CASE("general rules say what they saw and what they wanted") {
  const std::string report =
      "# T\n\nOwner: Ops\n\n## Steps\n\n1. Stop it\n   - gently\n2. Start it\n\n## Notes\n\nSee the log. "
      "Then rest.\n";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"forbid = 'log'", "'log' is not allowed in the report"},
      {"forbid = 'log'\nsection = 'Steps'", ""},
      {"forbid = 'log'\nsection = 'Absent'", ""},
      {"require = 'log'\nsection = 'Steps'", "nothing in the 'Steps' section matches 'log'"},
      {"each = 'item'\nmin = 3", "the report has 2 items but needs 3"},
      {"each = 'item'\nmax = 1", "the report has 2 items but may have at most 1"},
      {"each = 'item'\nrequire = 'gently'", "the item is 'Start it' but must match 'gently'"},
      {"each = 'sentence'\nsection = 'Notes'\nfirst = true\nforbid = 'rest'", ""},
      {"each = 'row'", "the report has no row"},
      {"each = 'last-line'\nrequire = 'rest'", ""},
      {"field = ['Team | Owner', 'Due']", "the report has no field 'Due'"},
      {"field = 'Due'\nwhen = { field = 'Owner', one_of = 'Dev' }", ""},
      {"field = 'Due'\nunless = { field = 'Owner', one_of = 'Ops' }", ""},
      {"any = [{ field = 'Due' }, { field = 'Owner' }]", ""},
      {"each = 'line'\nextract = 'See the (\\w+)'\none_of = 'chart'\nmessage = 'not {text}'", "not log"},
  };
  for (const auto& [rule, message] : cases) {
    INFO(rule);
    CHECK(findings_of(rule, report) == message);
  }
}

TEST_CASE("a field is found however it is written") {
  for (const char* report :
       {"Owner: Ops", "**Owner** Ops", "**Owner** — Ops", "- **Owner**: Ops", "Due: today\nOwner: Ops",
        "Due: today | Owner: Ops", "## Owner\n\nOps", "## 2. Owner: Ops", "Owner:\n\n- Ops",
        "| Due | today |\n|-|-|\n| Owner | Ops |", "| Due | Owner | Size |\n|-|-|-|\n| today | Ops | 3 |",
        "| Owner | Due |\n|-|-|\n| Ops | today |"}) {
    INFO(report);
    CHECK(findings_of("field = 'Owner'\none_of = 'Ops'", report) == std::string());
  }
  CHECK(findings_of("field = 'Owner'\none_of = 'Ops'", "<dl><dt>Owner</dt><dd>Ops</dd></dl>", "a.html") ==
        std::string());
}

TEST_CASE("a JSON block is held to a schema file") {
  const TempFolder folder;
  folder.write("reportlint.toml", "[rules.payload]\nschema = 'schemas/p.json'\n");
  folder.write("schemas/p.json", R"({"properties": {"a": {}}, "additionalProperties": false})");
  folder.write("good.md", "```json\n{\"a\": 1}\n```\n");
  folder.write("bad.md", "```json\n{\"a\": 1, \"b\": 2}\n```\n");
  CHECK(run_reportlint({"check", "good.md"}, folder).status == 0);
  CHECK(run_reportlint({"check", "bad.md"}, folder).status == 1);
}

TEST_CASE("a suppression covers the next block or the file, and is reported when it covers nothing") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"<!-- reportlint-ignore mine: quoted -->\n\nbad1\n\nbad2", "bad2"},
      {"bad1\n\n<!-- reportlint-ignore-file mine: quoted -->\n\nbad2", ""},
      {"<!-- reportlint-ignore mine -->\n\n- a\n- bad1\n\nbad2", "bad2"},
      {"<!-- reportlint-ignore hedging, mine: why -->\n\n| a |\n|-|\n| bad1 |", ""},
      {"<!-- reportlint-ignore mine: old -->\n\nfine",
       "the suppression of mine covers no finding; remove it"},
      {"<!-- reportlint-ignore mien: old -->\n\nfine",
       "this suppression names the unknown rule 'mien'; did you mean 'mine'?"},
      {"<!-- reportlint-ignore -->\n\nfine",
       "this suppression names no rule; write 'reportlint-ignore RULE: reason'"},
      {"`<!-- reportlint-ignore-file mine -->`\n\nbad1", "bad1"},
  };
  for (const auto& [report, message] : cases) {
    INFO(report);
    CHECK(findings_of("forbid = 'bad\\d'\nmessage = '{text}'", report) == message);
  }
}

}  // namespace rl::test
