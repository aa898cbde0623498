#include "profile/configuration.hpp"

#include "data/embedded.hpp"
#include "data/inspect.hpp"
#include "profile/builtin.hpp"
#include "profile/detect.hpp"
#include "profile/load.hpp"
#include "profile/validate.hpp"
#include "profile/variants.hpp"
#include "rules/registry.hpp"
#include "support/program.hpp"
#include "support/refusal.hpp"

namespace rl::test {
namespace {

Configuration configured(std::string_view text) { return parse_configuration(text, "reportlint.toml"); }

std::string error_of(std::string_view text) {
  return refusal_of([&] { configured(text); });
}

std::string enabled_rules(const Profile& profile) {
  std::vector<std::string> names;
  for (const RuleSettings& rule : profile.rules) {
    if (rule.enabled) names.push_back(rule.name);
  }
  return join(names, " ");
}

}  // namespace

TEST_CASE("a mistake in the configuration gives its line and a suggestion") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"\nexlude = []", "2: unknown key 'exlude'; did you mean 'exclude'?"},
      {"\n\n[rules.hedgeing]\nseverity = 'major'", "3: unknown rule 'hedgeing'; did you mean 'hedging'?"},
      {"[rules.hedging]\nword = ['x']", "2: unknown key 'word' in 'hedging'; did you mean 'words'?"},
      {"[rules.hedging]\nseverity = 'mayor'", "2: unknown severity 'mayor'; did you mean 'major'?"},
      {"[rules.hedging]\nwords = [1]", "2: 'words' is a number; make it text in quotes"},
      {"[rules.no-promises]\nforbd = 'x'", "2: unknown key 'forbd' in 'no-promises'; did you mean 'forbid'?"},
      {"[rules.mine]\nforbid = 'a(b'",
       "2: 'forbid' is not a valid pattern (missing ): a(b); use RE2 syntax, with a backslash before a "
       "literal ( [ * + or ?"},
      {"[rules.mine]\nforbid = \"\\bx\"",
       "2: \\b between double quotes is a backspace; put the pattern between single quotes"},
      {"[rules.mine]\neach = 'items'", "2: unknown each 'items'; did you mean 'item'?"},
      {"[rules.mine]\neach = 'item'\nfield = 'A'",
       "1: 'mine' has both 'field' and 'each'; keep one, and put the other in a rule of its own or under "
       "`all`"},
      {"[rules.mine]\nforbid = 'x'\nwhen = 'y'",
       "3: unknown condition 'y'; write it as a table, such as { require = 'PATTERN' }"},
      {"[profiles.a]\nextends = 'equty'", "2: unknown profile 'equty'; did you mean 'equity'?"},
      {"[profiles.a]\nextends = 'b'\n[profiles.b]\nextends = 'a'",
       "4: profile 'a' extends itself; extend a built-in profile, or none"},
      {"[profiles.a]\nenable = ['leftover']",
       "2: this profile has no rule 'leftover'; did you mean 'leftovers'?"},
      {"[profiles.a]\nsections = [{ name = 'A' }]",
       "2: unknown key 'name' in 'sections'; did you mean 'names'?"},
      {"[profiles.a]\nconditions.c = { when = 'c' }\nrules.r = { forbid = 'x', when = 'c' }",
       "2: condition 'c' depends on itself; spell it out"},
      {"[rules.mine]\npattern = 'x'",
       "2: unknown key 'pattern' in 'mine'; write `forbid` for text that must not appear, or `require` for "
       "text that must"},
      {"[rules.price-and-date]\nplace = 'heder'", "2: unknown place 'heder'; did you mean 'header'?"},
      {"[rules.price-and-date.wording]\nprize = 'Last'",
       "2: unknown key 'prize' in 'wording'; did you mean 'price'?"},
      {"[rules.source-tags]\nthreshold = 800", "2: 'threshold' is 800; make it a percentage from 0 to 100"},
      {"[rules.kpi-tiles]\nminimum = -1", "2: 'minimum' is -1; make it a whole number, 0 or more"},
      {"[[reports]]\nprofile = 'plain'", "1: 'reports' has no 'match'; add it"},
      {"[profiles.memo]\nextends = 'plain'",
       "2: 'memo' is built in, so it cannot extend another profile; give your profile a name of its own"},
      {"[rules.mine]\nforbid = 'x'\nany = [{ min = 'a' }, 3]",
       "3: 'min' is text; make it a whole number, 0 or more"},
      {"[rules.mine]\nseverity = 'MAJOR'\nforbid = 1\nall = 2",
       "3: 'forbid' is a number; make it text in quotes"},
      {"[metrics.arr]\nnams = []", "2: unknown key 'nams' in 'arr'; did you mean 'names'?"},
  };
  for (const auto& [text, error] : cases) CHECK(error_of(text) == "reportlint.toml:" + error);
}

TEST_CASE("a bad configuration is exit 2") {
  const TempFolder folder;
  folder.write("reportlint.toml", "[rules.hedgeing]\nseverity = 'major'\n");
  folder.write("notes/a.md", "Hello.\n");
  const Run run = run_reportlint({"check", "notes/a.md"}, folder);
  CHECK(run.status == 2);
  CHECK(contains(run.out + run.err, "reportlint.toml:1: unknown rule 'hedgeing'; did you mean 'hedging'?"));
}

TEST_CASE("every built-in profile is valid as a user's configuration") {
  for (const std::string& name : builtin_profile_names()) {
    CHECK(error_of(embedded_text("profile/builtin/" + name + ".toml")) == "accepted");
  }
}

TEST_CASE("the schema names the registry's rules in their order, each with just the options that it has") {
  std::vector<std::string> names;
  for (const RuleEntry& rule : all_rules()) {
    const std::string& name = names.emplace_back(rule.name);
    const Value& defaults = default_options(name);
    Configuration configuration;
    configuration.settings.set("rules",
                               Value::object({{name, defaults.is_null() ? Value::object() : defaults}}));
    CHECK_NOTHROW(validate_configuration(configuration));

    std::vector<std::string> keys = keys_of(defaults);
    keys.emplace_back("severity");
    CHECK(error_of("[rules." + name + "]\nzzz = 1") ==
          "reportlint.toml:2: unknown key 'zzz' in '" + name + "'; use one of " + join(keys, ", "));
  }
  CHECK(builtin_rule_names() == names);
}

TEST_CASE("profiles load by name or mode, and selection has the last word") {
  CHECK(load_profile("c").name == "dashboard");
  CHECK(load_profile("A").rule("kpi-tiles")->enabled);
  CHECK(enabled_rules(load_profile("plain")) ==
        "hedging scenarios self-contradiction arithmetic recommendation leftovers");
  CHECK(enabled_rules(load_profile("plain", {}, {{"disclaimer", "hedging"}, {"hedging", "outcome"}})) ==
        "disclaimer");
  CHECK_THROWS_WITH(load_profile("plain", {}, {{"hedgin"}, {}}),
                    "--select: unknown rule 'hedgin'; did you mean 'hedging'?");
  CHECK_THROWS_WITH(load_profile("memos"), "profile: unknown name 'memos'; did you mean 'memo'?");
}

TEST_CASE("a user's settings lie over the built-in ones, and lists add up") {
  const Configuration configuration = configured(R"(
    metrics.arr.names = ["ARR"]
    rules.hedging = { severity = "major", words = ["arguably"] }
    rules.disclaimer.severity = "minor"
    rules.arithmetic.severity = "off"
    rules.fix-rounds.severity = "off"
    [profiles.house]
    extends = "plain"
    disable = ["scenarios"]
    rules.hedging = { severity = "blocker", words = "seemingly" }
    rules.insight-title.severity = "minor")");
  const Profile house = load_profile("house", configuration);
  CHECK(enabled_rules(house) == "hedging insight-title self-contradiction recommendation leftovers");
  CHECK(house.rule("hedging")->severity == Severity::blocker);
  CHECK(house.rule("hedging")->options["words"].items().size() ==
        default_options("hedging")["words"].items().size() + 2);
  CHECK(house.metrics.at(0).metric == "arr");
  CHECK(load_profile("equity", configuration).rule("hedging")->severity == Severity::major);
  CHECK_FALSE(load_profile("qa-verdict", configuration).rule("fix-rounds")->enabled);
}

TEST_CASE("the nearest configuration decides, with paths relative to itself") {
  const TempFolder folder;
  folder.write("reportlint.toml", R"(
    exclude = ["archive/**", "*.draft.md", "tmp/"]
    reports = [{ match = "research/{ticker}/*.md", profile = "memo", data = "data/{ticker}-{stem}.json" }])");
  folder.write("other/reportlint.toml", "");
  ConfigurationFinder finder;
  const std::string report = folder.path("research/ACME/q1.md");
  const Configuration& outer = finder.find(report);
  CHECK(outer.profile_for(report) == "memo");
  CHECK(outer.data_for(report).at(0).ends_with("/data/ACME-q1.json"));
  CHECK(outer.profile_for(folder.path("research/q1.md")).empty());
  for (const char* name : {"archive/2020/a.md", "x/a.draft.md", "x/tmp/a.md"})
    CHECK(outer.excludes(folder.path(name)));
  CHECK_FALSE(outer.excludes(folder.path("x/archive/a.md")));
  CHECK(finder.find(folder.path("other/a.md")).folder == folder.path("other"));
}

TEST_CASE("a file's name selects its profile") {
  const Configuration own = configured("profiles.incident.files = ['inc-*.md']");
  CHECK(detect_profile("out/ACME_C_EN_2026-01-05.html", {}) == "dashboard");
  CHECK(detect_profile("A_E_B_KO_2026-01-05.html", {}) == "comparison");
  CHECK(detect_profile("ACME_E_review_en_2026-01-05.html", {}) == "earnings");
  CHECK(detect_profile("a/inc-7.md", {}, own) == "incident");
  CHECK(detect_profile("notes.md", {}, own).empty());
  CHECK(companion_paths(load_profile("qa-evidence"), "a/qa-report-x-y.md") ==
        std::vector<std::string>{"a/prd-x-y.md"});
}

TEST_CASE("init writes a configuration that loads, and never overwrites one") {
  const TempFolder folder;
  CHECK(run_reportlint({"init"}, folder).status == 0);
  const std::string starter = folder.read("reportlint.toml");
  CHECK(error_of(starter) == "accepted");

  std::string uncommented;
  for (const std::string_view line : split(starter, '\n')) {
    uncommented.append(line.substr(line.starts_with('#') && !line.starts_with("# ") ? 1 : 0)).append("\n");
  }
  CHECK(configured(uncommented).settings.has("reports"));

  folder.write("reportlint.toml", "# mine\n");
  CHECK(run_reportlint({"init"}, folder).status == 2);
  CHECK(folder.read("reportlint.toml") == "# mine\n");
}

}  // namespace rl::test
