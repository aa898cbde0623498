#include "check/discovery.hpp"

#include "support/catch.hpp"
#include "support/files.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "workflows/pipeline_data.hpp"

namespace rl::test {
namespace {

std::string data(const std::string& ticker, const std::string& more = "") {
  return R"({"ticker": ")" + ticker + R"(", )" + more +
         R"("validated_metrics": {"pe_ratio": {"value": 20}}})";
}

std::string run_data(const std::string& mode, const std::string& date, const std::string& language = "en") {
  return data("ACME", R"("output_mode": ")" + mode + R"(", "analysis_date": ")" + date +
                          R"(", "output_language": ")" + language + R"(", )");
}

// "profile: data files", or the error.
std::string found(const TempFolder& folder, const std::string& report, Choices choices = {}) {
  if (!folder.has(report)) folder.write(report, "ACME note\n");
  std::string text;
  try {
    Discovery discovery(std::move(choices), PipelineData());
    const Setup setup = discovery.setup_for(discovery.read(folder.path(report)));
    text = setup.profile->name + ": " + join(setup.facts->files, " ");
  } catch (const Error& error) {
    text = error.what();
  }
  const std::string prefix = folder.path("");
  for (auto at = text.find(prefix); at != std::string::npos; at = text.find(prefix))
    text.erase(at, prefix.size());
  return text;
}

}  // namespace

TEST_CASE("each way of naming the data overrules those after it") {
  const TempFolder folder;
  CHECK(found(folder, "note.md") == "plain: ");
  folder.write("validated-data.json", data("ACME"));
  CHECK(found(folder, "note.md") == "equity: validated-data.json");
  folder.write("note.validated-data.json", data("ACME"));
  CHECK(found(folder, "note.md") == "equity: note.validated-data.json");

  folder.write("figures/note.json", data("ACME"));
  folder.write("reportlint.toml",
               "[[reports]]\nmatch = '*.md'\nprofile = 'memo'\ndata = 'figures/{stem}.json'\n");
  CHECK(found(folder, "note.md").starts_with("memo: "));
  CHECK(found(folder, "note.md").ends_with("figures/note.json"));

  folder.write("own.json", data("ACME"));
  folder.write("note.md", "---\ndata: own.json\nprofile: briefing\n---\nACME\n");
  CHECK(found(folder, "note.md") == "briefing: own.json");
  CHECK(found(folder, "note.md", {.trust_report = false}).starts_with("memo: "));
  CHECK(found(folder, "note.md", {.data = {folder.path("validated-data.json")}, .profile = "C"}) ==
        "dashboard: validated-data.json");
}

TEST_CASE("shared data is used only by the reports that name its company") {
  const TempFolder folder;
  folder.write("validated-data.json", data("BOLT"));
  CHECK(found(folder, "note.md") == "plain: ");
  folder.write("validated-data.json", "{");
  CHECK(found(folder, "note.md").starts_with("validated-data.json"));
}

TEST_CASE("front matter's data key may be another tool's") {
  const TempFolder folder;
  folder.write("note.md", "---\ndata: company filings\n---\nACME\n");
  CHECK(found(folder, "note.md") == "plain: ");
}

TEST_CASE("front matter gives its data whatever else it holds") {
  const TempFolder folder;
  folder.write("own.json", data("ACME"));
  const std::string keys =
      GENERATE("data: own.json\n\"Revenue [FY30]\": n/a", "data: own.json\nog:title: Acme",
               "title: Acme: a review\ndata: own.json  # from the model",
               "title: Acme: a review\ndata:\n  - own.json");
  CAPTURE(keys);
  folder.write("note.md", "---\n" + keys + "\n---\nACME\n");
  CHECK(found(folder, "note.md") == "equity: own.json");
}

TEST_CASE("a path in front matter must name a file, whatever its extension") {
  const TempFolder folder;
  folder.write("note.md", "---\ndata: own.jsn\n---\nACME\n");
  CHECK(found(folder, "note.md").starts_with("note.md: its data file own.jsn does not exist"));
}

TEST_CASE("a mistake in front matter names the report") {
  const TempFolder folder;
  folder.write("a.md", "---\ndata: gone.json\n---\nACME\n");
  folder.write("b.md", "---\nprofile: plane\n---\nACME\n");
  CHECK(found(folder, "a.md") ==
        "a.md: its data file gone.json does not exist; correct the path in its front matter or the "
        "configuration");
  CHECK(found(folder, "b.md") == "b.md: profile: unknown name 'plane'; did you mean 'plain'?");
}

TEST_CASE("the data's mode gives the profile") {
  const TempFolder folder;
  folder.write("validated-data.json", run_data("A", "2026-03-28"));
  CHECK(found(folder, "note.md") == "briefing: validated-data.json");
}

TEST_CASE("a pipeline report finds a folder for each of its tickers, or fails") {
  const TempFolder folder;
  const std::string report = "ACME_BOLT_B_KR_2026-03-28.html";
  folder.write("ACME/validated-data.json", data("ACME"));
  CHECK(found(folder, report)
            .starts_with(report + ": the comparison profile needs data, and none was found; "));
  folder.write("BOLT/validated-data.json", data("BOLT"));
  CHECK(found(folder, report) == "comparison: ACME/validated-data.json BOLT/validated-data.json");
}

TEST_CASE("a delivered report finds its run") {
  const TempFolder folder;
  const std::string report = "reports/ACME_C_EN_2026-03-28.html";
  folder.write("runs/1/ACME/validated-data.json", run_data("A", "2026-03-28"));
  folder.write("runs/2/ACME/validated-data.json", run_data("C", "2026-03-27"));
  folder.write("runs/3/ACME/validated-data.json", run_data("C", "2026-03-28", "ko"));
  folder.write("runs/4/ACME/validated-data.json", run_data("C", "2026-03-28"));
  folder.write("runs/5/ACME/validated-data.json", "{");
  CHECK(found(folder, report) == "dashboard: runs/4/ACME/validated-data.json");
  folder.write("runs/6/ACME/validated-data.json", run_data("C", "2026-03-28"));
  CHECK(found(folder, report) ==
        report +
            ": several runs fit it equally well (runs/4, runs/6); name the right one's data with --data");
}

}  // namespace rl::test
