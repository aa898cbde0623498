#include <array>
#include <random>

#include "document/html/tree.hpp"
#include "support/catch.hpp"

namespace rl::html {
namespace {

std::string listing_of(const Tree& tree) {
  std::string listing = tree.title + "\n";
  for (const Node& node : tree.nodes) {
    for (const std::size_t number :
         {std::size_t{node.parent}, std::size_t{node.end}, node.source.start, node.source.end,
          static_cast<std::size_t>(node.role), static_cast<std::size_t>(node.mark),
          static_cast<std::size_t>(node.style.display), static_cast<std::size_t>(node.style.classed)}) {
      listing += std::to_string(number) + " ";
    }
    listing.append(node.text).append("|\n");
  }
  for (const SourceSpan flag : tree.flags)
    listing += std::to_string(flag.start) + "+" + std::to_string(flag.size());
  return listing;
}

void check_same_tree(const std::string& page) {
  INFO(page);
  Scan outline = scan(page, "page");
  const std::string abridged = listing_of(parse_tree(page, outline, "page"));
  outline.omissions.clear();
  REQUIRE(abridged == listing_of(parse_tree(page, outline, "page")));
}

}  // namespace

TEST_CASE("indentation and plain class attributes are left out, but not those that the parser weighs") {
  const std::string page =
      "<body class=\"a\">\n <div class=\"b c\" id=d>\n  <b class=\"e\">f</b>\n\t<pre>\n <p class=\"&lt;\">";
  std::vector<std::string_view> omitted;
  for (const SourceSpan span : scan(page, "page").omissions) omitted.push_back(span.of(page));
  CHECK(omitted == std::vector<std::string_view>{" class=\"b c\"", "  ", "\t"});
}

TEST_CASE("plain text is left out after its first character, unless it could mean more to the parser") {
  const std::string page =
      "<p> 매출 rose</p><p>Acme's R</p><p>R&amp;D</p><style>p {}</style><title>Acme</title>";
  std::vector<std::string_view> omitted;
  for (const SourceSpan span : scan(page, "page").omissions) omitted.push_back(span.of(page));
  CHECK(omitted == std::vector<std::string_view>{"출 rose", " {}"});
}

TEST_CASE("an abridged page gives the same tree as the whole one, however broken it is") {
  constexpr std::array parts = {"<div class=\"flex\">",
                                "<div class=\"hidden\" class=\"x\">",
                                "<p class=\"a b\" id=c>",
                                "<span class=\"font-bold\">",
                                "<td class=\"a\">",
                                "<tr class=\"hidden\">",
                                "<table class=\"a\">",
                                "<li class=\"a\">",
                                "<pre class=\"language-c\">",
                                "<b class=\"a\">",
                                "<i>",
                                "<a href='",
                                "'>",
                                "</div>",
                                "</p>",
                                "</span>",
                                "</table>",
                                "</pre>",
                                "</b>",
                                "</x>",
                                "<body>",
                                "</body>",
                                "</html>",
                                "<svg>",
                                "</svg>",
                                "<![CDATA[",
                                "]]>",
                                "<!--",
                                "-->",
                                "<textarea>",
                                "</textarea>",
                                "<title>",
                                "</title>",
                                "<plaintext>",
                                "<listing>",
                                "<select>",
                                "<br>",
                                "\n   ",
                                "\n   ",
                                "\n   ",
                                "\n   ",
                                "\n\n\t",
                                "\r\n  ",
                                " ",
                                "$4.5B",
                                "it's \"so\" -- 매출 ]] ",
                                "x\u0085y",
                                "so -- 매출 ]] a=",
                                "<i aria-hidden=true>",
                                "trending_up",
                                "<style>",
                                "</style>",
                                "<script>",
                                "</script>",
                                "<head>",
                                "a &amp; b",
                                "<"};
  check_same_tree("<svg><textarea></svg><a href='</textarea><p class=\"a\">'>text");
  check_same_tree("<svg><textarea><body><title></textarea><p class=\"a\">");
  std::mt19937 random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string page;
    for (auto count = random() % 24; count > 0; --count) page += parts.at(random() % parts.size());
    check_same_tree(page);
  }
}

}  // namespace rl::html
