#include <set>

#include "document/outline.hpp"
#include "document/word_files.hpp"
#include "support/catch.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

constexpr WriteOptions tracked{.track_changes = true};

std::string body_of(const ParsedReport& report) {
  const std::string& text = report.source.text;
  const std::size_t start = text.find("<w:body>") + 8;
  return text.substr(start, text.find("<w:sectPr/>") - start);
}

ParsedReport replaced(const ParsedReport& report, std::string_view old_text, std::string text,
                      const WriteOptions& options = {}) {
  return parse_word(
      after(report, ReplaceText{first_place(report.document, old_text), std::move(text)}, options));
}

// The document as it would read if the editor rejected every change.
std::string rejected(const ParsedReport& report) {
  std::string body = body_of(report);
  const auto replace_all = [&](std::string_view from, std::string_view to) {
    for (std::size_t at = body.find(from); at != std::string::npos; at = body.find(from)) {
      body.replace(at, from.size(), to);
    }
  };
  replace_all("w:delText", "w:t");
  replace_all("w:del", "w:customXml");
  replace_all("w:ins", "w:moveFrom");
  return outline(parse_word(word_file(body)).document);
}

TEST_CASE("a number split over Word runs is replaced, and the runs keep their formatting") {
  const ParsedReport report =
      parse_word(word_file(para(run("Revenue $1") + run("5.0B") + run(" beat", "<w:b/>"))));
  const ParsedReport fixed = replaced(report, "$15.0B", "$12.0B <&>");
  CHECK(body_of(fixed) == para(run("Revenue $1") + run("2.0B &lt;&amp;&gt;") + run(" beat", "<w:b/>")));
  CHECK(Archive(fixed.source.bytes, "a").read("word/media/그림.png") == std::string(300, '\x89'));
  CHECK(replaced(fixed, "$12.0B <&>", "$15.0B").source.bytes == report.source.bytes);
}

TEST_CASE("Word is told to keep a space that a fix leaves at the end of a run") {
  CHECK(body_of(replaced(parse_word(word_file(para(run("a b")))), "b", "")) ==
        para(R"(<w:r><w:t xml:space="preserve">a </w:t></w:r>)"));
}

TEST_CASE("text that Word would refill from stored data is not rewritten") {
  const std::string binding = GENERATE("<w:dataBinding/>", "<w15:dataBinding/>");
  const ParsedReport report = parse_word(word_file(para(
      "<w:sdt><w:sdtPr>" + binding + "</w:sdtPr><w:sdtContent>" + run("25.0x") + "</w:sdtContent></w:sdt>")));
  CHECK(after(report, ReplaceText{first_place(report.document, "25.0x"), "20.0x"}) == "refused");
}

TEST_CASE("a tracked fix reads as new when accepted and as old when rejected") {
  const ParsedReport report =
      parse_word(word_file(para(run("P/E 2", "<w:b/>") + run("5.0x &amp; more", "<w:b/>"))));
  ParsedReport fixed = replaced(report, "25.0x &", "30.0x +", tracked);
  fixed = parse_word(after(fixed, InsertText{first_place(fixed.document, "30.0x"), " [Calc]"}, tracked));
  fixed = parse_word(after(fixed, AppendSection{"Disclaimer", "Not advice."}, tracked));
  CHECK(outline(fixed.document) == "p:P/E 30.0x [Calc] + more|h1:Disclaimer|p:Not advice.");
  CHECK(marked(fixed.document, MarkKind::strong) == "P/E 30.0x [Calc] + more|Disclaimer");
  CHECK(body_of(fixed).rfind("<w:del ") < body_of(fixed).find("<w:ins "));
  CHECK(rejected(fixed) == outline(report.document));
  CHECK(contains(body_of(fixed), R"(<w:t>P/E</w:t><w:t xml:space="preserve"> </w:t>)"));

  // Word does not nest one insertion in another.
  const std::string body = body_of(fixed);
  const std::string first = body.substr(0, body.find("</w:p>"));
  for (std::size_t at = first.find("<w:ins "); at != std::string::npos; at = first.find("<w:ins ", at + 1)) {
    CHECK(first.find("</w:ins>", at) < first.find("<w:ins ", at + 1));
  }
}

TEST_CASE("a Word file that asks for tracked changes gets them") {
  const auto [settings, asks] = GENERATE(Catch::Generators::table<std::string, bool>({
      {"<w:trackRevisions/>", true},
      {R"(<w:documentProtection w:edit="trackedChanges" w:enforcement="1"/>)", true},
      {R"(<w:trackRevisions w:val="false"/><w:documentProtection w:edit="trackedChanges" w:enforcement="0"/>)",
       false},
  }));
  const ParsedReport report =
      parse_word(word_file(para(run("25.0x")), {{"settings", word_xml("settings", settings)}}));
  CHECK(tracks_changes(report, {}) == asks);
  CHECK(contains(body_of(replaced(report, "25.0x", "20.0x")), "<w:del ") == asks);
  CHECK_FALSE(tracks_changes(parse_report("a.md", "a"), tracked));
}

TEST_CASE("a text box's copy for old readers is corrected with it") {
  const auto boxed = [](const std::string& text) {
    const std::string box = "<w:txbxContent>" + para(run("a")) + para(run(text)) + "</w:txbxContent>";
    return para("<w:r><mc:AlternateContent><mc:Choice>" + box + "</mc:Choice><mc:Fallback>" + box +
                "</mc:Fallback></mc:AlternateContent></w:r>");
  };
  const ParsedReport report = parse_word(word_file(boxed("25.0x")));
  CHECK(body_of(replaced(report, "25.0x", "20.0x")) == boxed("20.0x"));
  CHECK(body_of(parse_word(after(report, InsertText{first_place(report.document, "25.0x"), "!"}))) ==
        boxed("25.0x!"));
  const std::string body = body_of(replaced(report, "25.0x", "20.0x", tracked));
  CHECK(body.rfind("<w:del ") > body.find("<mc:Fallback>"));
}

TEST_CASE("a minus in the Symbol font is read, and never rewritten") {
  const std::string minus = GENERATE("\uF02D", "&#xF02D;");
  const ParsedReport report =
      parse_word(word_file(para(run(minus, R"(<w:rFonts w:ascii="Symbol"/>)") + run("5.0%"))));
  CHECK(outline(report.document) == "p:−5.0%");
  CHECK(after(report, ReplaceText{report.document.whole(0), "7.0%"}) == "refused");
}

TEST_CASE("no flag or comment stands inside a plain-text control") {
  const std::string control =
      "<w:sdt><w:sdtPr><w:text/></w:sdtPr><w:sdtContent>" + para(run("a")) + "</w:sdtContent></w:sdt>";
  const ParsedReport report = parse_word(word_file(control + para(run("b")) + para(run("c"))));
  const Flag flag{"rule", "d", GENERATE(FlagStyle::note, FlagStyle::beside), 0};
  const ParsedReport with = parse_word(
      apply_edits(report, write_flags(report, {&flag, 1}, {.track_changes = GENERATE(false, true)})));
  CHECK(with.document.flags.size() == 1);
  CHECK(body_of(with).starts_with(control));
  CHECK(body_of(with).ends_with(para(run("c"))));
}

TEST_CASE("a tracked fix inside someone's change of formatting repeats no revision id") {
  const ParsedReport report = parse_word(word_file(
      para(run("a 25.0x b", R"(<w:b/><w:rPrChange w:id="7" w:author="Ed"><w:rPr/></w:rPrChange>)"))));
  const ParsedReport fixed = replaced(report, "25.0x", "20.0x", tracked);
  const std::string body = body_of(fixed);
  std::vector<std::string> ids;
  for (std::size_t at = body.find("w:id="); at != std::string::npos; at = body.find("w:id=", at + 1)) {
    ids.push_back(body.substr(at, body.find(' ', at) - at));
  }
  CHECK(ids.size() == 5);
  CHECK(std::set(ids.begin(), ids.end()).size() == ids.size());
  CHECK(marked(fixed.document, MarkKind::strong) == "a 20.0x b");
}

TEST_CASE("a new Word section takes the look of the others") {
  const ParsedReport report =
      parse_word(word_file(para(run("Memo"), style("Title")) + para(run("A", "<w:i/>"), style("Heading1"))));
  const ParsedReport fixed = parse_word(after(report, AppendSection{"B", "c"}));
  CHECK(outline(fixed.document) == "h1:Memo|h1:A|h1:B|p:c");
  CHECK(marked(fixed.document, MarkKind::emphasis) == "A|B");
}

TEST_CASE("Word flags change nothing that is read, and come out exactly") {
  const WriteOptions options{.track_changes = GENERATE(false, true)};
  std::vector<ArchiveEntry> parts{{"header", word_xml("hdr", para(run("head")))}};
  if (GENERATE(false, true)) {
    parts.push_back({"comments", word_xml("comments", R"(<w:comment w:id="0" w:author="Ed">)" +
                                                          para(run("Quality flag: mine")) + "</w:comment>")});
  }
  const ParsedReport report =
      parse_word(word_file(para(run("Outlook"), style("Heading1")) +
                               table({cell(run("a")) + "<w:tc><w:p/></w:tc>"}) + para(run("end")),
                           parts));
  const std::vector<Flag> flags{{"title", "", FlagStyle::beside, 1},
                                {"cell", "a < b", FlagStyle::note, 3},
                                {"page", "c", FlagStyle::note, 0},
                                {"whole", "d"}};
  const ParsedReport with = parse_word(apply_edits(report, write_flags(report, flags, options)));
  CHECK(outline(with.document) == outline(report.document));
  CHECK(with.document.flags.size() == 3);
  CHECK(diffable_text(with) ==
        (options.track_changes
             ? "head\nOutlook\nQuality flag: title\na | \nQuality flag: cell — a < b\nend\n"
               "Quality flag: page — c; whole — d\n"
             : "head\nOutlook\n[Quality flag: title]\na | \n⚠️ Quality flag: cell — a < b\nend\n"
               "⚠️ Quality flag: page — c; whole — d\n"));
  CHECK(contains(with.source.text, "comments+xml") == (options.track_changes && parts.size() == 1));
  CHECK(apply_edits(with, remove_flags(with)) == report.source.bytes);
}

TEST_CASE("a bookmark of ours that has drifted does not make a paragraph ours") {
  const std::string bookmark =
      R"(<w:bookmarkStart w:id="1" w:name="_reportlint_note_1"/><w:bookmarkEnd w:id="1"/>)";
  const ParsedReport report = parse_word(word_file(para(bookmark + run("The author's own"))));
  CHECK(remove_flags(report).empty());
  CHECK(outline(report.document) == "p:The author's own");
}

}  // namespace
}  // namespace rl::test
