#include <random>

#include "document/flags.hpp"
#include "document/outline.hpp"
#include "support/catch.hpp"

namespace rl::test {
namespace {

ParsedReport parse(std::string bytes) { return parse_report("a.md", std::move(bytes)); }

std::string flagged(const ParsedReport& report, std::string_view text, FlagStyle style = FlagStyle::note) {
  const Flag flag{"rule", "check it", style, first_place(report.document, text).block};
  return apply_edits(report, write_flags(report, {&flag, 1}));
}

const std::string unsealed = "> ⚠️ **Quality flag**: rule — check it";
const std::string note = unsealed + " <!-- " + seal_of(unsealed) + " -->";
const std::string mark = "<!-- reportlint -->";

TEST_CASE("new text in Markdown is escaped only where it would be markup") {
  struct Case {
    std::string before;
    std::string text;  // in place of "25.0x"
    std::string after;
  };
  const std::vector<Case> cases{
      {"\xEF\xBB\xBFP/E 25.0x", "20.0x [corrected]", "\xEF\xBB\xBFP/E 20.0x [corrected]"},
      {"P/E 25.0x(TTM)", "20.0x [corrected]", "P/E 20.0x \\[corrected\\](TTM)"},
      {"25.0x\n\n[calc]: /a", "20.0x [Calc]", "20.0x \\[Calc\\]\n\n[calc]: /a"},
      {"**25.0x**를", "20.0x [corrected]", "**20.0x** [corrected]를"},
      {"**25.0x** a", "20.0x [corrected]", "**20.0x [corrected]** a"},
      {"**25.0**x", "20.0x", "**20.0**x"},
      {"a **25.0x** b", "", "a  b"},
      {"은**25.0x**", "—", "refused"},
      {"`25.0x`", "2*3 [a](b)", "`2*3 [a](b)`"},
      {"`a` 25.0x", "2*3", "`a` 2\\*3"},
      {"`25.0x`", "a`b", "refused"},
      {"|a|\n|-|\n|25.0x|", "a|b", "|a|\n|-|\n|a\\|b|"},
      {"a 25.0x", "a|b R&D a_b ~5 <3 * 2", "a a|b R&D a_b ~5 <3 * 2"},
      {"a 25.0x", "<b> &lt; _a_ ![x](y) ~~\n#1", "a \\<b> \\&lt; \\_a\\_ !\\[x\\](y) \\~\\~ #1"},
      {"a\n25.0x", "- b", "a\n\\- b"},
      {"25.0x", "1. b", "1\\. b"},
      {"```\n|a|b|\n|--|--|\n|c|25.0x|\n```", "2*3", "```\n|a|b|\n|--|--|\n|c|2*3  |\n```"},
      {"a 25.0x", "5~10 or 20~30", "a 5\\~10 or 20\\~30"},
      {"<div>25.0x</div>", "<2*3>", "<div>&lt;2*3&gt;</div>"},
      {"caf\xE9 25.0x", "₩5 —", "caf\xE9 &#8361;5 \x97"}};
  for (const Case& row : cases) {
    const ParsedReport report = parse(row.before);
    CHECK(after(report, ReplaceText{first_place(report.document, "25.0x"), row.text}) == row.after);
  }
}

TEST_CASE("a tag inserted in Markdown leaves emphasis whole") {
  const ParsedReport report = parse("**25.0x**를 **12%**를");
  CHECK(after(report, InsertText{first_place(report.document, "25.0x"), " [Calc]"}) ==
        "**25.0x** [Calc]를 **12%**를");
  CHECK(after(report, InsertText{first_place(report.document, "12%"), " [Calc]"}) ==
        "**25.0x**를 **12% [Calc]**를");
}

TEST_CASE("a heading that a link leads to keeps its words") {
  const std::string link =
      GENERATE("[Go](#1-pe-250x-가)", "[Go](a.md#pe-25.0x-%EA%B0%80-1)", "[go]: #pe-250x-가",
               "Go <a href='#pe-250x-가'>on</a>", "[[#1. P/E 25.0x 가]]");
  const std::string heading = "## 1. P/E 25.0x 가\n\n";
  const ParsedReport report = parse(heading + link);
  CHECK(after(report, ReplaceText{first_place(report.document, "25.0x"), "20.0x"}) == "refused");
  CHECK(flagged(report, "25.0x", FlagStyle::beside).starts_with(heading));
}

TEST_CASE("a heading with an id of its own may change, but the id stays last") {
  const ParsedReport report = parse("## P/E 25.0x {#pe}\n\n[Go](#pe)");
  CHECK(after(report, ReplaceText{first_place(report.document, "25.0x"), "20.0x"}) ==
        "## P/E 20.0x {#pe}\n\n[Go](#pe)");
  CHECK(flagged(report, "25.0x", FlagStyle::beside).starts_with("## P/E 25.0x {#pe}\n"));
}

TEST_CASE("columns that spaces keep in line stay in line") {
  struct Case {
    std::string above;
    std::string row;
    std::string text;  // in place of "25.0x"
    std::string after;
  };
  const std::string simple = "Metric   Value   Peer\n-------  ------  ------\n";
  const std::string grid = "+-----+----------+\n";
  const std::string box = "```\n│ a   │ b        │\n├─────┼──────────┤\n";
  for (const Case& row : std::vector<Case>{
           {simple, "P/E      25.0x   22.0x", "20.7x", "P/E      20.7x   22.0x"},
           {simple, "P/E      25.0x   22.0x", "20.7x [corrected]", ""},
           {"----------------\n" + simple + "a\n\n", "P/E      25.0x\n----------------", "120.7x", ""},
           {grid, "| P/E | 25.0x    |\n" + grid, "120.7x", "| P/E | 120.7x   |\n" + grid},
           {grid, "| P/E | 25.0x    |\n" + grid, "20.7x [corrected]", ""},
           {box, "│ P/E │ 25.0x    │\n```", "9배", "│ P/E │ 9배      │\n```"},
           {"```\nP/B   3.0x     a\n", "P/E   25.0x    b\n```", "120.7x", "P/E   120.7x   b\n```"},
           {"```\nP/B   3.0x\n", "P/E   25.0x\n```", "120.7x", "P/E   120.7x\n```"},
           {"| a | b |\n| --- | --- |\n", "| P/E | 25.0x |", "120.7x", "| P/E | 120.7x |"}}) {
    const ParsedReport report = parse(row.above + row.row);
    CHECK(after(report, ReplaceText{first_place(report.document, "25.0x"), row.text}) ==
          (row.after.empty() ? "refused" : row.above + row.after));
  }
  CHECK(flagged(parse(simple + "a\n\nb"), "Metric").starts_with(simple + "a\n\n> "));
}

TEST_CASE("new Markdown blocks use the file's own line ends") {
  const AppendSection section{"Disclaimer", "Not advice."};
  CHECK(after(parse("# ACME\r\n\r\nRevenue $15.0B"), section) ==
        "# ACME\r\n\r\nRevenue $15.0B\r\n\r\n## Disclaimer\r\n\r\nNot advice.");
  CHECK(after(parse("# A\n# B\n"), section) == "# A\n# B\n\n# Disclaimer\n\nNot advice.\n");
  CHECK(after(parse("```md\na\n```\n"), section) == "```md\na\n\n## Disclaimer\n\nNot advice.\n\n```\n");
  CHECK(after(parse(""), section) == "## Disclaimer\n\nNot advice.\n");
  CHECK(after(parse("a\n\n```\nb\n"), section) == "refused");
  CHECK(after(parse("# A\ntext\n"), AddParagraph{0, "Price: $5"}) == "# A\n\nPrice: $5\n\ntext\n");
}

TEST_CASE("a Markdown flag follows the whole block that it concerns") {
  const std::string table = "| a | b |\n|-|-|\n| EV/EBITDA | 9.1x |\n| c | d |";
  CHECK(flagged(parse(table + "\n\nend\n"), "9.1x") == table + "\n\n" + note + " " + mark + "\n\nend\n");
  CHECK(flagged(parse("- a\n\n  b\n- c"), "a") == "- a\n\n  b\n- c\n\n" + note + " " + mark);
  CHECK(flagged(parse("---\nticker: ACME\n---\n## Outlook\ntext"), "Outlook") ==
        "---\nticker: ACME\n---\n## Outlook\n\n" + note + "\n" + mark + "\ntext");
  CHECK(flagged(parse("a\n\n> b\n"), "a") == "a\n\n" + note + "\n" + mark + "\n\n> b\n");
  CHECK(flagged(parse("## *Outlook* ##\n"), "Outlook", FlagStyle::beside) ==
        "## *Outlook* [Quality flag: rule]<!-- " + seal_of("[Quality flag: rule]") + " -->" + mark + " ##\n");
  CHECK(flagged(parse("caf\xE9"), "caf")
            .starts_with("caf\xE9\n\n> &#9888;&#65039; **Quality flag**: rule \x97 check it <!--"));
}

TEST_CASE("only our own Markdown flags are removed") {
  const auto unflagged = [](const std::string& text) {
    const ParsedReport report = parse(text);
    return apply_edits(report, remove_flags(report));
  };
  for (const std::string& theirs : {"a\n\n" + note + "\n", "```\na\n\n" + note + " " + mark + "\n```\n",
                                    "a `[Quality flag: x]" + mark + "`", "> a " + mark}) {
    CHECK(unflagged(theirs) == theirs);
  }
  CHECK(unflagged("a\n\n" + note + " " + mark + "\nb") == "a\n\nb");
  CHECK(unflagged("a\n\n" + unsealed + " " + mark + "\n\nb") == "a\n\nb");
  const std::string wrapped = std::string(note).insert(note.find(" check"), "\n>");
  CHECK(unflagged("a\n\n" + wrapped + "\n\n" + mark + "\n\nb") == "a\n\nb");
}

TEST_CASE("flags in any Markdown change nothing that is read, and come out exactly") {
  const std::vector<std::string> parts{
      "# h 1",  "text 2", "> q 3",      "- i 4",           "  more 5",  "1. n",
      "===",    "|a|b|",  "|-|-|",      "|6|7|",           "```",       "    code",
      "<div>8", "</div>", "<!-- c -->", "[r]: /x",         "[^f]: n 9", "x[^f]  ",
      "",       "",       "",           "<table><tr><td>", "</table>",  "---"};
  std::mt19937 random(7);
  for (int round = 0; round < 2000; ++round) {
    const std::string newline = random() % 2 == 0 ? "\n" : "\r\n";
    std::string text;
    for (auto lines = random() % 8; lines > 0; --lines) text += parts[random() % parts.size()] + newline;
    if (random() % 2 == 0) text += parts[random() % parts.size()];
    CAPTURE(text);
    const ParsedReport report = parse(text);
    std::vector<Flag> flags{{"whole", "a *b* <!-- c"}};
    for (BlockId id = 0; id < report.document.blocks.size(); ++id) {
      flags.push_back({"rule", "d", random() % 3 == 0 ? FlagStyle::beside : FlagStyle::note, id});
    }
    const ParsedReport with = parse(apply_edits(report, write_flags(report, flags)));
    CAPTURE(with.source.text);
    REQUIRE(outline(with.document) == outline(report.document));
    REQUIRE(apply_edits(with, remove_flags(with)) == text);
    for (const Block& block : with.document.blocks) {
      for (const TextPiece& piece : block.map.pieces) {
        if (piece.exact) REQUIRE(piece.source.of(with.source.text) == piece.text.of(block.text));
      }
    }
  }
}

}  // namespace
}  // namespace rl::test
