#include <string>

#include "support/catch.hpp"
#include "support/program.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

TEST_CASE("tie-out sheet: one header, then a row for each number of each report") {
  const TempFolder folder;
  folder.write("a.md", "# Tarnwick (TRNW)\n\n| Metric | Value |\n|---|---|\n| P/E | 25.0x |\n");
  folder.write("b.md", "# TRNW\n\n좋은 해였다. 고객의 \"만족도\"는 93%였다.\n");
  folder.write("data.json", R"({"ticker": "TRNW", "pe_ratio": 20})");
  const Run run =
      run_reportlint({"claims", "a.md", "b.md", "--data", "data.json", "--format", "csv"}, folder);
  CHECK(run.status == 0);
  const auto rows = split(run.out, '\n');
  REQUIRE(rows.size() == 4);
  CHECK(rows[0] ==
        "\xEF\xBB\xBF"
        "file,place,sentence,text,tick,fact,data value,source,note\r");
  CHECK(rows[1].starts_with(
      R"("a.md","line 5, column 9","P/E | 25.0x","25.0x","wrong","pe_ratio","20x","data.json pe_ratio","read as P/E)"));
  CHECK(rows[2].starts_with(
      R"("b.md","line 3, column 20","고객의 ""만족도""는 93%였다.","93%","open","","","",")"));
}

TEST_CASE("tie-out sheet: no cell is a formula") {
  const TempFolder folder;
  folder.write("=note.html", "<p>=A1 fell -$4.5B<p>@home is +3.5%<p>＝A1 is 7.5%<br>=A2");
  const std::string sheet = run_reportlint({"claims", "=note.html", "--format", "csv"}, folder).out;
  for (const std::string cell :
       {"=note.html", "=A1 fell -$4.5B", "-$4.5B", "@home is +3.5%", "+3.5%", "＝A1 is 7.5%"}) {
    CHECK(contains(sheet, "\"'" + cell));
    CHECK_FALSE(contains(sheet, "\"" + cell));
  }
  CHECK_FALSE(contains(sheet, "\n="));
}

}  // namespace
}  // namespace rl::test
