// Words that a person types in or beside one of our flags outlast it.
#include "document/outline.hpp"
#include "document/word_files.hpp"
#include "support/catch.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

ParsedReport edited(const ParsedReport& report, const std::vector<Edit>& edits) {
  return parse_report(report.source.name, apply_edits(report, edits));
}

ParsedReport flagged(const ParsedReport& report, FlagStyle style, const WriteOptions& options = {}) {
  const Flag flag{"rule", "check it", style, 0};
  return edited(report, write_flags(report, {&flag, 1}, options));
}

// The report once `typed` has been put after the first `landmark` and our flags have been removed.
ParsedReport unflagged_after_typing(const ParsedReport& report, std::string_view landmark,
                                    const std::string& typed) {
  REQUIRE(contains(report.source.text, landmark));
  const std::size_t at = report.source.text.find(landmark) + landmark.size();
  const ParsedReport touched = edited(report, {{{at, at}, typed}});
  return edited(touched, remove_flags(touched));
}

TEST_CASE("a flag that a person has typed in is theirs") {
  const auto [name, bytes] = GENERATE(Catch::Generators::table<std::string, std::string>(
      {{"a.md", "# A\n\nb\n"},
       {"a.html", "<meta charset=utf-8><h1>A</h1>\n<p>b</p>\n"},
       {"a.docx", word_file(para(run("A")) + para(run("b")))}}));
  const ParsedReport report = flagged(parse_report(name, bytes), GENERATE(FlagStyle::note, FlagStyle::beside),
                                      {.track_changes = GENERATE(false, true)});
  REQUIRE(report.document.flags.size() == 1);
  const std::string typed = GENERATE(" Ed: keep", " 유지", "?");
  CHECK(contains(unflagged_after_typing(report, ": rule", typed).source.text, ": rule" + typed));
}

TEST_CASE("words beside a Markdown flag stay when it goes") {
  const ParsedReport report = flagged(parse_report("a.md", "a\n\nb\n"), FlagStyle::note);
  CHECK(unflagged_after_typing(report, "reportlint -->", " Ed: keep").source.text == "a\n\nEd: keep\n\nb\n");
  CHECK(unflagged_after_typing(report, "reportlint -->", "\n> Ed: keep").source.text ==
        "a\n\n> Ed: keep\n\nb\n");
  CHECK(contains(unflagged_after_typing(report, " -->", " Ed: keep").source.text, "Ed: keep"));
}

TEST_CASE("a line added to a Markdown flag that has no seal stays") {
  const ParsedReport report =
      parse_report("a.md", "a\n\n> ⚠️ **Quality flag**: rule\n> Ed: keep\n<!-- reportlint -->\n");
  CHECK(remove_flags(report).empty());
}

TEST_CASE("what shares a paragraph with a Word flag stays when it goes") {
  ParsedReport report = flagged(parse_word(word_file(para(run("a")))), FlagStyle::note);
  if (const std::size_t seal = report.source.text.find("note_1") + 6; GENERATE(false, true)) {
    report = edited(report, {{{seal, report.source.text.find('"', seal)}, ""}});
  }
  const std::string& xml = report.source.text;
  const std::size_t end = xml.find("<w:bookmarkEnd");
  const std::string bookmark_end = xml.substr(end, xml.find('>', end) + 1 - end);
  const std::string typed = GENERATE(run("keep"), "<w:ins>" + run("keep") + "</w:ins>",
                                     std::string(R"(<w:r><w:commentReference w:id="4"/></w:r>)"));
  for (const std::string& landmark :
       {std::string("</w:pPr>"), std::string("check it</w:t></w:r>"), bookmark_end}) {
    const std::string left = unflagged_after_typing(report, landmark, typed).source.text;
    CHECK(contains(left, "</w:pPr>" + typed + "</w:p>"));
    CHECK_FALSE(contains(left, "w:shd"));
  }
}

}  // namespace
}  // namespace rl::test
