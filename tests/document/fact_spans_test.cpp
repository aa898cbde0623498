#include <string>

#include "document/formats.hpp"
#include "support/catch.hpp"

namespace rl::test {
namespace {

std::string spans_in(const std::string& name, const std::string& source) {
  const Document document = parse_report(name, source).document;
  std::string text;
  for (const FactSpan& span : document.fact_spans)
    text.append(text.empty() ? "" : "|").append(span.fact).append("=").append(document.text(span.place));
  return text;
}

TEST_CASE("data-fact: an inline element names the fact of its text, in HTML and in Markdown") {
  const std::string name = GENERATE("note.html", "note.md");
  CHECK(spans_in(name, R"(At <span data-fact="pe_ratio"> 28.3x </span> and <b DATA-FACT=IS!I7>$4</b>.)") ==
        "pe_ratio=28.3x|IS!I7=$4");
  CHECK(spans_in(name, R"(At <span class="a" data-fact='P&amp;L!B4'><span>$4</span>.5B</span> now)") ==
        "P&L!B4=$4.5B");
  CHECK(spans_in(name, R"(At <i data-fact="outer"><b data-fact="inner">4</b> or 5</i>)") ==
        "outer=4 or 5|inner=4");
  CHECK(spans_in(name, R"(At <span data-fact="price">$4)") == "price=$4");
  CHECK(spans_in(name, R"(At <span data-fact="a"></span><span data-fact=" ">4</span>)").empty());
  CHECK(
      spans_in(name, R"(At <span title="data-fact=a">4</span><span hidden data-fact="a">5</span>)").empty());
}

TEST_CASE("data-fact: a cell, or a block that stands alone in its container, is tied whole") {
  const std::string name = GENERATE("note.html", "note.md");
  CHECK(spans_in(name, R"(<p>x</p><table><tr><td>P/E<td data-fact="pe">28x<td data-fact="a"></table>)") ==
        "pe=28x");
  CHECK(spans_in(name, R"(<div><p>P/E</p><span style="display:block" data-fact="pe">28x</span></div>)") ==
        "pe=28x");
  CHECK(spans_in(name, R"(<div data-fact="pe"><p>28x</p><p>31x</p></div>)").empty());
}

TEST_CASE("data-fact: in Markdown it works in a table, and is an example in code") {
  CHECK(spans_in("note.md", "| a | b |\n|-|-|\n| P/E | <span data-fact=\"pe\">**28x**</span> |\n") ==
        "pe=28x");
  CHECK(spans_in("note.md", "Write `<span data-fact=\"pe\">28x</span>`.").empty());
}

}  // namespace
}  // namespace rl::test
