#include "document/outline.hpp"
#include "document/place_name.hpp"
#include "document/word_files.hpp"
#include "support/catch.hpp"
#include "support/refusal.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

using namespace std::string_literals;

Document read(const std::string& body, const std::vector<ArchiveEntry>& parts = {}) {
  return parse_word(word_file(body, parts)).document;
}

std::string field(const std::string& code, const std::string& result) {
  const auto mark = [](const std::string& type) {
    return "<w:r><w:fldChar w:fldCharType=\"" + type + "\"/></w:r>";
  };
  return mark("begin") + "<w:r><w:instrText>" + code + "</w:instrText></w:r>" + mark("separate") +
         run(result) + mark("end");
}

TEST_CASE("Word text is what shows with tracked changes accepted") {
  const std::string text_box = "<w:txbxContent>" + para(run("boxed")) + "</w:txbxContent>";
  const std::vector<std::pair<std::string, std::string>> readings{
      {para(run("Revenue $1") + "<w:proofErr/>" + run("5.0B") + run(" ") + run("R&amp;D &#36;4")),
       "p:Revenue $15.0B R&D $4"},
      {para(run("a") + "<w:del><w:r><w:delText>9</w:delText></w:r></w:del><w:ins>" + run("1") + "</w:ins>" +
            "<w:moveFrom>" + run("9") + "</w:moveFrom>" + run("9", "<w:vanish/>")),
       "p:a1"},
      {para(run("a"), "<w:rPr><w:del/></w:rPr>") + para(run("b")) + "<w:p/>", "p:ab"},
      {para(field("HYPERLINK \"https://x.test/9\"", "filing") + field(" PAGE ", "9")), "p:filing"},
      {para("<w:hyperlink>" + run("10-K") +
            "</w:hyperlink><w:r><w:tab/><w:noBreakHyphen/><w:t>5</w:t><w:br/><w:t>b</w:t></w:r>"),
       "p:10-K -5\nb"},
      {"<w:sdt><w:sdtContent>" + para(run("  • typed")) + "</w:sdtContent></w:sdt>", "li1:typed"},
      {para("<w:r><w:drawing><a:blip/></w:drawing></w:r>"), "image:"},
      {para("<w:r><mc:AlternateContent><mc:Choice>" + text_box + "</mc:Choice><mc:Fallback>" + text_box +
            "</mc:Fallback></mc:AlternateContent></w:r>" + run("a")),
       "p:a|p:boxed"},
      {table({"<w:tc>" + para(run("a")) + table({cell(run("b")) + cell(run("c"))}) + "<w:p/></w:tc>"}),
       "p:a|td0.0:b|td0.1:c"}};
  for (const auto& [body, expected] : readings) CHECK(outline(read(body)) == expected);
}

TEST_CASE("Word headings and lists go by style, in any language") {
  const std::string styles = word_xml(
      "styles", R"(<w:style w:styleId="1"><w:name w:val="heading 1"/></w:style>)"
                R"(<w:style w:styleId="Mine"><w:name w:val="Eigene"/><w:basedOn w:val="1"/></w:style>)"
                R"(<w:style w:styleId="Loop"><w:basedOn w:val="Loop"/><w:rPr><w:b/></w:rPr></w:style>)");
  const std::string numbering =
      word_xml("numbering",
               R"(<w:abstractNum w:abstractNumId="7"><w:lvl w:ilvl="1"><w:numFmt w:val="decimal"/></w:lvl>)"
               R"(</w:abstractNum><w:num w:numId="2"><w:abstractNumId w:val="7"/></w:num>)");
  const Document document =
      read(para(run("T"), style("Title")) + para(run("a"), style("1")) + para(run("b"), style("Mine")) +
               para(run("c"), R"(<w:outlineLvl w:val="2"/>)") +
               para(run("d") + run("e") + run("f", R"(<w:b w:val="0"/>)"), style("Loop")) +
               para(run("g"), R"(<w:numPr><w:ilvl w:val="1"/><w:numId w:val="2"/></w:numPr>)"),
           {{"styles", styles}, {"numbering", numbering}});
  CHECK(outline(document) == "h1:T|h1:a|h1:b|h3:c|p:def|li2:g");
  CHECK(marked(document, MarkKind::strong) == "de");
  CHECK(document.blocks.back().numbered);
}

TEST_CASE("merged Word cells fill their slots") {
  const Document document = read(table({
      cell(run("a", "<w:b/>"), R"(<w:gridSpan w:val="2"/>)") + cell(run("b", "<w:b/>")),
      cell(run("c"), R"(<w:vMerge w:val="restart"/>)") + cell(run("d")) + cell(run("e")),
      "<w:trPr><w:del/></w:trPr>" + cell(run("gone")),
      cell("", "<w:vMerge/>") + cell(run("f")) + cell(""),
      R"(<w:trPr><w:gridBefore w:val="2"/></w:trPr>)" + cell(run("g")),
  }));
  REQUIRE(document.tables.size() == 1);
  CHECK(document.tables[0].grid == std::vector<BlockId>{0, 0, 1, 2, 3, 4, 2, 5, 6, 7, 7, 8});
  CHECK(document.tables[0].header_rows == 1);
}

TEST_CASE("a Word file's other parts are read, and each place has a name") {
  const Document document = read(
      para(run("lead")) + para(run("Peers"), style("Heading1")) + para(run("a")) +
          table({cell(run("b")) + cell(run("c"))}) +
          para(run("d") + R"(<w:r><w:commentReference w:id="4"/></w:r>)"),
      {{"footer", word_xml("ftr", para(run("foot")))},
       {"header", word_xml("hdr", para(run("head")))},
       {"comments", word_xml("comments", R"(<w:comment w:id="4">)" + para(run("why?")) + "</w:comment>")},
       {"footnotes",
        word_xml("footnotes", R"(<w:footnote w:type="separator">)" + para(run("-")) +
                                  "</w:footnote><w:footnote>" + para(run("n")) + "</w:footnote>")}});
  std::vector<std::string> names;
  for (BlockId id = 0; id < document.blocks.size(); ++id) names.push_back(place_name(document, id));
  CHECK(names == std::vector<std::string>{"page header", "paragraph 1", "heading \"Peers\"",
                                          "section \"Peers\", paragraph 1",
                                          "section \"Peers\", table 1, row 1, column 1",
                                          "section \"Peers\", table 1, row 1, column 2",
                                          "section \"Peers\", paragraph 2", "note \"n\"", "page footer"});
  REQUIRE(document.comments.size() == 1);
  CHECK(document.comments[0].text == "why?");
  CHECK(document.comments[0].next_block == 6);
}

std::string refusal(const std::string& bytes) {
  return refusal_of([&] { parse_word(bytes); });
}

TEST_CASE("a Word file that cannot be read is refused with its cause") {
  const std::string good = word_file(para(run("a")));
  const std::size_t listing = good.find("PK\x01\x02");
  const std::string compound = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
  const std::string encrypted = "a.docx: it is encrypted; save a copy from Word without its password";
  CHECK(refusal(compound) == "a.docx: it is in the old .doc format; open it in Word and save it as .docx");
  CHECK(refusal(compound + "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e\0"s) == encrypted);
  CHECK(refusal(std::string(good).replace(listing + 8, 1, "\x01")) == encrypted);
  CHECK(contains(refusal(""), "it is empty"));
  CHECK(contains(refusal("{\\rtf1 a}"), "not a ZIP archive"));
  CHECK(contains(refusal(good.substr(0, good.size() / 2)), "broken or cut short"));
  CHECK(contains(refusal(std::string(good).replace(good.find("word/document.xml") + 40, 4, "abcd")),
                 "cannot be unpacked"));
  CHECK(contains(refusal(make_archive(std::vector<ArchiveEntry>{{"xl/workbook.xml", "<a/>"}})),
                 "no word/document.xml"));
  CHECK(contains(refusal(word_file("<w:p>")), "not well-formed"));
  CHECK(contains(refusal(word_file("<w:altChunk/>")), "open it in Word and save it"));
  CHECK(
      contains(refusal(word_file(std::string(limits::inflated_bytes, ' '))), "inflates to more than 64 MB"));

  std::string empty_paragraphs;
  for (std::size_t i = 0; i < limits::xml_tags; ++i) empty_paragraphs += "<w:p/>";
  CHECK(refusal(word_file(empty_paragraphs)) ==
        "a.docx: word/document.xml has more than 4000000 tags; split the file");

  std::string deep;
  for (int i = 0; i < 600; ++i) deep = "<w:sdt>" + deep + "</w:sdt>";
  CHECK(contains(refusal(word_file(deep)), "nested more than 512 deep"));
}

TEST_CASE("a Word file with any one byte spoilt is read rightly or refused") {
  const std::string good = word_file(para(run("P/E 25.0x")));
  for (std::size_t i = 0; i < good.size(); ++i) {
    std::string spoilt = good;
    spoilt[i] = static_cast<char>(~spoilt[i]);
    if (refusal(spoilt) == "accepted") CHECK(outline(parse_word(spoilt).document) == "p:P/E 25.0x");
  }
}

}  // namespace
}  // namespace rl::test
