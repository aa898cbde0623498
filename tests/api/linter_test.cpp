#include <algorithm>

#include "cli/project.hpp"
#include "reportlint/reportlint.hpp"
#include "support/catch.hpp"

namespace {

using reportlint::Linter;
using reportlint::Tick;

const reportlint::Options options{.data = {rl::test::acme_data}};

}  // namespace

TEST_CASE("a Linter gives each number its tick and source") {
  const std::string report = "# ACME\n\nRevenue: $12.0B\n\nP/E: 25.0x\n\nThe new plant cost $777M.\n";
  const reportlint::Result result = Linter(options).check(report, "note.md");
  REQUIRE(result.claims.size() == 3);
  const reportlint::Claim& revenue = result.claims[0];
  CHECK(report.substr(revenue.start, revenue.end - revenue.start) == "$12.0B");
  CHECK(revenue.line == 3);
  CHECK(revenue.value == 12e9);
  CHECK(name_of(revenue.tick) == "tied");
  CHECK(revenue.source == "data[0] validated_metrics.revenue");
  CHECK(revenue.entity == "ACME");
  CHECK(result.claims[1].tick == Tick::wrong);
  CHECK(result.claims[1].metric == "pe_ratio");
  CHECK(result.claims[1].expected == 20.0);
  CHECK(result.claims[2].tick == Tick::open);
  CHECK(result.claims[2].excerpt.before == "The new plant cost ");
  CHECK(result.claims[2].source.empty());
}

TEST_CASE("a Linter gives whole findings") {
  Linter linter({.data = {rl::test::acme_data}, .select = {"financial-consistency"}});
  const reportlint::Finding fixable = linter.check(rl::test::wrong_note).findings.at(0);
  CHECK(fixable.excerpt.text == "25.0x");
  CHECK(fixable.detail == "validated_metrics.pe_ratio, Grade A [Calc]");
  CHECK(fixable.fix_title == "20.0x");
  CHECK(fixable.suggestion.empty());

  const std::string vague = "# ACME\n\nRevenue: $12.0B\n\nThe P/E is 25.0x.\n";
  const reportlint::Finding suggested = linter.check(vague).findings.at(0);
  CHECK(suggested.fix.empty());
  CHECK(suggested.suggestion_title == "20.0x");
  CHECK(suggested.suggestion.at(0).start == vague.find("25.0x"));

  const std::string torn = "# ACME\n\nP/E: 25.0x\n\nP/E: 31.0x\n";
  const reportlint::Finding twice = Linter({.select = {"self-contradiction"}}).check(torn).findings.at(0);
  CHECK(twice.related.at(0).line + twice.line == 3 + 5);
  CHECK(torn.substr(twice.related[0].start, 5) == twice.related[0].excerpt.text);
}

TEST_CASE("a Linter serves many reports, and outlives an error") {
  Linter linter(options);
  CHECK(linter.check(rl::test::wrong_note).verdict == "FAIL");
  CHECK_THROWS_AS(linter.check("not a zip", "memo.docx"), reportlint::Error);
  Linter moved = std::move(linter);
  CHECK(moved.check(rl::test::right_note).verdict == "PASS");
  CHECK(moved.fix(rl::test::wrong_note).report == rl::test::fixed_note);
}

TEST_CASE("a Linter lists its facts") {
  const std::vector<reportlint::Fact> facts = Linter(options).facts();
  REQUIRE(facts.size() == 4);
  CHECK(facts[0].value == 12e9);
  CHECK(facts[1].name == "P/E");
  CHECK(facts[1].text == "20x");
  CHECK(facts[3].text == "excluded");
  CHECK_FALSE(facts[3].value);
}

TEST_CASE("a Linter with Files finds the data and configuration, and reads them once") {
  const rl::test::Project project;
  project.write("reportlint.toml", "exclude = [\"drafts\"]\n");
  Linter linter({}, {});
  CHECK(linter.check(rl::test::right_note, project.path("note.md")).verified == 1);
  const std::vector<std::string> consulted = linter.take_consulted();
  CHECK(std::ranges::count(consulted, project.path("validated-data.json")) == 1);
  CHECK(std::ranges::count(consulted, project.path("reportlint.toml")) == 1);
  CHECK(linter.excludes(project.path("drafts/note.md")));
  CHECK(linter.excludes(project.path("README.md")));
  CHECK_FALSE(linter.excludes(project.path("note.md")));

  project.write("validated-data.json", R"({"ticker": "ACME", "pe_ratio": 33})");
  CHECK(linter.check(rl::test::right_note, project.path("note.md")).verified == 1);
  CHECK(Linter({}, {}).check(rl::test::right_note, project.path("note.md")).verified == 0);
  CHECK_THROWS_AS(Linter(options, {}), reportlint::Error);
}

TEST_CASE("a strict Linter blocks an open number until a tie that holds is given") {
  const std::string report = std::string(rl::test::right_note) + "\nThat leaves us with $1.8B to spend.\n";
  reportlint::Options strict{.data = {rl::test::acme_data}, .strict = true};
  Linter linter(strict);
  CHECK(linter.check(report).findings.at(0).rule == "unsupported-number");
  const reportlint::Tied tied = linter.tie(report, R"({"version": 1, "ties": [
      {"text": "$1.8B", "accepted": {"by": "the author"}},
      {"text": "$1.8B", "formula": "revenue * operating_margin / 100"}]})");
  CHECK(tied.refusals == std::vector<std::string>{"only a person can accept a number", ""});
  strict.ties = tied.content;
  const reportlint::Result result = Linter(strict).check(report);
  CHECK(result.ready_for_delivery);
  CHECK(result.claims.back().tick == Tick::derived);
}
