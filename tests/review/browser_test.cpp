// Drives the review page in headless Chromium.
#include <unistd.h>

#include <cstdlib>

#include "support/catch.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "text/files.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

std::string find_browser() {
  const char* path = std::getenv("PATH");
  for (const char* name : {"chromium", "chromium-browser", "google-chrome"}) {
    for (const std::string_view folder : split(path != nullptr ? path : "", ':')) {
      std::string program = std::string(folder) + "/" + name;
      if (::access(program.c_str(), X_OK) == 0) return program;
    }
  }
  return {};
}

// What `scenario`, a function of driver.js, observes on the folder's review.html. The copy's policy admits
// the driver and is otherwise the page's, so the page's own script still has to match its hash.
std::string observe(const TempFolder& folder, const std::string& scenario) {
  const std::string browser = find_browser();
  if (browser.empty()) FAIL("this test needs chromium on PATH");
  std::string page = folder.read("review.html");
  page.insert(page.find("'sha256-"), "'nonce-driver' ");
  page += "<script nonce=driver>" + read_file(project_path("tests/review/driver.js")) + "run(" + scenario +
          ")</script>";

  std::vector<std::string> arguments{"--headless",
                                     "--disable-gpu",
                                     "--disable-quic",
                                     "--no-first-run",
                                     "--disable-sync",
                                     "--disable-background-networking",
                                     "--disable-component-update",
                                     "--window-size=1280,800",
                                     "--user-data-dir=" + folder.path("profile"),
                                     "--dump-dom"};
  if (::geteuid() == 0) arguments.emplace_back("--no-sandbox");
  arguments.push_back("file://" + folder.write("driven.html", page));
  const Run run = Process(arguments, {.program = browser}).wait();
  INFO(run.err);
  const std::size_t start = run.out.find("<xmp>");
  REQUIRE(start != std::string::npos);
  return run.out.substr(start + 5, run.out.rfind("</xmp>") - start - 5);
}

TEST_CASE("review page: numbers are selected and findings filtered, by pointer and by keyboard") {
  const TempFolder folder;
  folder.write("note.md",
               "# Tarnwick (TRNW)\n\n| Metric | Value |\n|---|---|\n| Beta | 1.20 |\n| P/E | 25.0x |\n"
               "| EV/EBITDA | 9.1x |\n| Churn | 4% |\n\n## Recommendation\n\nThe shares could do well.\n");
  folder.write("data.json", R"({"ticker": "TRNW", "validated_metrics": {"beta": {"value": 1.2, "grade": "B"},
      "pe_ratio": {"value": 20, "unit": "x", "grade": "A", "tag": "[Calc]", "sources": ["annual report"]},
      "ev_ebitda": {"value": null, "grade": "D"}}})");
  const Run run = run_reportlint({"review", "note.md", "--data", "data.json", "--output", "review.html",
                                  "--select", "financial-consistency,blank-over-wrong,hedging"},
                                 folder);
  CHECK(run.status == 1);
  CHECK(run.out == "Wrote review.html: FAIL, 3 findings\n");
  CHECK(observe(folder, "editor") == R"(verdict: FAIL
numbers: 1.20 verified ✓, 25.0x wrong ✗, 9.1x excluded ⊘, 4% unchecked
click 25.0x: 25.0x Wrong, P/E, 20x, A, [Calc] annual report, financial-consistency
right arrow: 9.1x Excluded, EV/EBITDA, No reliable value, D, blank-over-wrong
escape: nothing
all: financial-consistency, blank-over-wrong, hedging
minor: hedging
j: hedging at could
rule: blank-over-wrong
search: financial-consistency
click finding: financial-consistency at 25.0x
no match: No finding matches.)");
}

TEST_CASE("review page: markup in a report, its name or its data shows as text") {
  const TempFolder folder;
  const std::string name = "<img src=x>{{script}}.html";
  folder.write(name,
               "<title>TRNW</title><script>window.ran = 1</script><h1 onclick='ran = 1'>TRNW</h1>"
               "<p>&lt;/article&gt;&lt;script&gt;window.ran = 1&lt;/script&gt; {{style}}</p>"
               "<table><tr><td>P/E<td>25.0x &lt;img src=x onerror=\"ran = 1\"&gt;</table>");
  folder.write("data.json",
               R"({"ticker": "TRNW", "validated_metrics": {"pe_ratio": {"value": 20, "grade": "A",
      "sources": ["</template><img src=x onerror=\"ran = 1\">"]}}})");
  run_reportlint({"review", name, "--data", "data.json", "--output", "review.html"}, folder);
  CHECK(observe(folder, "markup") == R"(name: <img src=x>{{script}}.html
paragraph: </article><script>window.ran = 1</script> {{style}}
cell: 25.0x <img src=x onerror="ran = 1">
sources: </template><img src=x onerror="ran = 1">
foreign elements: 0
scripts that ran: 0)");
}

}  // namespace
}  // namespace rl::test
