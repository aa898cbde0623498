// Large and awkward input through the real binary, whose time limit fails whatever is quadratic.
#include <algorithm>
#include <cstdlib>
#include <list>

#include "cli/project.hpp"
#include "cli/workers.hpp"
#include "data/json.hpp"
#include "support/catch.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

std::string repeated(std::string_view text, std::size_t count) {
  std::string whole;
  for (std::size_t i = 0; i < count; ++i) whole += text;
  return whole;
}

}  // namespace

TEST_CASE("Markdown that defeats its parser costs a batch no other file") {
  const Project project;
  project.write("a.md", repeated("![a[]()", 40'000));
  project.write("b.md", repeated("a <? ", 40'000));
  project.write("c.md", repeated("|a", 2000) + "\n" + repeated("|-", 2000) + repeated("\nb", 2000));
  project.write("d.md", wrong_note);
  const Run run = project.run({"check", "--jobs", "1", "-q"});
  CHECK(run.status == 2);
  CHECK(std::ranges::count(run.err, '\n') == 3);
  CHECK(run.out.starts_with("d.md:3:6: blocker"));
}

TEST_CASE("a report with too many numbers is refused") {
  const Project project;
  project.write("a.md", repeated("1% ", 1'000'001));
  CHECK(project.run({"check", "a.md"}).err ==
        "reportlint: error: a.md: it has more than 1000000 numbers; split the report\n");
}

// The sanitizers' own appetite lifts both limits.
#ifndef REPORTLINT_SANITIZE
TEST_CASE("a worker is held to its memory and its processor time") {
  std::vector<cli::JobResult> results;
  cli::run_in_workers(
      2, 1,
      [](std::size_t job) -> std::string {
        cli::limit_time(1, 0);
        for (const volatile bool spins = job == 0; spins;) continue;
        void* const volatile block = std::malloc(std::size_t{cli::worker_memory_gigabytes} << 30U);
        const bool refused = block == nullptr;
        std::free(block);
        return refused ? "refused" : "granted";
      },
      [&](std::size_t, const cli::JobResult& result) { results.push_back(result); });
  CHECK(cli::is_time_limit(results.at(0).signal));
  CHECK(results.at(1).reply == "refused");
}
#endif

TEST_CASE("a row of any width is read, and nothing is rewritten beyond the columns that are bound") {
  const Project project;
  const std::string page =
      "<h1>ACME</h1><table><tr>" + repeated("<td>Staff<td>1.0%", 50'000) + "<td>P/E 25.0x</table><p>P/E: ";
  project.write("a.html", page + "25.0x");
  CHECK(project.run({"fix", "--select", "financial-consistency", "--no-flags"}).err.empty());
  CHECK((project.read("a.html") == page + "20.0x [corrected]"));
}

TEST_CASE("an editor's buffer of 300 wrong lines gives 300 findings") {
  const Project project;
  const Run run = project.run(
      {"check", "-", "--data", "validated-data.json", "--select", "financial-consistency", "-f", "json"},
      {.input = "# ACME\n\n" + repeated("P/E 25.0x\n", 300)});
  CHECK(parse_json(run.out, "output")["files"].items()[0]["findings"].items().size() == 300);
}

TEST_CASE("a folder of 10,000 reports is checked") {
  const Project project;
  for (int i = 0; i < 10'000; ++i) project.write(std::to_string(i) + ".md", right_note);
  CHECK(project.run({"check", "."}).out == "Checked 10,000 reports: no findings\n");
}

TEST_CASE("hook batches that run at once are silent, and write nothing") {
  const Project project;
  std::list<Process> runs;
  std::vector<std::vector<std::string>> batches(8, std::vector<std::string>{"check", "--hook"});
  for (std::size_t i = 0; i < 200; ++i) {
    batches[i % batches.size()].push_back(project.write(std::to_string(i) + ".md", right_note));
  }
  for (const auto& words : batches) runs.emplace_back(words, RunOptions{.folder = project.path()});
  for (Process& process : runs) {
    const Run run = process.wait();
    CHECK(run.status == 0);
    CHECK((run.out + run.err).empty());
  }
  CHECK(files_below(project.path()).size() == 201);
}

}  // namespace rl::test
