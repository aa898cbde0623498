#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "check/result.hpp"
#include "document/formats.hpp"
#include "support/catch.hpp"
#include "support/refusal.hpp"

namespace rl::test {
namespace {

using Lines = std::vector<std::string>;

// `y` is from the top of the page.
std::string text_at(int x, int y, const std::string& text, int size = 10) {
  return fmt::format("BT /F {} Tf {} {} Td ({}) Tj ET\n", size, x, 792 - y, text);
}

std::string lines_at(int x, int y, const Lines& lines) {
  std::string content;
  for (const std::string& line : lines) content += text_at(x, std::exchange(y, y + 12), line);
  return content;
}

std::string row_at(int x, int y, const Lines& cells) {
  std::string content;
  for (const std::string& cell : cells) content += text_at(std::exchange(x, x + 100), y, cell);
  return content;
}

std::string pdf_file(const Lines& pages) {
  Lines objects = {"<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Courier>>"};
  std::string kids;
  for (const std::string& content : pages) {
    objects.push_back(fmt::format("<</Length {}>>\nstream\n{}\nendstream", content.size(), content));
    objects.push_back(fmt::format(
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {} 0 R/Resources<</Font<</F 3 0 R>>>>>>",
        objects.size()));
    kids += fmt::format("{} 0 R ", objects.size());
  }
  objects[1] = fmt::format("<</Type/Pages/Kids[{}]/Count {}>>", kids, pages.size());
  std::string file = "%PDF-1.4\n";
  std::string index = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
  for (std::size_t i = 0; i < objects.size(); ++i) {
    index += fmt::format("{:010} 00000 n \n", file.size());
    file += fmt::format("{} 0 obj\n{}\nendobj\n", i + 1, objects[i]);
  }
  return fmt::format("{}{}trailer\n<</Size {}/Root 1 0 R>>\nstartxref\n{}\n%%EOF\n", file, index,
                     objects.size() + 1, file.size());
}

// A line for each block, or for each row of a table.
Lines blocks_of(const Lines& pages) {
  Lines lines;
  for (const Block& block : parse_report("a.pdf", pdf_file(pages)).document.blocks) {
    if (block.kind != BlockKind::cell || block.column == 0) lines.emplace_back();
    if (block.region != Region::body) lines.back() += "margin: ";
    if (block.kind == BlockKind::heading) lines.back() += "# ";
    if (block.kind == BlockKind::list_item) lines.back() += "- ";
    lines.back() += (block.kind == BlockKind::cell ? "|" : "") + block.text;
  }
  return lines;
}

const Lines prose = {"Revenue rose again in the third", "quarter, to $1,187m, and margins",
                     "widened as the new plant came up", "to speed ahead of our schedule."};
const std::string paragraph =
    "Revenue rose again in the third quarter, to $1,187m, and margins widened as the new plant came up to "
    "speed ahead of our schedule.";

}  // namespace

TEST_CASE("a PDF's lines become headings, paragraphs and items") {
  CHECK(blocks_of({text_at(72, 100, "Acme Tools", 18) + lines_at(72, 130, prose) +
                   lines_at(72, 200, {"Price: $84", "Target: $100", "- Orders are up"})}) ==
        Lines{"# Acme Tools", paragraph, "Price: $84", "Target: $100", "- Orders are up"});
}

TEST_CASE("a sidebar is not read into the prose beside it") {
  CHECK(blocks_of({lines_at(72, 130, prose) + row_at(350, 130, {"Price", "$84"}) +
                   row_at(350, 144, {"Target", "$100"}) + row_at(350, 158, {"Upside", "19%"})}) ==
        Lines{paragraph, "|Price|$84", "|Target|$100", "|Upside|19%"});
}

TEST_CASE("a PDF's table keeps its gaps and its wrapped cells") {
  CHECK(blocks_of({row_at(72, 100, {"", "FY30", "FY31"}) + row_at(72, 120, {"Free cash", "467", "538"}) +
                   text_at(72, 131, "flow") + row_at(72, 151, {"Growth", "", "5.3%"}) +
                   row_at(72, 171, {"EPS", "3.05", "3.62"})}) ==
        Lines{"||FY30|FY31", "|Free cash flow|467|538", "|Growth||5.3%", "|EPS|3.05|3.62"});
}

TEST_CASE("two tables side by side are told apart") {
  CHECK(blocks_of({row_at(72, 100, {"Revenue", "467", "WACC", "9.3%"}) +
                   row_at(72, 120, {"EBITDA", "90", "Beta", "1.1"})}) ==
        Lines{"|Revenue|467", "|EBITDA|90", "|WACC|9.3%", "|Beta|1.1"});
}

TEST_CASE("a table keeps its header over a page") {
  const std::string file = pdf_file({row_at(72, 600, {"Year", "FY30"}) + row_at(72, 620, {"EPS", "3.05"}),
                                     row_at(72, 100, {"DPS", "1.10"}) + row_at(72, 120, {"Beta", "0.9"})});
  const std::vector<Table> tables = parse_report("a.pdf", file).document.tables;
  REQUIRE(tables.size() == 1);
  CHECK(tables[0].rows == 4);
}

TEST_CASE("a table keeps its header over a spacer row, unless the units change") {
  const std::string peers = row_at(72, 100, {"Company", "P/E", "ROE"}) +
                            row_at(72, 116, {"Bolt", "17.0x", "12%"}) +
                            row_at(72, 132, {"Cog", "25.7x", "9%"});
  const auto tables_with = [&](const Lines& row) {
    const std::string page = peers + row_at(72, 170, row) + row_at(72, 186, {"Other", "8.6x", "7%"});
    return parse_report("a.pdf", pdf_file({page})).document.tables.size();
  };
  CHECK(tables_with({"Median", "21.4x", "11%"}) == 1);
  CHECK(tables_with({"Growth", "2.0%", "2.5%"}) == 2);
}

TEST_CASE("a label that runs into a heading leaves it its column") {
  CHECK(blocks_of({text_at(72, 100, "Key figures \\(USDm\\)FY30") + text_at(272, 100, "FY31") +
                   row_at(72, 120, {"Revenue", "467000", "538"}) +
                   row_at(72, 140, {"EBITDA", "90000", "95"})}) ==
        Lines{"|Key figures (USDm)|FY30|FY31", "|Revenue|467000|538", "|EBITDA|90000|95"});
}

TEST_CASE("a date that a narrow cell breaks is whole, in the last row too") {
  const auto growth = [](int y, const std::string& from, const std::string& to) {
    return row_at(72, y, {from + "-01-31", "8.4%"}) + text_at(72, y + 14, "-" + to + "-01-3") +
           text_at(72, y + 28, "1");
  };
  CHECK(blocks_of({row_at(72, 100, {"Year", "Growth"}) + growth(125, "2029", "2030") +
                   growth(178, "2030", "2031")}) ==
        Lines{"|Year|Growth", "|2029-01-31 -2030-01-31|8.4%", "|2030-01-31 -2031-01-31|8.4%"});
}

TEST_CASE("the wide spaces of a justified cell part no columns") {
  CHECK(blocks_of({row_at(72, 100, {"Risk", "Cause", "Odds"}) + row_at(72, 125, {"Trade", "New", "85%"}) +
                   text_at(232, 125, "duty") + text_at(172, 136, "on steel parts") +
                   row_at(72, 161, {"Demand", "Orders", "40%"})}) ==
        Lines{"|Risk|Cause|Odds", "|Trade|New duty on steel parts|85%", "|Demand|Orders|40%"});
}

TEST_CASE("an item's number needs no full stop") {
  const std::string item = "Orders rose in each of the last four quarters.";
  CHECK(blocks_of({text_at(72, 100, "1") + text_at(95, 100, item) + text_at(72, 125, "2") +
                   text_at(95, 125, item)}) == Lines{"- " + item, "- " + item});
}

TEST_CASE("a paragraph goes on over a page's footer, and a place names its page") {
  const Lines pages = {lines_at(72, 600, {prose[0], prose[1]}) + text_at(72, 770, "Acme research, page 1"),
                       lines_at(72, 100, {prose[2], prose[3]}) + text_at(72, 770, "Acme research, page 2")};
  CHECK(blocks_of(pages) == Lines{paragraph, "margin: Acme research, page 1"});
  const std::size_t last = paragraph.size() - 1;
  const auto places = locate_places(parse_report("a", pdf_file(pages)),
                                    std::vector<Place>{{0, {0, 7}}, {0, {last, last + 1}}});
  CHECK(Lines{places[0].place, places[1].place} == Lines{"page 1, paragraph 1", "page 2, paragraph 1"});
}

TEST_CASE("a PDF that cannot be read or changed is refused with the remedy") {
  const std::string file = pdf_file({lines_at(72, 130, prose)});
  CHECK(refusal_of([&] { remove_flags(parse_report("a.pdf", file)); }) ==
        "a.pdf: PDF files can be checked but not changed; run `reportlint check`, and mend the document that "
        "it was made from");
  CHECK_THAT(refusal_of([] { parse_report("a.pdf", pdf_file({"0 0 612 792 re f"})); }),
             Catch::StartsWith("a.pdf: it has no text, so it is probably a scan;"));
  CHECK(refusal_of([] { parse_report("a.pdf", "%PDF-1.4\n"); }) ==
        "a.pdf: it is not a whole PDF file; get a fresh copy, or export it again");

  const std::string path = std::getenv("PATH");
  ::setenv("PATH", "/nonexistent", 1);
  const std::string message = refusal_of([&] { parse_report("a.pdf", file); });
  ::setenv("PATH", path.c_str(), 1);
  CHECK_THAT(message, Catch::StartsWith("a.pdf: reading a PDF needs the program pdftotext") &&
                          Catch::Contains("poppler-utils"));
}

TEST_CASE("a folder's PDF files are not its reports") { CHECK_FALSE(has_report_extension("filing.pdf")); }

}  // namespace rl::test
