#include "document/outline.hpp"
#include "document/word_files.hpp"
#include "support/catch.hpp"

namespace rl::test {
namespace {

TEST_CASE("the extension gives a report's format, and failing that the content does") {
  CHECK(parse_report("-", "<!-- x -->\n<!DOCTYPE html>a").format->name == "HTML");
  CHECK(parse_report("-", "<p>a</p>\n").format->name == "HTML");
  CHECK(parse_report("a.xhtml", "<?xml version='1.0'?><html>a").format->name == "HTML");
  CHECK(parse_report("REPORT.HTM", "a").format->name == "HTML");
  CHECK(parse_report("a.md", "<p>a</p>\n").format->name == "Markdown");
  CHECK(parse_report("a.txt", "<div>a</div>\n\n# b\n").format->name == "Markdown");
  CHECK(parse_report("-", word_file(para(run("a")))).format->name == "Word");
}

TEST_CASE("a format with no writer is offered no change, and refuses to be rewritten") {
  ParsedReport report = parse_report("a.md", "P/E 25.0x");
  Format read_only = *report.format;
  read_only.writer = nullptr;
  report.format = &read_only;
  CHECK(after(report, ReplaceText{first_place(report.document, "25.0x"), "20.0x"}) == "refused");
  CHECK_THROWS_WITH(remove_flags(report),
                    "a.md: Markdown files can be checked but not changed; run `reportlint check`, and mend "
                    "the document that it was made from");
}

TEST_CASE("a page's charset means what it does in a browser") {
  const auto [label, stored, text] =
      GENERATE(Catch::Generators::table<std::string, std::string, std::string>({
          {"gb2312", "\xE9\x46", "镕"},
          {"iso-8859-9", "\x80\xF0", "€ğ"},
          {"tis-620", "\x80\xA1", "€ก"},
      }));
  CHECK(parse_report("a.html", "<meta charset=" + label + "><p>" + stored).document.blocks.at(0).text ==
        text);
}

}  // namespace
}  // namespace rl::test
