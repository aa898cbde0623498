#include "profile/variants.hpp"
#include "support/program.hpp"

namespace rl::test {
namespace {

const Given verdict = {.profile = "qa-verdict"};
const Given evidence = {.profile = "qa-evidence"};
constexpr const char* evidence_fixture = "qa-evidence/qa-report-saved-carts.md";
constexpr const char* failing_token = "\n\nMAVP_REPORT role=qa task=n/a verdict=fail\n";

}  // namespace

TEST_CASE("qa-verdict holds a pass to its evidence and its token") {
  const std::string no_token =
      "the last line must be the completion token 'MAVP_REPORT role=qa task=<T-NNN|n/a> verdict=<pass|fail>'";
  const std::string no_evidence = "qa_passed requires evidence for each criterion";
  const std::string for_a_person =
      "visual or manual work cannot be qa_passed; return needs_human_review, with the items for a person to "
      "inspect";
  const std::string table =
      "| Criterion | Result | Evidence |\n|---|---|---|\n| AC-1 | met | 12 rows |\n| AC-2 | met | ";
  check_variants(
      profile_fixture("qa-verdict-passed/report.md"), verdict,
      {
          {"`qa_passed`", "looks good",
           "the report declares no outcome: qa_passed, needs_fix, needs_human_review or blocked: REASON"},
          {"MAVP_REPORT … verdict=pass", "", no_token},
          {"verdict=pass", "verdict=pass\nThanks!", no_token},
          {"verdict=pass", "verdict=pass\n\nThanks!", no_token},
          {"verdict=pass", "verdict=pass\n\n<!-- done -->", no_token},
          {"task=T-214", "task=214", no_token},
          {"MAVP_REPORT … verdict=pass", "```\nMAVP_REPORT role=qa task=T-214 verdict=pass\n```", no_token},
          {"verdict=pass", "verdict=fail",
           "the completion token says verdict=fail but the outcome is qa_passed"},
          {" For the invoice … `7.50`.", " PASS", no_evidence},
          {"1. **AC-1 … header alone.", "All good.", no_evidence},
          {"1. **AC-1 … header alone.", table + " |", no_evidence + ", and this one has none"},
          {"runtime", "visual", for_a_person},
          {"runtime", "visual (confirmed by the Main Agent)", for_a_person},
          {"runtime", "\"manual\"", for_a_person},
          {"## Evidence summary", "This is a visual task.\n\n## Evidence summary", for_a_person},
          {"MAVP_REPORT … verdict=pass", "**MAVP_REPORT role=qa task=T-214 verdict=pass**", no_token},
          {"MAVP_REPORT", "> MAVP_REPORT", no_token},
          {"1. **AC-1 … header alone.",
           "| Criterion | Result | Evidence |\n|---|---|---|\n| AC-1 | FAIL | 0 rows |",
           "qa_passed requires every criterion to be met, and this one is not"},
          {"1. **AC-1 … header alone.",
           "### AC-1: rows\n\nRan it and got 12.\n\n### AC-2: totals\n\nPASS\n\n### Note\n\nGot 3.",
           no_evidence + ", and this one has none"},
          {"config_check:\n … writable", "",
           "the task requires a config check, but the evidence has no 'config_check:' block"},
          {"rounds: 1", "rounds: several", "needs_fix_rounds is 'several' but must be a whole number"},
          {"## Evidence summary", "Coverage is partial; AC-4 was not verified.\n\n## Summary",
           "a partial verification cannot be qa_passed; return needs_fix or blocked"},

          {"1. **AC-1 … header alone.", table + "7.50 |", ""},
          {"**Outcome:** `qa_passed`", "## ✅ qa_passed", ""},
          {"**Outcome:** `qa_passed`", "## Verdict\n\n**qa_passed**", ""},
          {"**Outcome:** `qa_passed`", "| Task | T-214 |\n|---|---|\n| Verdict | qa_passed |", ""},
          {"runtime", "runtime (not visual)", ""},
          {"**Outcome:** `qa_passed`", "All is verified. Final outcome: qa_passed.", ""},
          {"**Outcome:** `qa_passed`", "qa_passed\n\nBlocked: none", ""},
          {"config_check:\n … writable", "```yaml\nconfig_check:\n  EXPORT_DIR: set\n```", ""},
          {"writable\n\nMAVP", "writable\n\nDone.\nMAVP", ""},
      });
}

TEST_CASE("qa-verdict holds a failure to its issues and causes") {
  const std::string cause =
      "this cause is neither shown by quoted output nor labelled 'HYPOTHESIS — not reproduced'";
  check_variants(
      profile_fixture("qa-verdict-needs-fix/report.md"), verdict,
      {
          {"verdict=fail", "verdict=pass",
           "the completion token says verdict=pass but the outcome is not qa_passed"},
          {"1. **AC-1** … not reproduced.", "AC-1 and AC-2 do not work.",
           "needs_fix requires a numbered list of issues"},
          {"**AC-2** is not met: the", "The", "this issue names no criterion that it fails"},
          {" HYPOTHESIS — not reproduced.", "", cause},
          {" Reproduced: … timeout\n   ```", "", cause},
          {"## Not verified … restart", "", "a partial report must list the criteria that were not verified"},

          {"## Issues\n", "Verdict: needs_fix\n\nVerdict: needs_human_review\n\n## Issues\n",
           "the report declares both needs_fix and needs_human_review; give one outcome"},

          {"## Issues\n", "", ""},
          {"## Issues … not reproduced.", "Issue 1 (AC-1): no retry.\n\nIssue 2 (AC-2): no delay.", ""},
          {"## Issues … not reproduced.", "| # | Criterion | Issue |\n|---|---|---|\n| 1 | AC-1 | no retry |",
           ""},
          {"## Issues … not reproduced.", "1. AC-1: no retry.\n\nSteps to reproduce:\n\n1. Start it", ""},
          {" HYPOTHESIS — not reproduced.", "\n\n   > delay=0.002", ""},
          {" HYPOTHESIS — not reproduced.", "\n\n   Output: `delay=0.002`", ""},
          {"## Issues", "**Issues found:**", ""},
          {"1. **AC-1** … not reproduced.",
           "### Issue 1: no retry\n\nFails criterion 1.\n\n### Issue 2: no delay\n\nFails AC-2.", ""},
          {"## Not verified\n", "Criteria NOT verified:\n", ""},
      });
}

TEST_CASE("qa-verdict knows the other two outcomes") {
  check_variants(
      "blocked: artifact_missing\n\n- **Blocked on:** dist/app.js is absent\n- **Impact:** nothing can "
      "run\n- **Suggested resolution:** build it" +
          std::string(failing_token),
      verdict,
      {
          {"- **Blocked on:** dist/app.js is absent\n", "",
           "a blocked report needs the field 'Blocked on', filled in"},
          {" nothing can run", "", "a blocked report needs the field 'Impact', filled in"},
          {"nothing can run", "[what cannot be checked]",
           "a blocked report needs the field 'Impact', filled in"},
          {"Suggested resolution", "Note",
           "a blocked report needs the field 'Suggested resolution', filled in"},
      });
  check_variants("Outcome: needs_human_review\n\nPlease inspect:\n\n- the dark theme's contrast" +
                     std::string(failing_token),
                 verdict,
                 {
                     {"Please … contrast", "Someone should look.",
                      "needs_human_review must list the items for a person to inspect"},
                 });
}

TEST_CASE("qa-evidence checks front matter, sections, the table and the smoke test") {
  const auto no_section = [](const std::string& name) {
    return "there is no '" + name + "' section, which the qa-evidence profile requires";
  };
  const auto no_field = [](const std::string& name) {
    return "the 'Production-path smoke' section has no field '" + name + "' with a value";
  };
  const std::string open = "a Critical or High finding is open, so the verdict must be fail";
  check_variants(
      profile_fixture(evidence_fixture), evidence,
      {
          {"feature: saved-carts\n", "", "the report has no front matter key 'feature'"},
          {"verified_at … Z\n", "", "the report has no front matter key 'verified_at'"},
          {"npm start, then /cart", "", "the front matter key 'production_entry' has no value"},
          {"verdict: pass", "verdict: mostly",
           "the front matter key 'verdict' is 'mostly' but must be one of pass, fail, "
           "accepted_with_followups"},
          {"## Verdict and blocking findings", "## Summary", no_section("Verdict and blocking findings")},
          {"## CAP/AC evidence", "## Table", no_section("CAP/AC evidence")},
          {"## Commands executed and results", "", no_section("Commands executed")},
          {"## Production-path smoke", "", no_section("Production-path smoke")},
          {"## Prototype fidelity and approved deviations", "", no_section("Prototype fidelity")},
          {"## Prototype binding resolution", "", no_section("Prototype binding")},
          {"| CAP | AC | Result |", "| AC | CAP | Result |",
           "the report has no table with exactly the columns CAP | AC | Result | Evidence"},
          {"After signing … listed", "", "this row has no evidence"},
          {"After signing … listed", "Works.",
           "'Works.' is not evidence; give the command, test or observation"},
          {"AC-02 | PASS", "AC-02 | maybe",
           "the cell under 'Result' is 'maybe' but must be one of PASS, FAIL"},
          {"AC-02 | PASS", "AC-02 | ❌ FAIL", "the verdict is pass, but this row is FAIL"},
          {"| CAP-01 | AC-01 … reload |\n", "", "the evidence table is empty, so the verdict must be fail"},
          {"**Entry:**", "**Start:**", no_field("Entry")},
          {"click \"Save for later\"", "", no_field("Trigger")},
          {"Real boundary", "Boundary", no_field("Real boundary")},
          {"a new row in `carts`", "TBD", no_field("State change")},
          {"Visible result", "Seen", no_field("Visible result")},
          {"feature: saved-carts", "feature: \"{slug}\"",
           "the front matter key 'feature' is still a placeholder"},
          {"| AC-02 |", "| |", "this row names no AC"},
          {"## Verdict and blocking findings", "## Verdict and blocking findings\n\nVerdict: FAIL\n",
           "the front matter's verdict is pass, but the report says FAIL"},
          {"[Low]", "[High]", open},
          {"[Low]", "Critical finding:", open},
          {"[Low]", "Finding 1 - High -", open},
          {"[Low] … tooltip.", "High: a leak, to be fixed in the next release", open},
          {"- [Low] … tooltip.", "One High finding remains open.", open},
          {"- [Low] … tooltip.", "### High\n\n- Totals are wrong.", open},
          {"- [Low] … tooltip.", "### High\n\nNone.", ""},
          {"- [Low] … tooltip.", "### F-1 (High)\n\nStatus: resolved", ""},
          {"[Low] … tooltip.", "High: no findings\n- Critical: n/a", ""},
          {"[Low]", "**Critical:**", open},
          {"- [Low] … tooltip.", "| ID | Severity | Status |\n|---|---|---|\n| F1 | High | open |", open},

          {"[Low] … tooltip.", "[High] Carts leaked between users (resolved in the second pass).", ""},
          {"[Low] … tooltip.", "Critical: none\n- High: 0", ""},
          {"[Low] … tooltip.", "High-resolution icons are missing.", ""},
          {"After signing", "With priority (high), after signing", ""},
          {"click \"Save for later\"", "choose (High) and save", ""},
          {"AC-02 | PASS", "AC-02 | ✅ **PASS**", ""},
          {"## Regression/security notes … 404.", "", ""},
          {"- **Entry:** … \"Saved\"",
           "Entry: /cart\nTrigger: a click\nReal boundary: the API\nState change: a row\nVisible result: a "
           "list",
           ""},
          {"- **Entry:** … \"Saved\"",
           "| Field | Seen |\n|---|---|\n| Entry | /cart |\n| Trigger | a click |\n| Real boundary | the API "
           "|\n| State change | a row |\n| Visible result | a list |",
           ""},
      });
}

TEST_CASE("qa-evidence lets a FAIL row stand unless the verdict is pass") {
  const std::string report = replaced(profile_fixture(evidence_fixture), "AC-02 | PASS", "AC-02 | FAIL");
  check_variants(
      replaced(report, "verdict: pass", "verdict: fail"), evidence,
      {
          {"- [Low] … tooltip.", "Several things are wrong.",
           "a failing report needs one entry for each finding, as a list, a table or subsections, not prose"},
          {"- [Low] … tooltip.",
           "## Correction packet\n\n### F-1 (High): the cart is lost\n\nSign out and in.", ""},
          {"- [Low] … tooltip.", "**Finding 1 (High):** the cart is lost.", ""},
          {"- [Low] … tooltip.", "## Correction packet\n\n### The cart is lost\n\nSeverity: High", ""},
          {"## CAP/AC evidence", "## Evidence", ""},
          {"verdict: fail", "verdict: accepted_with_followups", ""},
      });
}

TEST_CASE("QA reports select their own profiles, and the PRD beside one is read") {
  const TempFolder folder;
  folder.write("qa-report-saved-carts.md", profile_fixture(evidence_fixture));
  CHECK(run_reportlint({"check", "qa-report-saved-carts.md"}, folder).status == 0);
  folder.write("prd-saved-carts.md", "- AC-01: save\n- AC-02: keep\n- AC-03: delete\n- AC-04: share\n");
  const Run uncovered = run_reportlint({"check", "qa-report-saved-carts.md"}, folder);
  CHECK(uncovered.status == 1);
  CHECK(contains(uncovered.out, "the PRD lists AC-04, but the evidence table has no row for it"));

  folder.write("answer.md", profile_fixture("qa-verdict-passed/report.md") + "\nAnything else?\n");
  CHECK(contains(run_reportlint({"check", "answer.md"}, folder).out, "[completion-token]"));
}

}  // namespace rl::test
