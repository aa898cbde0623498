#include <algorithm>
#include <random>

#include "pages.hpp"
#include "support/catch.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

std::string changed(const ParsedReport& report, const Change& change) {
  const auto edits = write_change(report, change);
  return edits ? apply_edits(report, *edits) : "refused";
}

std::string with_flags(const ParsedReport& report, const std::vector<Flag>& flags) {
  return apply_edits(report, write_flags(report, flags));
}

// The page with "@" where a note on the block that holds "7%" goes.
std::string note_position(std::string html) {
  const ParsedReport report = page(html);
  const std::vector<Flag> flags{{.item = "x", .block = place_of(report.document, "7%").block}};
  return html.insert(write_flags(report, flags).at(0).span.start, "@");
}

TEST_CASE("HTML: a replacement changes text and never markup") {
  struct Case {
    std::string html;
    std::string old_text;
    std::string new_text;
    std::string expected;
  };
  for (const auto& [html, old_text, new_text, expected] : std::initializer_list<Case>{
           {"\xEF\xBB\xBFP/E 25.0x", "25.0x", "20.0x", "\xEF\xBB\xBFP/E 20.0x"},
           {"<p>$<b>4</b>.5B</p>", "$4.5B", "$12.0B [corrected]", "<p>$<b>12</b>.0B [corrected]</p>"},
           {"<p>28.3<small>x</small>", "28.3x", "9.1x", "<p>9.1<small>x</small>"},
           {"<p><i>$</i><b>4</b>B", "$4B", "— [Grade D — excluded]",
            "<p><i></i><b>&#8212; [Grade D &#8212; excluded]</b>"},
           {"<p>&#36;15.0&nbsp;billion", "$15.0 billion", "$12.0 billion", "<p>&#36;12.0&nbsp;billion"},
           {"<p>&minus;5%", "−5%", "4%", "<p>4%"},
           {"<p>a 5%", "5%", "<b> & \"c\"", "<p>a &lt;b&gt; &amp; &quot;c&quot;"},
           {"<p>30x<i>C</i>", "30x C", "a", "refused"},
           {"<meta charset=windows-1252><p>\xE9 5%", "5%", "₩5 —",
            "<meta charset=windows-1252><p>\xE9 &#8361;5 \x97"},
           {"<?xml encoding='ASCII'?><p>5%", "5%", "é —", "<?xml encoding='ASCII'?><p>&#233; &#8212;"},
           {"<meta charset=us-ascii><p>\x97 5%", "5%", "6€", "<meta charset=us-ascii><p>\x97 6&#8364;"},
           {"<meta charset=iso-8859-1><p>5%", "5%", "é —", "<meta charset=iso-8859-1><p>\xE9 &#8212;"},
       }) {
    const ParsedReport report = page(html);
    CHECK(changed(report, ReplaceText{place_of(report.document, old_text), new_text}) == expected);
  }
}

TEST_CASE("HTML: new text is in the charset that a browser will assume") {
  const auto [head, dash] = GENERATE(table<std::string, std::string>({
      {"<!doctype html>", "&#8212;"},
      {"<!-- <meta charset=utf-8> -->", "&#8212;"},
      {"<!-- <meta charset=windows-1252> --><meta charset=utf-8>", "—"},
      {"\xEF\xBB\xBF", "—"},
      {"<title>é</title>", "—"},
  }));
  const ParsedReport report = page(head + "<p>5%");
  CHECK(changed(report, ReplaceText{place_of(report.document, "5%"), "—"}) == head + "<p>" + dash);
}

TEST_CASE("HTML: front matter is not prose, and nothing is written in it") {
  const std::string front = "---\nsummary: P/E <b>25.0x\ndata: a.json\n---\n";
  const ParsedReport report = page(front + "<!doctype html><p>P/E 25.0x</p>");
  CHECK(block_texts(report.document) == "P/E 25.0x");
  CHECK(report.document.front_matter["data"].text() == "a.json");
  CHECK(changed(report, ReplaceText{place_of(report.document, "25.0x"), "9x"}) ==
        front + "<!doctype html><p>P/E 9x</p>");
  CHECK(with_flags(page(front + "<table><td>1"), {{"a", "b"}}).starts_with(front));
}

TEST_CASE("HTML: inserted text follows its place, in its formatting") {
  const ParsedReport report = page("<td><b>5&#37;</b>.");
  CHECK(changed(report, InsertText{place_of(report.document, "5%"), " [Calc]"}) ==
        "<td><b>5&#37; [Calc]</b>.");
}

TEST_CASE("HTML: a note stands where it upsets nothing") {
  const std::string prose(300, 'a');
  for (const std::string& expected : std::initializer_list<std::string>{
           "<p>a <b>7%</b> b</p>@<p>c</p>",
           "<h2>7%</h2>@\n<p>c</p>",
           "<p>7%@\n<p>c",
           "7% <b>a</b>@ <p>c</p>",
           "<table><tr><td><p>7%</p></td></tr><tr><td>b</td></tr></table>@<p>c",
           "<ul><li>a<ul><li><p>7%</p></li></ul></li><li>b</li></ul>@<p>c",
           "<dl><dt>a</dt><dd>7%</dd><dt>b</dt></dl>@",
           "<svg><text>7%</text></svg>@",
           "<section><div><div><p>Yield</p><p>7%</p></div><div><p>Beta</p><p>1</p></div></div>@<p>c</p></"
           "section>",
           "<header><div class='md:flex'><h1>A</h1><div "
           "class=grid><span>Yield</span><span>7%</span></div></div>@</header>",
           "<style>.two{display:grid}</style><div class=two><p>7%" + prose + "</p><p>b</p></div>@",
           "<div class=grid><div><p>7%" + prose + "</p>@</div><div>b</div></div>",
           "<table role=presentation><tr><td><p>7%</p>@</td><td>b</td></tr></table>",
           "<p>a</p>@\n<table><tr><td>7%",
           "<body>7%@</body></html>",
           "<p>a</p>@<table><tr><td><pre>7%</body>",
       }) {
    std::string html = expected;
    CHECK(note_position(html.erase(html.find('@'), 1)) == expected);
  }
}

TEST_CASE("HTML: flags for one place are one, and their text stays text") {
  const ParsedReport report =
      page("<meta charset=utf-8><body>\r\n  <table><td>1<td>2</table>\r\n<h2>Outlook</h2></body>");
  const std::string html = with_flags(report, {{"a", "<script>", FlagStyle::note, 0},
                                               {"b", "two\nlines", FlagStyle::note, 1},
                                               {"b", "two\nlines", FlagStyle::note, 0},
                                               {"b", "more", FlagStyle::note, 0},
                                               {"insight-title-rule", "", FlagStyle::beside, 2}});
  CHECK(contains(html,
                 "</table>\r\n  <div class=\"bg-amber-950 border border-amber-700 rounded px-3 py-2 "
                 "text-amber-300 text-xs my-2\" data-reportlint=\"flag\" style=\""));
  CHECK(contains(html,
                 "\">⚠️ Quality flag: a — &lt;script&gt;; b — two lines; more</div>\r\n<h2>Outlook<span "));
  CHECK(contains(html, "\"> [Quality flag: insight-title-rule]</span></h2>"));
}

TEST_CASE("HTML: a flag that is not ours is ordinary text") {
  const ParsedReport report = page("<div class='bg-amber-950'>⚠️ Quality flag: a — b</div>");
  CHECK(report.document.flags.empty());
  CHECK(block_texts(report.document) == "⚠️ Quality flag: a — b");
}

TEST_CASE("HTML: a closing section is the page's footer, with the file's line ends") {
  const ParsedReport report =
      page("<body>\r\n<p>a</p>\r\n<script>'</body>'</script>\r\n</body>\r\n</html>\r\n");
  const std::string html = changed(report, AppendSection{"Disclaimer", "Not <advice>.\nAt all."});
  CHECK(html.ends_with("</p>\r\n</footer>\r\n</body>\r\n</html>\r\n"));
  CHECK(std::ranges::count(html, '\r') == std::ranges::count(html, '\n'));
  const Document document = page(html).document;
  CHECK(block_texts(document) == "a|Disclaimer|Not <advice>.|At all.");
  CHECK(document.blocks.back().region == Region::footer);
  CHECK(changed(page("<table><td>1"), AppendSection{"", "a"}) == "refused");
}

TEST_CASE("HTML: a paragraph is added after its block") {
  const std::string html = changed(page("<header><h1>A</h1></header><p>b"), AddParagraph{0, "Price: $5"});
  const Document document = page(html).document;
  CHECK(block_texts(document) == "A|Price: $5|b");
  CHECK(document.blocks[1].region == Region::header);
}

std::string random_page(std::mt19937& random) {
  static const std::vector<std::string_view> parts = split(
      "<p>|</p>|<div>|</div>|<div class=flex>|<span>|</span>|<b>|</b>|<h2>|</h2>|<ul><li>|<li>|</ul>|<br>|"
      "<table><tr><td>|<td>|<tr>|</table>|<section>|</section>|<pre> 1\n 2</pre>|<!--c-->|<img>|<i "
      "hidden>9</i>|"
      "<pre>|\r\n| |&nbsp;|&amp;|&#36;|12.5%|$4|x|Revenue|매출 |a < b",
      '|');
  std::string html = "<!doctype html><body>";
  if (random() % 4 == 0) html += "<pre>a<table><tr><td>1<tr>";
  for (auto count = random() % 30; count > 0; --count) html += parts[random() % parts.size()];
  return html + (random() % 2 == 0 ? "</body></html>" : "");
}

TEST_CASE("HTML: on any page, maps are exact and flags leave no trace") {
  std::mt19937 random(7);
  for (int round = 0; round < 2000; ++round) {
    const std::string html = random_page(random);
    CAPTURE(html);
    const ParsedReport report = page(html);
    std::vector<Flag> flags{{"end", "of the report"}};
    for (BlockId id = 0; id < report.document.blocks.size(); ++id) {
      flags.push_back({"item", "5%", random() % 3 == 0 ? FlagStyle::beside : FlagStyle::note, id});
      const Block& block = report.document.blocks[id];
      for (const TextPiece& piece : block.map.pieces) {
        if (piece.exact) REQUIRE(piece.text.of(block.text) == piece.source.of(html));
      }
    }
    const ParsedReport flagged = page(with_flags(report, flags));
    REQUIRE(apply_edits(flagged, remove_flags(flagged)) == html);
    REQUIRE(block_texts(flagged.document) == block_texts(report.document));
  }
}

}  // namespace
}  // namespace rl::test
