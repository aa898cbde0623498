#include "support/catch.hpp"
#include "support/linting.hpp"

namespace rl::test {

using Texts = std::vector<std::string>;

namespace {

Given given(std::string profile, const std::string& price = "41.5") {
  return {.rule = "price-and-date",
          .data = R"({"ticker": "ACME", "currency": "USD", "analysis_date": "2031-02-03", "price": )" +
                  price + "}",
          .profile = std::move(profile)};
}

}  // namespace

TEST_CASE("a missing price or date is put where the profile wants it") {
  const auto [profile, text, expected] = GENERATE(table<std::string, std::string, std::string>({
      {"equity", "# ACME\n\nAs of 2031-02-03.\n", "# ACME\n\nCurrent price: $41.50\n\nAs of 2031-02-03.\n"},
      {"equity", "# ACME\n\nDate: — | Price: N/A | Buy\n",
       "# ACME\n\nDate: 2031-02-03 | Price: $41.50 | Buy\n"},
      {"equity", "# ACME\n\n- Price:\n- Date: 2031-02-03\n",
       "# ACME\n\n- Price: $41.50\n- Date: 2031-02-03\n"},
      {"equity", "# ACME 분석\n\n현재가는 $41.50이며 이익이 늘고 있다.\n",
       "# ACME 분석\n\n분석일: 2031-02-03\n\n현재가는 $41.50이며 이익이 늘고 있다.\n"},
      {"equity", "# ACME\n\n| Item | Value |\n|-|-|\n| Date | 2031-02-03 |\n| Price | — [Portal] |\n",
       "# ACME\n\n| Item | Value |\n|-|-|\n| Date | 2031-02-03 |\n| Price | $41.50 [Portal] |\n"},
      {"equity", "# ACME\n\nPrice: $—, as of 2031-02-03\n", "# ACME\n\nPrice: $41.50, as of 2031-02-03\n"},
      {"equity", "# ACME\n\nPrice : - Date: 2031-02-03\n", "# ACME\n\nPrice : $41.50 Date: 2031-02-03\n"},
      {"equity", "# ACME\n\nPrice: $41.50\nDate:\nBuy\n", "# ACME\n\nPrice: $41.50\nDate: 2031-02-03\nBuy\n"},
      {"memo", "# ACME\n\n2031-02-03 | Price: $41.50\n\n## Executive Summary\n\nBuy.\n",
       "# ACME\n\n2031-02-03 | Price: $41.50\n\n## Executive Summary\n\nCurrent price: $41.50\n\nBuy.\n"},
      {"dashboard", "# ACME\n\n2031-02-03\n\n## View\n\nBuy.\n\n## Data\n\nPrice: $41.50\n",
       "# ACME\n\nCurrent price: $41.50\n\n2031-02-03\n\n## View\n\nBuy.\n\n## Data\n\nPrice: $41.50\n"},
      {"dashboard", "# ACME\n\nFebruary 3, 2031. Price: 41.50\n\nResults are due March 4, 2031.\n",
       "# ACME\n\n2031-02-03. Price: $41.50\n\nResults are due March 4, 2031.\n"},
  }));
  CHECK(fix_text(text, given(profile)) == expected);
}

TEST_CASE("a price and date that are there raise nothing") {
  const auto [profile, text] = GENERATE(table<std::string, std::string>({
      {"equity", "# ACME\n\nOn 3 February 2031 the share price was 41.50."},
      {"equity", "---\ndate: 2031-02-03\n---\n# ACME\n\nIt trades at $41.50."},
      {"equity", "# ACME\n\n2031-02-03. Price: $55.00"},
      {"equity", "# ACME\n\n2031-02-03. Target price $50 (current $41.50)"},
      {"briefing", "# ACME\n\n2031-02-03\n\n## Verdict\n\nBuy. Price: $41.50"},
      {"briefing", "# ACME\n\n2031-02-03\n\n## BUY\n\n$41.50"},
      {"dashboard", "# ACME\n\nGenerated 2031-02-03T09:00:00Z\n\n## View\n\nPrice: USD 41.50"},
  }));
  CAPTURE(text);
  CHECK(messages_of(check_text(text, given(profile))).empty());
}

TEST_CASE("a target is not the price") {
  CHECK(messages_of(check_text("# ACME\n\n2031-02-03. Our price target is $50.00.", given("equity"))) ==
        Texts{"the price is not shown in the report; it is $41.50 in the data"});
}

TEST_CASE("a null or Grade D price is never filled in") {
  const std::string text = "# ACME\n\n2031-02-03 | Price: —\n";
  const Given data = given("dashboard", GENERATE("null", R"({"value": 41.5, "grade": "D"})"));
  CHECK(fix_text(text, data) == text);
  CHECK(verdict_of(check_text(text, data)) == Verdict::critical_flag);
}

TEST_CASE("one company's price does not stand in for another's") {
  const Given rivals{.rule = "price-and-date",
                     .data = R"([{"ticker": "ACME", "currency": "USD", "pe_ratio": 20},
                                 {"ticker": "BOLT", "currency": "USD", "price": 41.5}])",
                     .profile = "comparison"};
  const std::string text =
      "# ACME vs BOLT\n\n2031-02-03\n\n| | ACME | BOLT |\n|-|-|-|\n| P/E | 20x | |\n| Price | | $41.50 |\n";
  CHECK(messages_of(check_text(text, rivals)) ==
        Texts{"the ACME price is in neither the report nor the data, so there is none to show"});
}

TEST_CASE("a price in won may stand bare in a table's first row") {
  const Given won{.rule = "price-and-date", .data = R"({"currency": "KRW", "price": 63400})"};
  CHECK(messages_of(check_text("| 현재가(원) | 63,400 |\n|-|-|\n| 의견 | 매수 |\n", won)).empty());
}

TEST_CASE("a price of zero is no price") {
  const std::string text = "# ACME\n\n2031-02-03\n";
  CHECK(messages_of(check_text(text, given("equity", "0"))) ==
        Texts{"the price is not above zero in the data, so there is none to show"});
  CHECK(fix_text(text, given("equity", "0")) == text);
}

TEST_CASE("what the data lacks is not asked of an ordinary report") {
  CHECK(messages_of(check_text("The P/E is 20x.", {.rule = "price-and-date", .data = R"({"pe_ratio": 20})"}))
            .empty());
}

TEST_CASE("another company's price and date are never added") {
  const std::string text = "# Bolt Freight\n\nPrice: —\n";
  CHECK(fix_text(text, given("dashboard")) == text);
}

TEST_CASE("nothing is added from data that most of the report contradicts, unless forced") {
  const std::string text = "- P/E: 30x\n- P/B: 6x\n- ROE: 20%\n- Beta: 1.9\n- Net margin: 14%\n";
  Given data{
      .rule = "price-and-date",
      .data = R"({"price": 41.5, "pe_ratio": 20, "pb_ratio": 4, "roe": 12, "beta": 1.1, "net_margin": 9})"};
  CHECK(fix_text(text, data) == text);
  data.force = true;
  CHECK(fix_text(text, data).find("Current price: 41.5") != std::string::npos);
}

}  // namespace rl::test
