#include "support/catch.hpp"
#include "support/linting.hpp"

namespace rl::test {

namespace {

// The numbers that have a source, in order.
std::string tagged_in(const std::string& text, Given given = {}) {
  given.rule = "source-tags";
  const CheckedReport report = check_text(text, given);
  std::string tagged;
  for (std::size_t i = 0; i < report.claims.claims.size(); ++i) {
    if (!report.tagging.tagged[i]) continue;
    tagged.append(tagged.empty() ? "" : " ")
        .append(report.parsed.document.text(report.claims.claims[i].place()));
  }
  return tagged;
}

}  // namespace

TEST_CASE("a tag in prose covers the number before it, or all that it closes") {
  const auto [text, expected] = GENERATE(table<std::string, std::string>({
      {"Sales of $4B and profit of $1B [Filing] beat the $3B expected.", "$1B"},
      {"Sales were $4B and profit $1B [Filing]. Debt is $2B.", "$4B $1B"},
      {"Sales were $4B and profit $1B. [Filing] Debt is $2B.", "$4B $1B"},
      {"Sales were $4B. Debt is $2B. It is cheap. [Filing]", "$4B $2B"},
      {"Sales were $4B. Debt is $2B [Filing] [Calc] (Grade B)", "$4B $2B"},
      {"Sales were $4B [Filing], cash $3B and debt $2B [Portal].", "$4B $2B"},
      {"Sales were $4B. The filing [Filing] says no more.", ""},
      {"Debt is $2B, and margins of 31-33% [Est] are expected.", "31 33%"},
      {"[Filing] Sales were $4B.", ""},
      {"Sales were $4B [Rumour].", ""},
      {"Sales were $4B [filing: annual report].", "$4B"},
      {"Sales were $4B [Calculated].", "$4B"},
      {"Sales were $4B `[Filing]`.", "$4B"},
      {"Sales were $4B [Filing](https://example.test/k).", "$4B"},
      {"Sales were $4B.\n\n[Filing]", "$4B"},
      {"매출은 4조원, 영업이익은 1조원이다 [Filing].", "4조원 1조원"},
  }));
  CAPTURE(text);
  CHECK(tagged_in(text) == expected);
}

TEST_CASE("a tag in a table covers its cell, row, column or table") {
  const auto [text, expected] = GENERATE(table<std::string, std::string>({
      {"| | Now | Then |\n|-|-|-|\n| Sales | $1B [Filing] | $2B |", "$1B"},
      {"| | Now | Then |\n|-|-|-|\n| Sales [Filing] | $1B | $2B |\n| Debt | $3B | $4B |", "$1B $2B"},
      {"| | Now | Then [Est] |\n|-|-|-|\n| Sales | $1B | $2B |\n| Debt | $3B | $4B |", "$2B $4B"},
      {"| | Now | 출처 |\n|-|-|-|\n| Sales | $1B | Annual report |\n| Debt | $3B | — |", "$1B"},
      {"| | Now | Then |\n|-|-|-|\n| Sales | $1B | $2B |\n| Source | [Filing] | |", "$1B"},
      {"| | Now | Then |\n|-|-|-|\n| Sales | $1B | — [User] D |", ""},
      {"| | Now | Remark |\n|-|-|-|\n| Sales | $1B | Strong. [Calc] |", ""},
      {"<table><caption>Sales [Filing]</caption><tr><td>Now<td>$1B<tr><td>Then<td>$2B</table>", "$1B $2B"},
  }));
  CAPTURE(text);
  CHECK(tagged_in(text) == expected);
}

TEST_CASE("a tag in a tile covers its figure and no neighbour's") {
  CHECK(
      tagged_in("<div><div><p>Sales</p><p>$4B</p><p>[Filing]</p></div><div><p>Debt</p><p>$2B</p></div></div>",
                {.name = "report.html"}) == "$4B");
}

TEST_CASE("the one tag of a tile covers its figure as well as its note") {
  CHECK(tagged_in("<div><p>Median target</p><p>$50.00</p><p>+20% from here [Est]</p></div>",
                  {.name = "report.html"}) == "$50.00 +20%");
}

TEST_CASE("users add their own tags and patterns") {
  const Given given{.config = "[rules.source-tags]\ntags = ['[Broker]']\npatterns = ['\\(S\\d+\\)']"};
  CHECK(tagged_in("Sales of $4B [Broker], debt of $2B (S3), profit of $1B [Filing] and cash of $5B.",
                  given) == "$4B $2B $1B");
}

}  // namespace rl::test
