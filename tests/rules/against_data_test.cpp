#include "support/acme.hpp"
#include "support/catch.hpp"
#include "support/linting.hpp"

namespace rl {
namespace {

using Texts = std::vector<std::string>;
const std::string title = "# Acme\n\n";

std::string fixed(const std::string& text, const char* data = test::acme_data,
                  const char* rule = "financial-consistency") {
  return test::fix_text(title + text, {.rule = rule, .data = data}).substr(title.size());
}

Texts messages(const std::string& text, const char* data = test::acme_data,
               const char* rule = "financial-consistency") {
  return test::messages_of(test::check_text(text, {.rule = rule, .data = data}));
}

}  // namespace

TEST_CASE("a certain mismatch is corrected in the author's format, and marked once") {
  CHECK(messages(title + "P/E 25.0x") == Texts{"P/E is 25.0x here but 20x in the data"});
  CHECK(fixed("Revenue: $15,000.0 million") == "Revenue: $12,000.0 million [corrected]");
  CHECK(fixed("Operating margin: +18.25%") == "Operating margin: +15.00% [corrected]");
  CHECK(fixed("ACME의 매출은 150억 달러입니다.") == "ACME의 매출은 120억 달러 [수정]입니다.");
  CHECK(fixed("P/E 25.0x [corrected]") == "P/E 20.0x [corrected]");
}

TEST_CASE("an address and a style sheet hold no numbers") {
  const std::string page =
      "<style>a{width:80%}</style><p>See https://x.test/may/10-K and <code>could</code>.";
  CHECK(test::check_text(page, {.data = test::acme_data, .name = "a.html"}).claims.claims.empty());
}

TEST_CASE("one percent and rounding are no mismatch") {
  CHECK(messages("Yield: FCF yield 3.0%, FCF yield 3.1%, P/E 100.9x",
                 R"({"fcf_yield": "3.05%", "pe_ratio": 100})")
            .empty());
  CHECK(messages("P/E 101.1x", R"({"pe_ratio": 100})").size() == 1);
}

TEST_CASE("a wrong currency, and a correction against its sentence, are only flagged") {
  const std::string in_won = "Revenue: ₩12.0B";
  CHECK(messages(title + in_won) ==
        Texts{"revenue is ₩12.0B here but $12B in the data, which is another currency"});
  CHECK(fixed(in_won) == in_won);
  const char* falling = R"({"revenue_growth_yoy": "-5%"})";
  CHECK(messages("Revenue rose 5% YoY.", falling) == Texts{"revenue growth is 5% here but -5% in the data"});
  CHECK(fixed("Revenue rose 5% YoY.", falling) == "Revenue rose 5% YoY.");
  CHECK(fixed("Revenue growth: -8%", falling) == "Revenue growth: -5% [corrected]");
}

TEST_CASE("a negative in brackets is corrected inside them") {
  const std::string table = "| Metric | Value |\n|-|-|\n| Net income | ";
  CHECK(fixed(table + "($95M) |", R"({"net_income": "-$80M"})") == table + "($80M) [corrected] |");
}

TEST_CASE("a fact with no unit is compared by its digits") {
  CHECK(messages("Market cap $4.5B", R"({"market_cap": 4500})").empty());
  CHECK(messages("Market cap $5.2B", R"({"market_cap": 4500})") ==
        Texts{"market cap is $5.2B here but 4,500 in the data (scale not checked)"});
}

TEST_CASE("data for another company or day rewrites nothing") {
  const std::string other = "# Corvane\n\nP/E 25.0x";
  CHECK(messages(other).back() ==
        "the data is about ACME, which the report does not name, so nothing is rewritten");
  CHECK(test::fix_text(other, {.data = test::acme_data, .flags = true}).starts_with(other));
  CHECK(messages("# Corvane (CRVN)\n\nIt rivals Acme. P/E 20.0x").back() ==
        "the data is about ACME, and the report about CRVN, so nothing is rewritten");
  const char* dated = R"({"analysis_date": "2031-02-03", "validated_metrics": {"pe_ratio": 20}})";
  CHECK(messages("Analysis date: 2031-01-05\n\nP/E 25.0x", dated).back() ==
        "the report is dated 2031-01-05 but the data 2031-02-03, so nothing is rewritten");
  CHECK(messages("Next earnings date: 2031-04-05\n\nP/E 20.0x", dated).empty());
  CHECK(messages(title + "No figures.") == Texts{"no number in the report could be tied to the data"});
}

TEST_CASE("when most metrics differ, only --force rewrites") {
  const char* data = R"({"pe_ratio": 20, "pb_ratio": 3, "beta": 1.1, "roe": "15%", "roa": "8%"})";
  const std::string text = "P/E 22.0x, P/B 3.5x, beta 1.3, ROE 15%, ROA 8%";
  CHECK(messages(text, data).back() ==
        "3 of the 5 metrics in the report differ from the data, so nothing is rewritten");
  CHECK(fixed(text, data) == text);
  CHECK(test::fix_text(text, {.rule = "financial-consistency", .data = data, .force = true})
            .starts_with("P/E 20.0x [corrected]"));
}

TEST_CASE("an excluded metric loses its value and its own tag") {
  const auto blanked = [](const std::string& text) {
    return fixed(text, test::acme_data, "blank-over-wrong");
  };
  CHECK(blanked("EV/EBITDA: 9.1x [Calc], P/E 20.0x [Calc]") ==
        "EV/EBITDA: — [Grade D — excluded], P/E 20.0x [Calc]");
  CHECK(messages(title + "It trades at 9x EBITDA.", test::acme_data, "blank-over-wrong") ==
        Texts{"EV/EBITDA seems to be 9x here, but the data excludes it as Grade D"});
  for (const char* text : {"EV/EBITDA — and P/E 20.0x", "Corvane's EV/EBITDA is 9.1x.",
                           "| EV/EBITDA | P/E |\n|-|-|\n| N/A | 20.0x |"}) {
    CHECK(messages(title + text, test::acme_data, "blank-over-wrong").empty());
  }
}

TEST_CASE("a blank where the data has a value is reported") {
  const std::string table =
      title + "| Metric | Acme | Median |\n|-|-|-|\n| P/E | — | — |\n| EV/EBITDA | — | — |";
  CHECK(messages(table, test::acme_data, "missing-value") == Texts{"P/E is blank here but 20x in the data"});
}

}  // namespace rl
