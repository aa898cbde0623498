#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <thread>
#include <utility>

#include "cli/command.hpp"
#include "cli/project.hpp"
#include "data/json.hpp"
#include "reportlint/reportlint.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"
#include "text/files.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

using Words = std::vector<std::string>;

Value files_of(const Run& run) { return parse_json(run.out, "output")["files"]; }

Words paths_of(const Project& project, Words words, const RunOptions& options = {}) {
  words.insert(words.begin(), {"check", "--format", "json"});
  const Value files = files_of(project.run(words, options));
  Words paths;
  for (const Value& file : files.items()) paths.push_back(file["path"].text());
  return paths;
}

// Whether a running program comes to print `text` after what it has printed so far.
bool comes_to_print(const Process& process, std::size_t& seen, std::string_view text) {
  for (int i = 0; i < 3000; ++i) {
    if (const std::size_t at = process.out().find(text, seen); at != std::string::npos) {
      seen = at + text.size();
      return true;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

}  // namespace

TEST_CASE("a mistake on the command line is named, with its remedy") {
  const auto [words, message] = GENERATE(table<Words, std::string>({
      {{"chek"}, "chek: no such command; did you mean check?"},
      {{"note.md"}, "note.md: no such command; to check it, run `reportlint check note.md`"},
      {{"check", "--dta=x"}, "--dta: not an option of check; did you mean --data?"},
      {{"check", "--format", "xml"},
       "--format: \"xml\" is not a choice; use one of text, json, sarif, github"},
      {{"check", "--jobs", "0"}, "--jobs: \"0\" is not a count; give a whole number above zero"},
      {{"check", "-d"}, "--data: its value is missing; see `reportlint check --help`"},
      {{"check", "--data", "--quiet"}, "--data: its value is missing; see `reportlint check --help`"},
      {{"check", "--mode", "a", "-p", "memo"},
       "--mode: names a profile, as --profile does; give only one of them"},
      {{"check", "gone.md"}, "gone.md: no such file; check the path"},
      {{"check", "--", "--odd.md"}, "--odd.md: no such file; check the path"},
      {{"check", "--data", "gone.json"}, "gone.json: no such file; check the path"},
      {{"check", "empty"},
       "empty: holds no report; name a .md, .html or .docx file, or a folder that has one"},
      {{"fix", "-o", "x.md"}, "--output: takes one report, not 2; name a single file"},
      {{"fix", "note.md", "-o", "data.json"},
       "data.json: is named like a data file, and --output writes a report; give --output another name"},
      {{"rules", "hedgin"}, "hedgin: no such rule; did you mean hedging?"},
      {{"rules", "a", "b"}, "b: one argument too many; see `reportlint rules --help`"},
      {{"generate"}, "generate: man|bash|zsh is missing; see `reportlint generate --help`"},
  }));
  const Project project;
  for (const char* name : {"note.md", "other.md", "empty/notes.txt"}) project.write(name, right_note);
  const Run run = project.run(words);
  CHECK(run.err == "reportlint: error: " + message + "\n");
  CHECK(run.status == 2);
}

TEST_CASE("the exit status follows --fail-on, and an unchecked file outranks findings") {
  const Project project;
  project.write("right.md", right_note);
  project.write("wrong.md", wrong_note);
  CHECK(project.run({"check", "right.md", "--fail-on", "minor"}).status == 0);
  CHECK(project.run({"check", "wrong.md"}).status == 1);
  CHECK(project.run({"check", "wrong.md", "--ignore", "hedging,financial-consistency"}).status == 0);
  CHECK(project.run({"claims", "wrong.md"}).status == 0);

  const Run mixed = project.run({"check", "gone.md", "wrong.md", "--format", "json"});
  CHECK(mixed.status == 2);
  CHECK(files_of(mixed).items()[0].members().size() == 2);
  CHECK(files_of(mixed).items()[1]["result"].text() == "FAIL");

  project.write("reportlint.toml", "[rules.financial-consistency]\nseverity = 'major'\n");
  const Run major = project.run({"check", "wrong.md"});
  CHECK(major.status == 0);
  CHECK(contains(major.out, "--fail-on major"));
  CHECK(project.run({"check", "wrong.md", "--fail-on", "major"}).status == 1);
}

TEST_CASE("a folder is walked for reports only, each once") {
  const Project project;
  for (const char* name :
       {"b.md", "a/c.HTML", "license-revenue.md", "README.md", "a/readme.ko.md", "LICENSE-MIT.md",
        ".git/x.md", "node_modules/x.md", "~$memo.docx", "notes.txt", "archive/old.md"}) {
    project.write(name, right_note);
  }
  project.write("reportlint.toml", "exclude = ['archive/**']\n");
  REQUIRE(::symlink("b.md", project.path("alias.md").c_str()) == 0);
  REQUIRE(::symlink("..", project.path("a/loop").c_str()) == 0);
  CHECK(paths_of(project, {}) == Words{"a/c.HTML", "b.md", "license-revenue.md"});
  CHECK(paths_of(project, {"./a/", "README.md", "archive/old.md", "a/c.HTML"}) ==
        Words{"a/c.HTML", "README.md"});
  CHECK(paths_of(project, {"--hook", "README.md", "notes.txt", "node_modules/x.md", "b.md"}) ==
        Words{"b.md"});
  CHECK(paths_of(project, {"--files-from", "-"}, {.input = "b.md\r\n\na/c.HTML\n"}) ==
        Words{"b.md", "a/c.HTML"});
  CHECK(paths_of(project, {"--files-from", "-"}).empty());
}

TEST_CASE("a review page beside its report is not taken for another") {
  const Project project;
  project.write("note.md", wrong_note);
  REQUIRE(project.run({"review", "note.md", "--output", "review.html"}).status == 1);
  CHECK(paths_of(project, {}) == Words{"note.md"});
  CHECK(paths_of(project, {"--hook", "review.html"}).empty());
  CHECK(paths_of(project, {"review.html"}) == Words{"review.html"});
}

TEST_CASE("a data file stands for the reports that use it") {
  const Project project;
  project.write("acme.md", wrong_note);
  project.write("bolt.md", "# BOLT\n");
  project.write("deep/own.md", "---\ndata: ../figures/own.json\n---\n# ACME\n");
  project.write("figures/own.json", acme_data);
  project.write("package.json", "{}");
  CHECK(paths_of(project, {"validated-data.json"}) == Words{"acme.md"});
  CHECK(paths_of(project, {"figures/own.json", "bolt.md"}) == Words{"bolt.md", "deep/own.md"});
  CHECK(project.run({"check", "package.json"}).status == 2);

  const Run hook = project.run({"check", "--hook", "package.json"});
  CHECK(hook.status == 0);
  CHECK(hook.out + hook.err == "");
  project.write("figures/own.json", "{");
  CHECK(project.run({"check", "--hook", "figures/own.json"}).status == 2);
}

TEST_CASE("a hook is silent when all is clean, and a batch ends with one line") {
  const Project project;
  project.write("a.md", right_note);
  project.write("b.md", right_note);
  CHECK(project.run({"check", "--hook", "a.md"}).out.empty());
  CHECK(project.run({"fix", "--hook", "--no-flags", "a.md", "b.md"}).out.empty());
  CHECK(project.run({"check"}).out == "Checked 2 reports: no findings\n");
  project.write("b.md", wrong_note);
  CHECK(project.run({"check"}).out.ends_with(
      "\nChecked 2 reports: 1 blocker; 1 fixable with `reportlint fix`\n"));
  CHECK(project.run({"fix"}).out.ends_with(
      "\nChecked 2 reports: fixed 1 finding and changed 1 file; no findings left\n"));
}

TEST_CASE("fix writes in place, elsewhere, to standard output or not at all") {
  const Project project;
  project.write("note.md", wrong_note);
  const Run diff = project.run({"fix", "--diff", "note.md"});
  CHECK(diff.out.starts_with(
      "--- a/note.md\n+++ b/note.md\n@@ -1,5 +1,5 @@\n # ACME\n \n-P/E: 25.0x [Calc]\n+P/E"));
  CHECK(files_of(project.run({"fix", "--diff", "-f", "json", "note.md"})).items()[0]["diff"].text() ==
        diff.out);
  CHECK(project.run({"fix", "note.md", "--output", "copy.md"}).status == 0);
  CHECK(project.read("copy.md") == fixed_note);
  CHECK(project.run({"fix", "-", "--stdin-name", "note.md"}, {.input = wrong_note}).out == fixed_note);
  CHECK(project.run({"fix", "-"}, {.input = right_note}).out == right_note);
  CHECK(project.read("note.md") == wrong_note);

  const Value file = files_of(project.run({"fix", "note.md", "--format", "json"})).items()[0];
  REQUIRE(file["fixed"].items().size() == 1);
  CHECK(file["fixed"].items()[0]["fix"]["edits"] ==
        parse_json(R"([{"start": 13, "end": 18, "text": "20.0x [corrected]"}])", "expected"));
  CHECK(file["findings"].items().empty());
  CHECK(project.read("note.md") == fixed_note);
  CHECK(project.run({"unflag", "--marks", "note.md"}).out ==
        "Removed 0 flags and 1 mark from 1 of 1 report\n");
  CHECK(project.read("note.md") == right_note);
}

TEST_CASE("claims lists each number and the facts never stated") {
  const Project project;
  project.write("note.md", wrong_note);
  const std::string text = project.run({"claims", "note.md"}).out;
  CHECK(text.starts_with("note.md:3:6: mismatch: 25.0x → pe_ratio (certain)\n    "));
  CHECK(contains(text, "In the data but never stated:\n    revenue: $12"));

  const Value claim =
      files_of(project.run({"claims", "note.md", "--format", "json"})).items()[0]["claims"].items()[0];
  CHECK(claim["value"] == Value(25));
  CHECK(claim["entity"].text() == "ACME");
  CHECK(claim["tagged"].is_true());
  CHECK_FALSE(claim["evidence"].items().empty());
}

TEST_CASE("colour is for terminals, unless asked for") {
  const Project project;
  project.write("note.md", wrong_note);
  CHECK_FALSE(contains(project.run({"check"}).out, "\x1b"));
  CHECK(
      contains(project.run({"check", "--color", "always"}, {.environment = {"NO_COLOR=1"}}).out, "\x1b[31m"));
}

TEST_CASE("--watch runs again when the report is replaced, its data changes or a report appears") {
  const Project project;
  project.write("note.md", right_note);
  const Process process({"check", "--watch"}, {.folder = project.path()});
  std::size_t seen = 0;
  REQUIRE(comes_to_print(process, seen, "Result: PASS"));
  std::rename(project.write("note.tmp", wrong_note).c_str(), project.path("note.md").c_str());
  REQUIRE(comes_to_print(process, seen, "Result: FAIL"));
  project.write("note.validated-data.json",
                R"({"ticker": "ACME", "validated_metrics": {"pe_ratio": {"value": 25}}})");
  REQUIRE(comes_to_print(process, seen, "Result: PASS"));
  project.write("new.md", right_note);
  CHECK(comes_to_print(process, seen, "Checked 2 reports"));
}

TEST_CASE("help, the man page, completion and the manual know every command and option") {
  std::string manual;
  for (const std::string& page : files_below(project_path("docs"))) {
    if (page.ends_with(".md")) manual += read_file(project_path("docs/" + page));
  }
  std::string man = run_reportlint({"generate", "man"}).out;
  std::erase(man, '\\');
  const std::string bash = run_reportlint({"generate", "bash"}).out;
  const std::string zsh = run_reportlint({"generate", "zsh"}).out;
  for (const cli::Command& command : cli::all_commands()) {
    const std::string help = run_reportlint({std::string(command.name), "--help"}).out;
    CHECK(contains(help, "Examples:"));
    for (const std::string* text : {&help, &std::as_const(man), &bash, &zsh, &std::as_const(manual)}) {
      CAPTURE(command.name, text->substr(0, 20));
      CHECK(contains(*text, command.name));
      for (const cli::Option& option : command.options) {
        CAPTURE(option.name);
        CHECK(text->find(option.name) != std::string::npos);
      }
    }
  }
  CHECK(run_reportlint({"--version"}).out == "reportlint " + std::string(reportlint::version()) + "\n");
}

TEST_CASE("bash completes commands, options and their values") {
  const auto [line, expected] = GENERATE(table<std::string, std::string>({
      {"unf", "unflag"},
      {"fix --no", "--no-flags --no-marks"},
      {"check --format s", "sarif"},
      {"check --select hedging,disc", "hedging,disclaimer"},
      {"check --data ''", ""},
  }));
  const std::string script =
      run_reportlint({"generate", "bash"}).out + "COMP_WORDS=(reportlint " + line +
      "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _reportlint; echo \"${COMPREPLY[*]}\"";
  CHECK(run_reportlint({}, {.input = script, .program = "bash"}).out == expected + "\n");
}

}  // namespace rl::test
