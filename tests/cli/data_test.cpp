#include "cli/project.hpp"
#include "data/json.hpp"
#include "support/catch.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

// What `check` says of the numbers in `report`, given `data` on standard input.
std::string findings(const std::string& report, const std::string& data) {
  const Project project;
  project.write("note.md", report + "\n\nThis note is not investment advice.\n");
  return project
      .run({"check", "note.md", "--data", "-", "--quiet", "--select", "financial-consistency"},
           {.input = data})
      .out;
}

}  // namespace

TEST_CASE("facts lists what was read, lost and passed over") {
  const Project project;
  project.write(
      "d.json",
      R"({"symbol": "ACME", "sector": "Tools", "cash": "4 milions", "revenue": {"2030": 4500}, "roe": "9%"})");
  const Run run = project.run({"facts", "d.json"});
  CHECK(run.status == 0);
  CHECK(run.out ==
        "d.json: JSON, 2 figures\n"
        "  revenue  2030  4500 ?  revenue.2030\n"
        "  roe            9%      roe\n"
        "  not used: cash: the unit \"milions\" is unknown and may hide a scale; write one such as "
        "millions_usd, billions, percent or x\n"
        "  passed over: not a figure (sector)\n\n"
        "Company: ACME\n"
        "? The file gives no unit. A total's scale, or fraction against percent, is settled from the "
        "report.\n");

  const Value listed =
      parse_json(project.run({"facts", "-", "--format", "json"}, {.input = R"({"pe": "9x"})"}).out, "output");
  CHECK(listed["facts"].items().front()["value"].number() == 9);
  CHECK(listed["facts"].items().front()["file"].text() == "<stdin>");
  CHECK(project.run({"facts", "-"}, {.input = "{}"}).status == 2);
}

TEST_CASE("data on standard input serves every report of a batch, and is read once") {
  const Project project;
  project.write("a.md", wrong_note);
  project.write("b.md", wrong_note);
  const Run run =
      project.run({"check", "a.md", "b.md", "--data", "-", "--jobs", "2", "--quiet"}, {.input = acme_data});
  CHECK(contains(run.out, "a.md:3:6: blocker[financial-consistency]"));
  CHECK(contains(run.out, "b.md:3:6: blocker[financial-consistency]"));
  CHECK(contains(project.run({"check", "-", "--data", "-"}).err, "standard input can be read only once"));
}

TEST_CASE("a check says that it could not use part of the data") {
  CHECK(contains(
      findings("# ACME\n\nP/E: 9x", R"({"metrics": {"pe": 9, "roe": 4, "ROE": 5}})"),
      R"(major[financial-consistency]: part of the data is not used: <stdin>: metrics.ROE: "ROE" is 5 here but 4)"));
  const Project project;
  project.write("a.md", right_note);
  const Run run =
      project.run({"check", "a.md", "--data", "-"}, {.input = R"({"pe": 20, "roe": 4, "ROE": 5})"});
  CHECK(contains(
      run.out,
      "PASS (1 of 1 compared values verified; 1 part of the data not used, see `reportlint facts`)"));
}

TEST_CASE("a price in pence agrees with pence and with pounds") {
  const std::string data = R"({"symbol": "ACME.L", "currency": "GBp", "currentPrice": 250.4})";
  for (const std::string price : {"250.4p", "£2.50", "250.4"})
    CHECK(findings("# ACME\n\nPrice: " + price, data).empty());
  CHECK(contains(findings("# ACME\n\nPrice: £250.40", data), "£250.40 here but £2.50 in the data"));
}

TEST_CASE("a number that names no company is the subject's, and a report need not name the peers") {
  const std::string data = R"({"ticker": "ACME", "pe": 20, "peers": [{"ticker": "BOLT", "pe": 25}]})";
  CHECK(contains(findings("# ACME\n\nP/E: 22.0x", data), "22.0x here but 20"));
  CHECK(findings("# ACME\n\nP/E: 20.0x", data).empty());
  CHECK(findings("# ACME\n\nP/E: 20.0x\n\nBOLT has a P/E of 25.0x.", data).empty());
}

TEST_CASE("another company's name under the same ticker is a warning") {
  const auto doubt = [](const std::string& title, const std::string& name) {
    return findings("# " + title + "\n\nP/E: 9x",
                    R"({"ticker": "HRLW", "pe": 9, "company_name": ")" + name + "\"}");
  };
  CHECK(contains(doubt("Review: Harlow Pumps (HRLW)", "Corvane Mining Ltd"),
                 "the data is about Corvane Mining Ltd, and the report about Harlow Pumps"));
  CHECK(doubt("Harlow Pumps (HRLW)", "HARLOW PUMPS INC").empty());
  CHECK(doubt("Har Low (HRLW)", "HarLow, Inc.").empty());
  CHECK(doubt("HPC (HRLW)", "Harlow Pump Company").empty());
  CHECK(doubt("할로우펌프 (HRLW)", "Harlow Pumps").empty());
}

}  // namespace rl::test
