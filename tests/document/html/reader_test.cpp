#include "document/html/reader.hpp"

#include "pages.hpp"
#include "support/catch.hpp"

namespace rl::test {
namespace {

struct Reading {
  std::string html;
  std::string blocks;
};

void check_readings(std::initializer_list<Reading> readings) {
  for (const auto& [html, blocks] : readings) {
    CAPTURE(html);
    CHECK(block_texts(page(html).document) == blocks);
  }
}

std::string marked(const Block& block, MarkKind kind) {
  std::string texts;
  for (const Mark& mark : block.marks) {
    if (mark.kind == kind) texts.append("<").append(mark.span.of(block.text)).append(">");
  }
  return texts;
}

std::string repeated(std::string_view text, std::size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

std::string refusal(const std::string& html) {
  try {
    page(html);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "read";
}

TEST_CASE("HTML: only what is seen is text") {
  check_readings({
      {"", ""},
      {"<title>5</title><style>a{width:80%}</style><p>a<script>1<2</script><!-- 3 -->b", "ab"},
      {"<p hidden>1</p><p style='color:red; DISPLAY: none !important'>2</p><template>3</template>x", "x"},
      {"<dialog>1</dialog><dialog open>2</dialog><select><option>3</select>", "2"},
      {"<body style='display:none'><p>shown by a script", "shown by a script"},
      {"<style>.tab{display:none}</style><div class=tab>second tab</div>", "second tab"},
      {"<p><i aria-hidden=true>trending_up</i> <i aria-hidden=true>▲</i> 5%", "▲ 5%"},
      {"<p>  a \r\n b&nbsp;&nbsp;c\u200B <br> d<br></p><p>&nbsp;</p>", "a b c\nd"},
      {"<h2>Risks &#38; Rewards</h2><p>&#36;15.0B &amp;amp; R&D", "Risks & Rewards|$15.0B &amp; R&D"},
      {"<div>before<p>within</p>after</div>", "before|within|after"},
      {"<pre>\n a  1\n b\n</pre>", "a  1\n b"},
      {"<div data-reportlint>Revenue was $9B</div>", "Revenue was $9B"},
  });
}

TEST_CASE("HTML: a number split over elements is one number") {
  check_readings({
      {"<p>$<b>4</b>.5B", "$4.5B"},
      {"<div><span>28.3</span><small>x</small></div>", "28.3x"},
      {"<div class=flex><span class=c>$</span><span class=n>4.5</span><span class=ml-1>B</span></div>",
       "$4.5B"},
      {"<div class=flex><b>$3.5</b> <span>billion</span></div>", "$3.5 billion"},
      {"<div><span class=n>680.6</span><span class=u>조원</span></div>", "680.6조원"},
      {"<p><span>$1</span><span>5.0B</span> in <span>202</span><span>5</span>", "$15.0B in 2025"},
      {"<p>US<b>$4</b> in Q<b>3</b>, <b>16.2배</b>는 10<b>-</b>12", "US$4 in Q3, 16.2배는 10-12"},
      {"<p>12</span>.5</x>%", "12.5%"},
  });
}

TEST_CASE("HTML: neighbouring elements do not glue words together") {
  check_readings({
      {"<h2><span>01</span>Title</h2><h2><span>02</span>전망</h2>", "01 Title|02 전망"},
      {"<p>30.0x<span>C</span>", "30.0x C"},
      {"<p>200.00<span class='grade-badge'>B</span>", "200.00 B"},
      {"<p><span>12.5</span><span>3.1%</span>", "12.5 3.1%"},
      {"<p><b>Price</b>$20<span class=down>-1.2%</span>", "Price $20 -1.2%"},
      {"<style>.key{margin-right:4px}</style><p><span class=key>EV</span>EV is high", "EV EV is high"},
      {"<p>rose 5.2<sup>1</sup>", "rose 5.2 1"},
      {"<p><span class=drop>T</span>he <span>C</span><span>OMPANY</span>", "The COMPANY"},
  });
}

TEST_CASE("HTML: a row of inline items is a block for each, and prose is not") {
  check_readings({
      {"<div><span>Market Cap</span><span>$3B <i>C</i></span> <span>P/E</span><span>30x</span></div>",
       "Market Cap|$3B C|P/E|30x"},
      {"<div class='flex'><span>$200</span><span>neutral</span><span>R/R 2.5</span></div>",
       "$200|neutral|R/R 2.5"},
      {"<div class=grid><b>P/E:</b> <i>30x</i> <i>[Calc]</i><b>Beta:</b> <i>1.1</i></div>",
       "P/E: 30x [Calc]|Beta: 1.1"},
      {"<div><a href=#><span>Price</span><span>$20</span></a></div>", "Price|$20"},
      {"<div><b>$5B</b><br><small>Revenue</small></div>", "$5B|Revenue"},
      {"<div>28x<span style='display:block'>P/E</span></div>", "28x|P/E"},
      {"<li class=flex><span>•</span><span>Debt is high</span>", "•Debt is high"},
      {"<div><span style=a>Sales were </span><span style=b>$5</span><span> million.</span></div>",
       "Sales were $5 million."},
      {"<div><b>Revenue</b> <i>rose</i> <b>5%</b></div>", "Revenue rose 5%"},
      {"<p><span>Beta</span> <span>1.1</span></p>", "Beta 1.1"},
  });
}

TEST_CASE("HTML: pictures are blocks, and icons are not") {
  check_readings({
      {"<p>a <img src=x> b</p><canvas>7</canvas>", "a b|(image)|(image)"},
      {"<h2><img width=16 src=x><svg viewBox='0 0 24 24'><path/></svg>Risks</h2>", "Risks"},
      {"<svg><title>1</title><g><text>$5<tspan>B</tspan></text><text>FY25</text></g></svg>",
       "(image)|$5B|FY25"},
  });
  CHECK(page("<svg><text>$5B</text></svg>").document.blocks[1].region == Region::graphic);
}

TEST_CASE("HTML: blocks know their kind, and containers are boxes") {
  const Document document = page(
                                "<h3>T</h3><div></div><div><ol><li><p>a<p>b<ul><li>c</ul></ol>"
                                "<dl><dt>d<dd>e</dl></div><blockquote>f</blockquote>"
                                "<pre><code class='x language-json'>{}</code></pre>")
                                .document;
  REQUIRE(block_texts(document) == "T|a|b|c|d|e|f|{}");
  const std::vector<Block>& blocks = document.blocks;
  CHECK((blocks[0].kind == BlockKind::heading && blocks[0].level == 3 && blocks[0].box == no_index));
  CHECK((blocks[1].kind == BlockKind::list_item && blocks[1].level == 1 && blocks[1].numbered));
  CHECK(blocks[2].kind == BlockKind::paragraph);
  CHECK((blocks[3].kind == BlockKind::list_item && blocks[3].level == 2 && !blocks[3].numbered));
  CHECK((document.boxes[0].first == 1 && document.boxes[0].end == 6));
  CHECK(document.boxes[blocks[4].box].parent == document.boxes[blocks[5].box].parent);
  CHECK(blocks[6].quoted);
  CHECK((blocks[7].kind == BlockKind::code && blocks[7].info == "json"));
}

TEST_CASE("HTML: only the page's own header and footer are regions") {
  const Document document =
      page(
          "<main><header>a<nav>b</nav></header><article><header>c</header>"
          "<footer>d</footer></article><blockquote><footer>e</footer></blockquote></main>"
          "<div role=contentinfo>f</div>")
          .document;
  std::vector<Region> regions;
  for (const Block& block : document.blocks) regions.push_back(block.region);
  CHECK(regions == std::vector{Region::header, Region::navigation, Region::body, Region::body, Region::body,
                               Region::footer});
}

TEST_CASE("HTML: inline elements and addresses are marks") {
  const Block block =
      page("<p>a<b> b <i>c</i></b> <code>could</code> <del>9</del> (https://x.test/may/10-K).")
          .document.blocks.at(0);
  CHECK(marked(block, MarkKind::strong) == "<b c>");
  CHECK(marked(block, MarkKind::emphasis) == "<c>");
  CHECK(marked(block, MarkKind::code) == "<could>");
  CHECK(marked(block, MarkKind::struck) == "<9>");
  CHECK(marked(block, MarkKind::url) == "<https://x.test/may/10-K>");
}

TEST_CASE("HTML: a table is a grid with its spans resolved") {
  const Document document = page(
                                "<table><caption>T</caption><tr><td><th colspan=2>a"
                                "<tr><th rowspan=0>b<td>c<div>d</div>e<br>f<tr><td>g<td>h"
                                "<tfoot><tr><td colspan=1000>i</table>")
                                .document;
  REQUIRE(block_texts(document) == "T||a|b|c\nd\ne\nf|g|h|i");
  const Table& table = document.tables.at(0);
  CHECK((table.rows == 4 && table.columns == 3 && table.header_rows == 1 && table.caption == 0));
  CHECK(table.grid == std::vector<BlockId>{1, 2, 2, 3, 4, no_index, 3, 5, 6, 7, 7, 7});
  CHECK((document.blocks[5].table == 0 && document.blocks[5].row == 2 && document.blocks[5].column == 1));
}

TEST_CASE("HTML: a table used for layout is boxes") {
  const Document document =
      page("<table><tr><td><h2>a</h2><p>b<td><table><tr><td>c</table></table>").document;
  REQUIRE(block_texts(document) == "a|b|c");
  REQUIRE(document.tables.size() == 1);
  CHECK(document.tables[0].first == 2);
  CHECK(document.blocks[0].kind == BlockKind::heading);
  CHECK(document.blocks[0].box != document.blocks[2].box);
}

TEST_CASE("HTML: comments know the block that follows") {
  const std::string html =
      "<!-- a --><title> T </title><p>x<!--b--></p><table><!--c--><tr><td>y</table><!--d-->";
  const Document document = page(html).document;
  CHECK(document.title == "T");
  std::string found;
  for (const Comment& comment : document.comments) found += comment.text + std::to_string(comment.next_block);
  CHECK(found == "a0b1c1d2");
  CHECK(document.comments[0].source.of(html) == "<!-- a -->");
}

TEST_CASE("HTML: a file that stops short is cut off") {
  for (const char* html : {"<table><tr><td>1", "<p>a</p><div class='x", "<p>a<!-- b", "<script>let a"}) {
    CHECK(page(html).document.cut_off);
  }
  for (const char* html : {"<p>a < b", "<div><p>a", "<table><td>1</table>", "<table><td>1</body></html>"}) {
    CHECK_FALSE(page(html).document.cut_off);
  }
}

TEST_CASE("HTML: text maps to the bytes that spell it") {
  struct Case {
    std::string html;
    std::string text;
    std::string spelling;
  };
  for (const auto& [html, text, spelling] : std::initializer_list<Case>{
           {"<p>a &#36;15.0B", "$15.0B", "&#36;15.0B"},
           {"<p>&amp;amp; &bogus; &lt;&nbsp5 &notit; 7%", "7%", "7%"},
           {"<p>x&nbsp5%", "5%", "5%"},
           {"<p><b>a</b>\r\n  7\r\n%", " 7 %", "\r\n  7\r\n%"},
           {"<p>12</span>.5</x a='>'>%", "12.5%", "12+.5+%"},
           {std::string("<p>\x01 4\0 5", 9), "5", "5"},
           {"<table>9%<tr><td>1</table>", "9%", "9%"},
           {"<pre>\r\n  a &lt; 8</pre>", "< 8", "&lt; 8"},
           {"<svg><text><![CDATA[1]]></text></svg>", "1", ""},
       }) {
    CAPTURE(html);
    const ParsedReport report = page(html);
    const Place place = place_of(report.document, text);
    std::string found;
    for (const SourceSpan range : report.document.blocks[place.block].map.spelling(place.span)) {
      found.append(found.empty() ? "" : "+").append(range.of(report.source.text));
    }
    CHECK(found == spelling);
  }
}

TEST_CASE("HTML: a fragment is placed in the source that holds it") {
  const std::string source = "> <p>$4\n> &amp; 5%</p>";
  HtmlFragment fragment{.html = "<p>$4\n&amp; 5%</p>", .quoted = true, .note_offset = source.size()};
  fragment.map.add({{0, 6}, {2, 8}});
  fragment.map.add({{6, 18}, {10, 22}});
  Document document;
  read_html_fragment(document, fragment, "note.md");
  REQUIRE(block_texts(document) == "$4 & 5%");
  const Block& block = document.blocks[0];
  CHECK(block.map.spelling({3, 7}).at(0).of(source) == "&amp; 5%");
  CHECK((block.quoted && block.note_offset == source.size() && block.source.start == 2));
}

TEST_CASE("HTML: what would stall the parser is refused") {
  const std::string too_deep =
      "report.html:1: elements are nested more than 512 deep; look for tags that are never closed";
  for (const char* unit : {"<div>", "<span>", "<span><div></span>", "<li><dd>", "<a><div>",
                           "<form><div></form>", "<td><div></td>", "<rt><option>", "<table><td>", "<div/>"}) {
    CAPTURE(unit);
    CHECK(refusal(repeated(unit, 100'000)) == too_deep);
  }
  const std::string too_wide =
      "report.html:2: a tag has more than 256 attributes; look for a missing quotation mark or \">\"";
  CHECK(refusal("\n<p" + repeated(" a=1", 50'000) + ">") == too_wide);
  CHECK(refusal("\n" + repeated("<body a>", 50'000)) == too_wide);
  CHECK(refusal(repeated("<div>", 500) + repeated("<p>x</p>", 1'000'000)) ==
        "report.html:1: too many elements are nested too deep; look for tags that are never closed");

  std::string fonts;
  for (int size = 0; size < 2000; ++size) fonts += "<p><font size=" + std::to_string(size) + ">x";
  CHECK(refusal(fonts) ==
        "report.html: the markup needs too much memory to parse; close its unclosed "
        "formatting tags, or split the report");
  CHECK(refusal("<svg><title>" + repeated("<div>", 100'000)) == too_deep);
  CHECK(refusal("<svg><style>" + repeated("<div>", 100'000)) == too_deep);
  CHECK(refusal("<table>" + repeated("<tr><td colspan=64><td colspan=64>", 10'000)) ==
        "report.html: the tables have more than 1000000 cells; split the report");
}

TEST_CASE("HTML: end tags that may be left out are not nesting") {
  for (const char* unit : {"<p><span>a", "<li>a", "<dt>a<dd>b", "<a name=x>", "<br>", "<svg><path/></svg>"}) {
    CHECK(refusal(repeated(unit, 2000)) == "read");
  }
}

TEST_CASE("HTML: 800,000 cells on one line are read") {
  const std::size_t columns = GENERATE(8U, 800'000U);
  const std::size_t rows = 800'000 / columns;
  const std::string row = "<tr>" + repeated("<td>1.0%</td>", columns) + "</tr>";
  const Document document =
      read_html(decode_source("big.html", "<table>" + repeated(row, rows) + "</table>"));
  CHECK(document.tables.at(0).at(rows - 1, columns - 1) == 799'999);
}

}  // namespace
}  // namespace rl::test
