#include <random>

#include "data/json.hpp"
#include "output/diff.hpp"
#include "output/github.hpp"
#include "output/json.hpp"
#include "output/sarif.hpp"
#include "output/text.hpp"
#include "support/catch.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

FileResult sample() {
  const Location location{{410, 12, 16}, {415, 12, 21}};
  return {.path = "my notes/a,b.md",
          .profile = "equity",
          .data = {"data.json"},
          .tickers = {"ACME"},
          .verdict = Verdict::fail,
          .coverage =
              {.numbers = 1200, .verified = 9, .wrong = 1, .tagged = 10, .ticks = {9, 0, 0, 0, 0, 1, 1190}},
          .findings = {{.rule = "financial-consistency",
                        .severity = Severity::blocker,
                        .message = "margin is 31.2% here but 28.3% in the data",
                        .metric = "margin",
                        .detail = "metrics.margin, Grade A",
                        .location = location,
                        .excerpt = Excerpt{"영업이익률 ", "31.2%", ", 상승"},
                        .fix = LocatedFix{"28.3%", {{location, "28.3% [corrected]"}}}}},
          .outcomes = {{.rule = "financial-consistency", .title = "Financial consistency"},
                       {.rule = "source-tags", .summary = "84.4% tagged", .title = "Source tag coverage"},
                       {.rule = "scenarios", .skipped = "no scenarios"},
                       {.rule = "kpi-tiles", .enabled = false}}};
}

// What `patch` would make of it.
std::string patched(std::string_view before, std::string_view diff) {
  const std::vector<std::string_view> lines = split(before, '\n');
  std::string after;
  std::size_t next = 0;
  const auto copy_to = [&](std::size_t end) {
    for (; next < end; ++next) after.append(lines.at(next)).append("\n");
  };
  for (const std::string_view line : split(diff.substr(diff.find("@@")), '\n')) {
    if (line.starts_with("@@")) copy_to(std::stoul(std::string(line.substr(4))) - 1);
    if (line.starts_with(' ') || line.starts_with('-')) {
      if (lines.at(next++) != line.substr(1)) return "does not apply";
    }
    if (line.starts_with(' ') || line.starts_with('+')) after.append(line.substr(1)).append("\n");
  }
  copy_to(lines.size() - 1);
  return after;
}

}  // namespace

TEST_CASE("a finding shows its text, with carets under wide characters too") {
  CHECK(findings_text(sample(), {}) ==
        "my notes/a,b.md:12:16: blocker[financial-consistency]: margin is 31.2% here but 28.3% in the data\n"
        "    영업이익률 31.2%, 상승\n"
        "               ^^^^^ fix: 28.3%\n"
        "    metrics.margin, Grade A\n\n");
}

TEST_CASE("an excerpt is cut to the terminal") {
  FileResult result = sample();
  result.findings[0].excerpt = Excerpt{std::string(90, 'a'), "31.2%", std::string(90, 'b')};
  const std::string text = findings_text(result, {.width = 30});
  CHECK(split(text, '\n')[1] == "    …aaaaaaaaaaaaa31.2%bbbbbb…");
  CHECK(split(text, '\n')[2] == "                  ^^^^^ fix: 28.3%");
}

TEST_CASE("the summary says what passed, what was counted and what did not run") {
  CHECK(summary_text(sample(), {}) ==
        "=== Quality Check: ACME ===\n"
        "✗ Financial consistency: FAIL (1 blocker)\n"
        "✓ Source tag coverage: PASS (84.4% tagged)\n\n"
        "Result: FAIL — not ready for delivery\n"
        "1,200 numbers: 9 verified, 1 wrong, 1,190 open\n"
        "Profile: equity; data: data.json\n"
        "Not run: scenarios (no scenarios); kpi-tiles (off; --select RULE runs one)\n");
}

TEST_CASE("control characters are spelt out in every format for people") {
  CHECK(printable("a\x1b[2J\n\xC2\x9B\xE2\x80\xAE가\xE2\x80\xAC\xFF") ==
        "a\\x1b[2J\\x0a\\u009b\\u202e가\\u202c\\xff");
  FileResult result = sample();
  LocatedFinding& finding = result.findings[0];
  for (std::string* text :
       {&result.path, &result.profile, &result.data.front(), &result.tickers.front(), &finding.message,
        &finding.detail, &finding.excerpt->before, &finding.excerpt->text, &finding.excerpt->after,
        &finding.fix->title, &result.outcomes[1].summary}) {
    *text += "\x1b[31m\r\n::error::";
  }
  const std::string all = findings_text(result, {}) + summary_text(result, {}) + github_annotations(result);
  CHECK(all.find_first_of("\x1b\r") == std::string::npos);
  CHECK_FALSE(contains(all, "\n::error::"));
}

TEST_CASE("JSON gives byte offsets, the fix's edits and the rules that did not run") {
  const Value file = parse_json(result_json(sample()), "output");
  CHECK(file["result"].text() == "FAIL");
  CHECK(file["findings"] == parse_json(R"([{"rule": "financial-consistency", "severity": "BLOCKER",
      "message": "margin is 31.2% here but 28.3% in the data", "metric": "margin", "detail": "metrics.margin, Grade A",
      "start": 410, "end": 415, "line": 12, "column": 16,
      "fix": {"safe": true, "title": "28.3%", "edits": [{"start": 410, "end": 415, "text": "28.3% [corrected]"}]}}])",
                                       "expected"));
  CHECK(file["skipped"].items().size() == 2);
  CHECK_FALSE(file.has("fixed"));
}

TEST_CASE("GitHub annotations escape their properties and messages") {
  CHECK(
      github_annotations(sample()) ==
      "::error file=my notes/a%2Cb.md,line=12,col=16,endColumn=21,title=reportlint (financial-consistency)::"
      "my notes/a,b.md:12:16: margin is 31.2%25 here but 28.3%25 in the data\n");
}

TEST_CASE("SARIF has rule help, fixes, and the files that failed") {
  const std::vector<FileError> errors = {{"/tmp/b.md", "{x} is broken"}};
  const Value log =
      parse_json(sarif_opening("1.2.3") + sarif_results(sample()) + sarif_closing(errors), "output");
  const Value& run = log["runs"].items()[0];
  CHECK(run["tool"]["driver"]["rules"].items()[0]["help"]["markdown"].text().starts_with(
      "# financial-consistency"));
  CHECK(run["results"].items()[0]["fixes"].items()[0]["artifactChanges"] ==
        parse_json(R"([{"artifactLocation": {"uri": "my%20notes/a%2Cb.md"}, "replacements": [{
            "deletedRegion": {"startLine": 12, "startColumn": 16, "endLine": 12, "endColumn": 21},
            "insertedContent": {"text": "28.3% [corrected]"}}]}])",
                   "expected"));
  const Value& invocation = run["invocations"].items()[0];
  CHECK(invocation["executionSuccessful"] == Value(false));
  CHECK(invocation["toolExecutionNotifications"].items()[0]["message"]["text"].text() == "{{x}} is broken");
}

TEST_CASE("a diff is in unified form") {
  CHECK(unified_diff("a.md", "same\n", "same\n").empty());
  CHECK(unified_diff("./a.md", "", "new\n").starts_with("--- a/a.md\n"));
  CHECK(unified_diff("a.md", "", "new\n") == "--- a/a.md\n+++ b/a.md\n@@ -0,0 +1,1 @@\n+new\n");
  CHECK(unified_diff("a.md", "1\n2\n3\n4\n5", "1\n2\n3\n4\n6\n") ==
        "--- a/a.md\n+++ b/a.md\n@@ -2,4 +2,4 @@\n 2\n 3\n 4\n-5\n\\ No newline at end of file\n+6\n");
  CHECK(diff_text("+a\tb\x1b\r\n", {.color = true}) == "\x1b[32m+a\tb\\x1b\x1b[0m\n");
}

TEST_CASE("a diff of long, repetitive texts applies, and stays near the size of the change") {
  std::mt19937 random(GENERATE(1U, 2U, 3U));
  std::string before;
  std::string after;
  std::size_t changes = 0;
  for (int i = 0; i < 20000; ++i) {
    const std::string line = std::to_string(random() % 7) + "\n";
    const auto fate = random() % 40;
    if (fate != 0) before += line;
    if (fate != 1) after += line;
    if (fate <= 1) ++changes;
  }
  const std::string diff = unified_diff("a", before, after);
  CHECK(patched(before, diff) == after);
  CHECK(static_cast<std::size_t>(std::ranges::count(diff, '\n')) < changes * 9);
}

}  // namespace rl::test
