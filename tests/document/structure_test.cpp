#include "document/formats.hpp"
#include "support/catch.hpp"

namespace rl {
namespace {

std::vector<std::string> tiles_of(const std::string& html) {
  const Document document = parse_report("report.html", html).document;
  std::vector<std::string> tiles;
  for (const Tile& tile : document.tiles)
    tiles.push_back(document.blocks[tile.label].text + "=" + document.blocks[tile.value].text);
  return tiles;
}

using Texts = std::vector<std::string>;

}  // namespace

TEST_CASE("a tile is a figure beside a short label") {
  CHECK(tiles_of("<div><p>Beta</p><p>1.2</p><p>[Calc]</p></div><div><p>$4B</p><p>Cash</p></div>") ==
        Texts{"Beta=1.2", "Cash=$4B"});
  CHECK(tiles_of("<div><div>Beta</div><div>1.2</div><div>P/E</div><div>—</div></div>") ==
        Texts{"Beta=1.2", "P/E=—"});
  CHECK(tiles_of("<div><p>31.5</p><p>'29</p></div>") == Texts{"'29=31.5"});
  CHECK(tiles_of("<div><span>01</span><h2>Overview</h2></div><div><p>Founded</p><p>1998</p></div>").empty());
}

TEST_CASE("a bold or ornamented line heads a section, unless it states something") {
  const Document document =
      parse_report("report.md", "# A\n\n**Risks**\n\ntext\n\n**Rating: Buy**\n\n■ 1. Outlook\n\n## B\n")
          .document;
  Texts titles;
  for (const Section& section : std::span(document.sections).subspan(1))
    titles.push_back(document.blocks[section.heading].text);
  CHECK(titles == Texts{"A", "Risks", "■ 1. Outlook", "B"});
  CHECK(document.sections[2].end == 4);
  CHECK(document.sections[4].parent == 1);
}

TEST_CASE("the language is that of the text") {
  CHECK(parse_report("a.html", "<html lang=en><p>Forward PER는 12배, EBITDA 마진은 높다").document.language ==
        Language::korean);
  CHECK(parse_report("a.html", "<html lang=ko><p>The margin at 가온 is high and rising").document.language ==
        Language::english);
}

}  // namespace rl
