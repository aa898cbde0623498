#include <thread>

#include "document/markdown/reader.hpp"
#include "document/outline.hpp"
#include "support/catch.hpp"
#include "support/refusal.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

Document read(std::string text) { return read_markdown(decode_source("a.md", std::move(text))); }

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

std::string with_crlf(std::string_view text) {
  std::string changed;
  for (const char c : text) changed += c == '\n' ? "\r\n" : std::string(1, c);
  return changed;
}

const std::vector<std::pair<std::string, std::string>> readings{
    {"# Acme 1 #\n\nUp 5%\nand 6%.  \nNext\\\nlast", "h1:Acme 1|p:Up 5% and 6%.\nNext\nlast"},
    {"Title 1\nmore 2\n=====\ntext 3\n\nSub\n---", "h1:Title 1 more 2|p:text 3|h2:Sub"},
    {"3. One 1\n\n   more 2\n   - deep 3\n4. Two 4", "li1:One 1|p:more 2|li2:deep 3|li1:Two 4"},
    {"> a 1\n>   b 2\nlazy 3\n> > c 4\n>>d 5", ">p:a 1 b 2 lazy 3|>p:c 4 d 5"},
    {"-\ta 1\n\t\tb 2", "li1:a 1 b 2"},
    {"&#36;4.5B &amp;amp; R&D &nosuch; \\$5&nbsp; \\x 6 &#x26;7", "p:$4.5B &amp; R&D &nosuch; $5 \\x 6 &7"},
    {"$**4**.5B _a 1_ ***b 2*** ~~c 3~~ 5~10% and 20~30%", "p:$4.5B a 1 b 2 c 3 5~10% and 20~30%"},
    {"**12.4%**를 넘고 **(5%)**다. 2 ** 3", "p:12.4%를 넘고 (5%)다. 2 ** 3"},
    {"`` a`1 `` 2 `b\n  3` 4", "p:a`1 2 b 3 4"},
    {"[a 1](x_(9) 't 9') 2 [b\n3](<y 9>\n\"9\") 4 [c 5][r] 6\n\n[r]: /9", "p:a 1 2 b 3 4 c 5 6"},
    {"[r]: https://x.test/9\n[s]: /9\nText 1 [r](not a link) 2", "p:Text 1 [r](not a link) 2"},
    {"Up 5% [Filing]\n\n[Filing]: 10-K\n\n- [Est]: FY25 (consensus)",
     "p:Up 5% [Filing]|p:[Filing]: 10-K|li1:[Est]: FY25 (consensus)"},
    {"[//]: # (note 9)\n\n2026. 3. 28. 종가 5", "p:2026. 3. 28. 종가 5"},
    {"![chart 9](a.png)\n\nSee 1 [![b](b.png)](c) 2", "image:|p:See 1 2|image:"},
    {"[^n]: Note 3\n  more 4\n\nUp 1[^n] 2", "p:Up 1[^n] 2|p:Note 3 more 4"},
    {"Intro 1\nmore 2\n| a | b |\n|--|--|\n| x\\|y 3 | $12.0B |\n  4 | `5\\|6` | 9\n| 7",
     "p:Intro 1 more 2|td0.0:a|td0.1:b|td1.0:x|y 3|td1.1:$12.0B|td2.0:4|td2.1:5|6|td3.0:7|td3.1:"},
    {"> - i 0\n>   a 1 | b 2\n>   :-|-:", ">li1:i 0|>td0.0:a 1|>td0.1:b 2"},
    {"| | 1 |\n|-|-|\n|| 2<br>3 |", "td0.0:|td0.1:1|td1.0:|td1.1:2\n3"},
    {"> ```JSON\n>\n>  {\"a\": 1,\n>   \"b\": 2}\n> ```\n\n    x 3",
     ">code:{\"a\": 1,\n  \"b\": 2}|code:x 3"},
    {"$<b>4</b>.5B<span hidden>9</span><i style='display: none'>9</i><!-- 9\n9 --> at <PRICE> 1",
     "p:$4.5B at <PRICE> 1"},
    {"<table><tr><td>a 1</td></tr>\n\n<tr><td>&#36;2</td></tr></table>\n\n*b* 3", "td0.0:a 1|td1.0:$2|p:b 3"},
    {"> <div>a 1\n> b 2</div>", ">p:a 1 b 2"},
    {"---\nticker: ACME\n---\n## Outlook 1", "h2:Outlook 1"},
    {"---\n\nText 1\n\n---\nmore", "p:Text 1|p:more"},
    {"> [r]: /u\n lazy 5\\\n  more 6\n\n#\f7", ">p:lazy 5\nmore 6|h1:7"},
    {"```\n┌──┬──┐\n│  │ FY1 │\n├──┼──┤\n│ 매출 │ 3.4 │\n│ b │ 5 │\n└──┴──┘\n```",
     "td0.0:|td0.1:FY1|td1.0:매출|td1.1:3.4|td2.0:b|td2.1:5"},
    {"```\n|a|b|\n|--|--|\n|Revenue|8%|\n|growth| |\n```", "code:|a|b|\n|--|--|\n|Revenue|8%|\n|growth| |"},
    {"```markdown\n# Acme 1\n\n```\nx 3\n```\n```", "h1:Acme 1|code:x 3"},
    {"> ```\n```\na 1", "code:a 1"},
    {"a e\u0301 5 \u1106\u1162\u110E\u116E\u11AF 6 \u0301", "p:a é 5 매출 6 \u0301"},
    {"\x1B[1;32mUp 5%\x1B[0m and 6%, saved from a terminal", "p:Up 5% and 6%, saved from a terminal"},
    {"", ""}};

TEST_CASE("Markdown is read as its reader sees it") {
  for (const auto& [markdown, expected] : readings) {
    CAPTURE(markdown);
    CHECK(outline(read(markdown)) == expected);
    CHECK(outline(read("\xEF\xBB\xBF" + with_crlf(markdown + "\n"))) == expected);
  }
}

TEST_CASE("every visible digit of Markdown maps to the byte that spells it") {
  for (const auto& reading : readings) {
    for (std::string text : {reading.first, with_crlf(reading.first)}) {
      CAPTURE(text);
      Document document = read(text);
      for (Block& block : document.blocks) {
        for (std::size_t i = 0; i < block.text.size(); ++i) {
          if (!is_digit(block.text[i])) continue;
          const auto spelling = block.map.spelling({i, i + 1});
          REQUIRE(spelling.size() == 1);
          if (block.text[i] != '0' && block.text[i] != '2') text[spelling[0].start] = block.text[i] = '8';
        }
      }
      CHECK(outline(read(text)) == outline(document));
    }
  }
}

TEST_CASE("Markdown's inline formatting becomes marks") {
  const Document document =
      read("**12.4%**를 `could` [a](b) <sup>2</sup> ~~old~~\nhttps://x.test/may/10-K <https://y.test/1>");
  CHECK(marked(document, MarkKind::strong) == "12.4%");
  CHECK(marked(document, MarkKind::code) == "could");
  CHECK(marked(document, MarkKind::superscript) == "2");
  CHECK(marked(document, MarkKind::struck) == "old");
  CHECK(marked(document, MarkKind::soft_break) == " ");
  CHECK(marked(document, MarkKind::url) == "https://x.test/may/10-K|https://y.test/1");
}

TEST_CASE("a tag that a definition makes a link keeps its brackets") {
  const Document document = read("Up 5% [Filing]\n\n[filing]: https://x.test/");
  CHECK(marked(document, MarkKind::link) == "[Filing]");
  CHECK(document.link_labels == std::vector<std::string>{"filing"});
}

TEST_CASE("front matter is a value with lines") {
  const Value matter =
      read("---\ncode: 001230\nrounds: 2\nok: true\nquoted: '2'\ntags:\n  - a\n---\n").front_matter;
  CHECK(matter["code"] == Value("001230"));
  CHECK(matter["rounds"] == Value(2));
  CHECK(matter["ok"].is_true());
  CHECK(matter["quoted"] == Value("2"));
  CHECK(matter["tags"].line() == 6);
  CHECK(matter["tags"].texts() == std::vector<std::string>{"a"});
  CHECK(read("---\ntitle: Acme: a review\ndata: 'a.json'\n---\n").front_matter["data"] == Value("a.json"));
}

TEST_CASE("comments in Markdown know the next block") {
  const Document document = read("a <!-- one -->\n\nb\n\n<!-- two -->\nc");
  REQUIRE(document.comments.size() == 2);
  CHECK(document.comments[0].text == "one");
  CHECK(document.comments[0].next_block == 1);
  CHECK(document.comments[1].next_block == 2);
}

TEST_CASE("Markdown that stops inside a table or a fence is cut off") {
  CHECK(read("| a | b |\n|-|-|\n| 1 | 2 |\n| 3 | 4").cut_off);
  CHECK(read("```json\n{\n").cut_off);
  CHECK_FALSE(read("| a | b |\n|-|-|\n| 1 | 2 |").cut_off);
  CHECK_FALSE(read("a | b\n-|-\n1 | 2").cut_off);
  CHECK_FALSE(read("```\na\n```").cut_off);
}

TEST_CASE("Markdown past a limit is refused") {
  std::string aliases = "---\na0: &a0 [x, x]\n";
  for (int i = 1; i < 40; ++i) {
    const std::string name = "a" + std::to_string(i);
    const std::string last = "*a" + std::to_string(i - 1);
    aliases += name + ": &" + name + " [" + last + ", " + last + "]\n";
  }
  const std::vector<std::pair<std::string, std::string>> refusals{
      {repeated("|a", 2000) + "\n" + repeated("|-", 2000) + "\n",
       "a.md:2: a table has more than 512 columns"},
      {repeated("|a", 500) + "\n" + repeated("|-", 500) + repeated("\nb", 3000), "more than 1000000 cells"},
      {repeated("> - ", 400) + "a", "nested more than 512 deep"},
      {repeated("![a[]()", 40'000), "too tangled"},
      {repeated("a <? ", 40'000), "too tangled"},
      {repeated("[a](b) *c* ", 8'000), "too tangled"},
      {repeated("[a] ~~c~~ ", 8'000) + "\n\n[a]: /b", "too tangled"},
      {repeated("[^1] _c_ ", 8'000) + "\n\n[^1]: b", "too tangled"},
      {repeated("- ", 500) + "a" + repeated("\n", 400'000), "too tangled"},
      {"---\na: " + repeated("[", 100) + repeated("]", 100) + "\n---\n", "nested too deeply"},
      {"---\na: " + repeated("b", 300'000) + "\n---\n", "larger than 256 KB"},
      {repeated("- a\n", 4'000'000), "too many elements to hold in memory"},
      {aliases + "---\n", "aliases repeat too much"}};
  for (const auto& row : refusals)
    CHECK_THAT(refusal_of([&] { read(row.first); }), Catch::Contains(row.second));
  CHECK(read(repeated("*a **a ", 20'000) + "b" + repeated(" a** a*", 20'000)).blocks.size() == 1);
  CHECK(read(repeated("[a](b) c_d 2 * 3 ~5 ", 40'000)).blocks.size() == 1);
  CHECK(read(repeated("[a](b) *c*\n\n", 40'000)).blocks.size() == 40'000);
}

TEST_CASE("Markdown may be read on several threads") {
  const auto count_wrong = [](int& wrong) {
    for (int i = 0; i < 500; ++i) wrong += outline(read("a ~~b~~ c")) == "p:a b c" ? 0 : 1;
  };
  std::array<int, 2> wrong{};
  std::thread other(count_wrong, std::ref(wrong[0]));
  count_wrong(wrong[1]);
  other.join();
  CHECK(wrong == std::array{0, 0});
}

}  // namespace
}  // namespace rl::test
