#include "patch/patcher.hpp"

#include "patch/unflag.hpp"
#include "support/acme.hpp"
#include "support/catch.hpp"
#include "support/linting.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

const Given values{.rule = "financial-consistency", .data = acme_data};
const Given everything{.data = acme_data, .flags = true};

FixedReport fix(const std::string& text, const Given& given, const FixOptions& options = {}) {
  return fix_report(parse_report(given.name, text), setup_of(given), options);
}

}  // namespace

TEST_CASE("only the wrong digits change") {
  const auto [before, after] = GENERATE(table<std::string, std::string>({
      {"\xEF\xBB\xBFP/E 25.0x\n\nACME", "\xEF\xBB\xBFP/E 20.0x [corrected]\n\nACME"},
      {"# ACME\r\n\r\nRevenue $15.0B  \r\n", "# ACME\r\n\r\nRevenue $12.0B [corrected]  \r\n"},
      {"# ACME\n\nRevenue: &#36;15.0B\n", "# ACME\n\nRevenue: &#36;12.0B [corrected]\n"},
      {"---\nticker: ACME\n---\n# ACME\n\nP/E 25.0x\n",
       "---\nticker: ACME\n---\n# ACME\n\nP/E 20.0x [corrected]\n"},
      {"# ACME\n\n| Metric | Value |\n|---|---|\n| a \\| b | 1 |\n| P/E | 25.0x |\n",
       "# ACME\n\n| Metric | Value |\n|---|---|\n| a \\| b | 1 |\n| P/E | 20.0x [corrected] |\n"},
  }));
  CHECK(fix_text(before, values) == after);
}

TEST_CASE("a disclaimer after a number does not redefine it, as another sentence with its opening may") {
  CHECK(fix_text("# ACME\n\nP/E: 25.0x\n\nThis is not investment advice.\n", values) ==
        "# ACME\n\nP/E: 20.0x [corrected]\n\nThis is not investment advice.\n");
  CHECK_THAT(fix_text("# ACME\n\nP/E: 25.0x\n\nThis is not after leases.\n", values),
             Catch::Contains("P/E: 25.0x"));
}

TEST_CASE("words that would turn a suggestion into a fix are not added") {
  // A disclaimer would land in the unclosed tile, which would then be too large to be one.
  const std::string page =
      "<h1>ACME</h1><div><div>P/E</div><div>25.0x</div>Revenue might be $12.0B.</p>"
      "<table><tr><td>Plant<td>EV/EBITDA<td>9.1x</table>";
  const Given given{.data = acme_data, .name = "report.html", .flags = true};
  const std::string once = fix_text(page, given);
  CHECK_THAT(once, Catch::Contains("<div>25.0x</div>"));
  CHECK(fix_text(once, given) == once);
}

TEST_CASE("nor are they added by a second run, whose flags hold that fix back") {
  const std::string page = "ACME<div>P/E<div>25.0x</div>Plant<table><tr><td>EV/EBITDA<td>9.1x</table>";
  const Given given{.data = acme_data, .name = "report.html", .flags = true};
  const std::string once = fix_text(page, given);
  CHECK_THAT(once, Catch::Contains("<div>25.0x</div>") && Catch::Contains("[Grade D"));
  CHECK(fix_text(once, given) == once);
}

TEST_CASE("a flagged number is held back once others have marks, however those are spelt") {
  const Given given{.rule = "financial-consistency", .data = acme_data, .name = "report.html", .flags = true};
  const std::string doubt = "<p>This excludes leases.</p>";
  std::string page = fix_text("<h1>ACME</h1><p>P/E: 25.0x</p>" + doubt, given);
  page.erase(page.find(doubt), doubt.size());
  CHECK_THAT(fix_text(page, given), Catch::Contains("P/E: 20.0x"));

  const std::string mark =
      GENERATE("[corrected]", "[&#49688;&#51221;]", "&#8212; [Grade D &#8212; excluded]", "— [D등급 — 제외]");
  CHECK_THAT(fix_text(page + "<h2>Debt</h2><p>Cover: " + mark + "</p>", given),
             Catch::Contains("P/E: 25.0x"));
}

TEST_CASE("with no marks a flagged number stays held back, until it is tied") {
  const Given given{.rule = "financial-consistency", .data = acme_data, .flags = true, .marks = false};
  const std::string doubt = "This excludes leases.";
  std::string note = fix_text("# ACME\n\nP/E: 25.0x\n\n" + doubt, given);
  note.erase(note.find(doubt), doubt.size());
  CHECK(fix_text(note, given) == note);

  const std::string tied = R"(<span data-fact="pe_ratio">25.0x</span>)";
  note.replace(note.find("25.0x"), std::string_view("25.0x").size(), tied);
  CHECK_THAT(fix_text(note, given), Catch::Contains(">20.0x</span>") && !Catch::Contains("Quality flag"));
}

TEST_CASE("a number corrected twice has one mark") {
  CHECK(fix_text("# ACME\n\nP/E: 25.0x [corrected]\n", values) == "# ACME\n\nP/E: 20.0x [corrected]\n");
  CHECK(
      fix_text("# ACME\n\nEV/EBITDA: 9.1x [corrected]\n", {.rule = "blank-over-wrong", .data = acme_data}) ==
      "# ACME\n\nEV/EBITDA: — [Grade D — excluded]\n");
}

TEST_CASE("new lines end as the file's do") {
  const std::string fixed = fix_text("# ACME\r\n\r\nRevenue $15.0B", everything);
  REQUIRE(contains(fixed, "investment advice"));
  for (std::size_t at = fixed.find('\n'); at != std::string::npos; at = fixed.find('\n', at + 1)) {
    CHECK(fixed[at - 1] == '\r');
  }
}

TEST_CASE("a flag goes after a table, and by its heading below front matter") {
  const std::string rows =
      "| Metric | Value |\n|---|---|\n| P/E | €25.0 |\n| Revenue | €12.0B |\n| Staff | 90 |\n";
  const std::string table =
      fix_text("# ACME\n\n" + rows, {.rule = values.rule, .data = acme_data, .flags = true});
  CHECK(table.starts_with("# ACME\n\n" + rows));
  CHECK(contains(table, "Quality flag"));

  CHECK(fix_text("---\nticker: ACME\n---\n## Outlook\n\nText.\n", {.rule = "insight-title", .flags = true})
            .starts_with("---\nticker: ACME\n---\n## Outlook "));
}

TEST_CASE("a flag goes when its cause does, and its own words are not checked") {
  const Given given{.rule = values.rule, .data = acme_data, .flags = true};
  const std::string wrong = "# ACME\n\nRevenue: €12.0B\n";
  std::string flagged = fix_text(wrong, given);
  REQUIRE(contains(flagged, "Quality flag"));
  CHECK(messages_of(check_text(flagged, given)) == messages_of(check_text(wrong, given)));
  CHECK(unflag_report(parse_report(given.name, flagged)).parsed.source.bytes == wrong);
  flagged.replace(flagged.find("€"), std::string_view("€").size(), "$");
  CHECK(fix_text(flagged, given) == "# ACME\n\nRevenue: $12.0B\n");
}

TEST_CASE("what was fixed is placed in the file as it was, whichever round fixed it") {
  const std::string flagged =
      fix_text("# ACME\n\nRevenue: €12.0B\n", {.rule = values.rule, .data = acme_data, .flags = true});
  const std::string text = flagged + "\nP/E: 25.0x\n\nOperating margin: 15.0% [Filing]\n";
  std::vector<std::string> places;
  for (const LocatedFinding& finding : fix(text, everything).fixed) {
    const std::size_t start = finding.location.start.stored_offset;
    if (finding.excerpt) places.push_back(text.substr(start, finding.location.end.stored_offset - start));
  }
  CHECK(places == std::vector<std::string>{"25.0x", "[Filing]"});
}

TEST_CASE("a number is put right before it is tagged, and fixes that do not settle change nothing") {
  const std::string text =
      "# ACME\n\nRevenue: $12.0B [Filing]\n\nP/E: 25.0x\n\n" + std::string(acme_disclaimer);
  const std::string fixed = fix_text(text, everything);
  CHECK(contains(fixed, "P/E: 20.0x [corrected] [Calc]"));
  CHECK(fix_text(fixed, everything) == fixed);
  CHECK_THROWS_AS(fix(text, everything, {.most_rounds = 1}), Error);
}

TEST_CASE("thousands of findings are all fixed in one run") {
  std::string before = "# ACME\n\n";
  std::string after = before;
  for (int i = 0; i < 3000; ++i) {
    before += "- P/E: 25.0x\n";
    after += "- P/E: 20.0x [corrected]\n";
  }
  CHECK(fix_text(before, values) == after);
}

TEST_CASE("columns count characters, and an excerpt is cut between them") {
  std::string text = "# ACME\n\n매출액 $15.0B\n\n";
  for (int i = 0; i < 100; ++i) text += "가";
  const FileResult result = result_of(check_text(text + ". ACME P/E 25.0x\n", values));
  REQUIRE(result.findings.size() == 2);
  CHECK(result.findings[0].location.start.column == 5);
  CHECK(result.findings[1].excerpt->before.starts_with("…가"));
}

}  // namespace rl::test
