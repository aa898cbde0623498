#include <ranges>

#include "reportlint/reportlint.hpp"
#include "support/acme.hpp"
#include "support/catch.hpp"

namespace {

const reportlint::Options options{.data = {rl::test::acme_data}, .select = {"financial-consistency"}};

}  // namespace

TEST_CASE("the library checks a buffer, and tells its format from its content") {
  const std::string report = "<!doctype html><h1>ACME</h1><p>P/E: 25.0x</p><p>Revenue: $12.0B</p>";
  const reportlint::Result result = reportlint::check(report, options);
  CHECK(result.verdict == "FAIL");
  CHECK(result.profile == "equity");
  CHECK(result.verified == 1);
  REQUIRE(result.findings.size() == 1);
  const reportlint::Finding& finding = result.findings[0];
  CHECK(finding.severity == reportlint::Severity::blocker);
  CHECK(report.substr(finding.start, finding.end - finding.start) == "25.0x");

  std::string edited = report;
  for (const reportlint::Edit& edit : std::views::reverse(finding.fix)) {
    edited.replace(edit.start, edit.end - edit.start, edit.text);
  }
  CHECK(edited == reportlint::fix(report, options).report);
}

TEST_CASE("the library fixes a buffer") {
  const reportlint::Fixed fixed = reportlint::fix("# ACME\n\nP/E: 25.0x\n", options);
  CHECK(fixed.report == "# ACME\n\nP/E: 20.0x [corrected]\n");
  CHECK(fixed.fixed.size() == 1);
  CHECK(fixed.result.ready_for_delivery);
}

TEST_CASE("the library throws its own error") {
  CHECK_THROWS_AS(reportlint::check("text", {.data = {"{"}}), reportlint::Error);
  CHECK_THROWS_AS(reportlint::check("text", {.configuration = "nonsense = 1"}), reportlint::Error);
  CHECK_THROWS_WITH(reportlint::fix("text", {.profile = "C"}),
                    "report: the dashboard profile needs data; give it in Options::data");
}
