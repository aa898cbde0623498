#include <string>

#include "document/word_files.hpp"
#include "support/catch.hpp"

namespace rl::test {
namespace {

std::string ordinals_in(const ParsedReport& report) {
  std::string text;
  for (const Block& block : report.document.blocks)
    text += block.numbered ? std::to_string(block.ordinal) : "-";
  return text;
}

TEST_CASE("a numbered item has the number that a reader sees") {
  CHECK(ordinals_in(parse_report("a.html", "<ol start=3><li>a<ol><li>b</ol><li>c<li value=7>d<li>e</ol>")) ==
        "31478");
  CHECK(ordinals_in(parse_report("a.md", "1. a\n\n   more\n\n1. b\n   - c\n\ntext\n\n3. d\n")) == "1-2--3");
}

TEST_CASE("Word numbers a list through interruptions, until it is restarted") {
  const auto item = [](const std::string& list, const std::string& level) {
    return para(run("a"),
                "<w:numPr><w:ilvl w:val=\"" + level + "\"/><w:numId w:val=\"" + list + "\"/></w:numPr>");
  };
  const std::string numbering = word_xml("numbering", R"(<w:abstractNum w:abstractNumId="0">
      <w:lvl w:ilvl="0"><w:start w:val="2"/><w:numFmt w:val="decimal"/></w:lvl>
      <w:lvl w:ilvl="1"><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
      <w:num w:numId="2"><w:abstractNumId w:val="0"/>
      <w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>)");
  const std::string body = item("1", "0") + item("1", "1") + item("1", "1") + para(run("text")) +
                           item("1", "0") + item("1", "1") + item("2", "0");
  CHECK(ordinals_in(parse_word(word_file(body, {{"numbering", numbering}}))) == "212-311");
}

}  // namespace
}  // namespace rl::test
