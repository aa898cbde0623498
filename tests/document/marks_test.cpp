// Quotations, formulas and footnote marks, in every format.
#include "document/outline.hpp"
#include "document/word_files.hpp"
#include "support/catch.hpp"

namespace rl::test {
namespace {

std::string marked_in(const char* name, const std::string& text, MarkKind kind) {
  return marked(parse_report(name, text).document, kind);
}

TEST_CASE("TeX is marked, and amounts of dollars are not") {
  const char* name = GENERATE("a.md", "a.html");
  for (const std::string formula : {"$P/E = 25.0x$", "$25.0x$", "$84.2 / 4.07$", "$ 2 \\times 3 $",
                                    "$$ 25 $$", "\\begin{align} 25 \\end{align}"}) {
    CHECK(marked_in(name, "At $5, " + formula + " or $6.", MarkKind::math) == formula);
  }
  for (const char* prose :
       {"$5 and $6", "$5-$6", "$5/$6", "US$5 or 7 A$", "sales ($M) and EPS ($)", "5$ and 6$",
        "$4.50 = 6,000 won/$", "$$84.20 and $$90", "$ 5 and $ 6", "$5 + $6 = $11", "<code>$a$</code>"}) {
    CAPTURE(prose);
    CHECK(marked_in(name, std::string("At ") + prose, MarkKind::math).empty());
  }
}

TEST_CASE("TeX is told from Markdown's escapes") {
  CHECK(marked_in("a.md", R"(a \(25.0x\) b \[ 2 \] c \[d=3\] e)", MarkKind::math) == "(25.0x)|[ 2 ]|[d=3]");
  CHECK(marked_in("a.md", R"($5 \[Filing\], \$a\$ and $\$5 = b$)", MarkKind::math) == "$$5 = b$");
  CHECK(marked_in("a.html", R"(<p>a \(2\) b \[3\])", MarkKind::math) == R"(\(2\)|\[3\])");
  CHECK(marked_in("a.html", "<p>a <math><mn>2</mn></math> <span class='math inline'>3</span>",
                  MarkKind::math) == "2|3");
}

TEST_CASE("nothing is written inside a formula") {
  const auto [name, text] = GENERATE(Catch::Generators::table<std::string, std::string>({
      {"a.md", "$$\nP/E = 25.0x\n$$"},
      {"a.md", "$$\n\nP/E = 25.0x\n\n- 1\n\n$$"},
      {"a.md", "\\[\n25.0x\n=\n1\n\\]"},
      {"a.md", "```math\n25.0x\n```"},
      {"a.html", "<h2>P/E <math><mn>25.0x</mn></math></h2>"},
  }));
  const ParsedReport report = parse_report(name, text);
  const Place place = first_place(report.document, "25.0x");
  CHECK(after(report, ReplaceText{place, "20.0x"}) == "refused");
  CHECK(after(report, InsertText{place, " [Calc]"}) == "refused");
  const Flag flag{"rule", "", GENERATE(FlagStyle::note, FlagStyle::beside), place.block};
  CHECK(apply_edits(report, write_flags(report, {&flag, 1})).starts_with(text));
}

TEST_CASE("a quotation is marked") {
  CHECK(marked_in(GENERATE("a.md", "a.html"), "He said <q>14.0x</q>.", MarkKind::quotation) == "14.0x");
  CHECK(outline(parse_report("a.html", "<q style='display:block'>a</q>").document) == ">p:a");
  CHECK(outline(parse_word(word_file(para(run("a"), style("Quote")) + para(run("b"), style("IntenseQuote"))))
                    .document) == ">p:a|>p:b");
}

TEST_CASE("a footnote's mark is marked once") {
  CHECK(marked_in("a.md", "$4.55.[^1] b[^x] 5%* c² 2*3\n\n[^1]: d", MarkKind::note_reference) ==
        "[^1]|[^x]|*|²");
  CHECK(marked_in("a.html",
                  "<p>a<sup>1</sup> b<sup><a href=#fn2>2</a></sup> <a href=#x>[3]</a> <a "
                  "role=doc-noteref>iv</a> 1<sup>st</sup> <a href=#x>5</a>",
                  MarkKind::note_reference) == "1|2|[3]|iv");
}

TEST_CASE("Word's footnote references and equations are marks with no text") {
  const Block block = parse_word(word_file(para(run("4.55") + "<w:r><w:footnoteReference w:id=\"1\"/></w:r>" +
                                                run(" or") + "<m:oMath><m:r><m:t>9</m:t></m:r></m:oMath>")))
                          .document.blocks.at(0);
  REQUIRE(block.marks.size() == 2);
  CHECK((block.marks[0].kind == MarkKind::note_reference && block.marks[0].span == TextSpan{4, 4}));
  CHECK((block.marks[1].kind == MarkKind::math && block.marks[1].span == TextSpan{7, 7}));
}

}  // namespace
}  // namespace rl::test
