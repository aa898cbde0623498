#include <cstdio>

#include "cli/project.hpp"
#include "data/json.hpp"
#include "support/catch.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

const std::string ending = "\nThis note is not investment advice.\n";

struct Adopter : Project {
  explicit Adopter(const std::string& note) {
    write("note.md", note);
    REQUIRE(run({"check", "--write-baseline", "known.json"}).status == 0);
  }

  Value checked(const std::string& note) const {
    write("note.md", note);
    const Run result = run({"check", "note.md", "--baseline", "known.json", "--format", "json"});
    return parse_json(result.out, "output")["files"].items()[0];
  }
};

}  // namespace

TEST_CASE("a baseline sets old findings aside, and says how many") {
  const Project project;
  project.write("note.md", wrong_note);
  CHECK(project.run({"check", "--write-baseline", "known.json"}).out ==
        "Wrote known.json: 1 finding in 1 report. Give it to --baseline to set them aside.\n");
  const Run run = project.run({"check", "--baseline", "known.json"});
  CHECK(run.status == 0);
  CHECK(contains(run.out, "no blocker, but 1 number may be wrong, 1 finding in the baseline"));
  CHECK(project.run({"fix", "--baseline", "known.json"}).status == 0);
  CHECK(project.read("note.md") == wrong_note);
}

TEST_CASE("a baseline's finding may move, and its neighbours may change") {
  const Adopter project("# ACME\n\nSales are firm. The P/E is 25.0x [Calc].\n" + ending);
  const Value file = project.checked(GENERATE(
      "# ACME\n\nA new opening.\n\n## Valuation\n\nSales are firm. The P/E is 25.0x [Calc].\n" + ending,
      "# ACME\n\nOrders have doubled. The P/E is 25.0x [Calc]. We wait.\n" + ending,
      "# ACME\r\n\r\nSales are firm. The\r\n**P/E** is 25.0x [Calc].\r\n" + ending));
  CHECK(file["baselined"] == Value(1));
  CHECK(file["result"].text() == "PASS");
}

TEST_CASE("a baseline does not cover another wrong value, nor a second copy, nor another report") {
  const Adopter project(wrong_note);
  CHECK(project.checked("# ACME\n\nP/E: 26.0x [Calc]\n" + ending)["result"].text() == "FAIL");
  const Value twice = project.checked("# ACME\n\nP/E: 25.0x [Calc]\n\nP/E: 25.0x [Calc]\n" + ending);
  CHECK(twice["baselined"] == Value(1));
  CHECK(twice["result"].text() == "FAIL");
  project.write("other.md", wrong_note);
  CHECK(project.run({"check", "other.md", "--baseline", "known.json"}).status == 1);
}

TEST_CASE("a baseline serves from any folder, and rewriting it keeps the reports that were not checked") {
  const Project project;
  for (const char* name : {"a/one.md", "a/two.md", "a/gone.md"}) project.write(name, wrong_note);
  project.write("a/validated-data.json", acme_data);
  project.run({"check", "a", "--write-baseline", "known.json"});
  const RunOptions below{.folder = project.path("a")};
  CHECK(run_reportlint({"check", "--baseline", "../known.json"}, below).status == 0);

  project.write("a/one.md", right_note);
  std::remove(project.path("a/gone.md").c_str());
  run_reportlint({"check", "one.md", "--write-baseline", "../known.json"}, below);
  const Value reports = parse_json(project.read("known.json"), "baseline")["baseline"];
  REQUIRE(reports.members().size() == 1);
  CHECK(reports["a/two.md"].items()[0]["rule"].text() == "financial-consistency");
}

TEST_CASE("a missing baseline is an error, and another file is never overwritten by one") {
  const Project project;
  project.write("note.md", wrong_note);
  CHECK(project.run({"check", "--baseline", "known.json"}).err ==
        "reportlint: error: known.json: no such baseline; make it with `reportlint check --write-baseline "
        "known.json`\n");
  CHECK(project.run({"check", "--write-baseline", "validated-data.json"}).status == 2);
  CHECK(project.read("validated-data.json") == acme_data);
}

TEST_CASE("SARIF fingerprints outlast a move and tell repeats apart, and its help has no broken link") {
  const Project project;
  const auto fingerprints = [&](const std::string& body) {
    project.write("note.md", "# ACME\n\n" + body + ending);
    const Run run = project.run({"check", "--format", "sarif"});
    CHECK_FALSE(contains(run.out, ".md)"));
    CHECK_FALSE(contains(run.out, ".md#"));
    CHECK(contains(run.out, "hedging (`reportlint rules hedging`)"));
    std::vector<std::string> found;
    const Value log = parse_json(run.out, "output");
    for (const Value& result : log["runs"].items()[0]["results"].items())
      found.push_back(result["partialFingerprints"]["reportlint/v1"].text());
    return found;
  };
  const std::string first = fingerprints("P/E: 25.0x [Calc]\n").at(0);
  const auto moved = fingerprints("An opening.\n\nP/E: 25.0x [Calc]\n\nP/E: 25.0x [Calc]\n");
  CHECK(moved.at(0) == first);
  CHECK(moved.at(1) == first.substr(0, 16) + ":2");
}

}  // namespace rl::test
