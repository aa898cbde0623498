#include "support/catch.hpp"
#include "support/linting.hpp"

namespace rl::test {

using Texts = std::vector<std::string>;

namespace {

const Given tagged_data{.rule = "source-tags", .data = R"({"currency": "USD",
  "pe_ratio": {"value": 20, "tag": "Calc"},
  "operating_margin": {"value": 14.5, "unit": "percent", "tag": "Filing"},
  "revenue_growth_yoy": {"value": 6, "unit": "percent", "tag": "Calc"},
  "trucks_delivered": {"value": 4150, "tag": "Company"},
  "analyst_target_median": {"value": 52.5, "tag": "Est"},
  "beta": {"value": 1.25, "tag": "Terminal"}})"};

}  // namespace

TEST_CASE("verified numbers get their own tag, and no other number is vouched for") {
  const auto [text, expected] = GENERATE(table<std::string, std::string>({
      {"The P/E is 20.0x and the operating margin 14.5%.",
       "The P/E is 20.0x [Calc] and the operating margin 14.5% [Filing]."},
      {"It trades on a 20.0x P/E today.", "It trades on a 20.0x P/E [Calc] today."},
      {"Revenue growth is 6.0% YoY.", "Revenue growth is 6.0% YoY [Calc]."},
      {"영업이익률은 14.5%이고 안정적이다.", "영업이익률은 14.5% [Filing]이고 안정적이다."},
      {"| Metric | Value |\n|-|-|\n| P/E | 20.0x |", "| Metric | Value |\n|-|-|\n| P/E | 20.0x [Calc] |"},
      {"It delivered 4,150 trucks in all.", "It delivered 4,150 trucks [Company] in all."},
      {"The operating margin is about 14.0%.", ""},
      {"Our own price target is $52.50.", ""},
      {"The P/E is 25.0x.", ""},
      {"| Metric | Q2 2030 | Q3 2030 |\n|-|-|-|\n| Operating margin | 14.6% | 12.0% |", ""},
      {"The beta is 1.25.", ""},
      {"Churn is 3% and the P/E is 20.0x.", ""},
      {"Churn is 3%. The P/E is 20.0x.", ""},
      {"# The P/E is 20.0x\n\nChurn is 3%.", ""},
  }));
  CHECK(fix_text(text, tagged_data) == (expected.empty() ? text : expected));
}

TEST_CASE("the threshold counts data points alone") {
  const std::string four = "Churn is 1% [Est], 2% [Est], 3% [Est], 4% [Est] or 5% by region.\n\n";
  CHECK(messages_of(check_text(four + "## Disclaimer\n\nWe hold 2% of it.", tagged_data)).empty());
  CHECK(messages_of(check_text(four + "We hold 2% of it.", tagged_data)) ==
        Texts{"4 of 6 numbers (66.6%) have a source, but at least 80% must"});
}

TEST_CASE("a tag on just one verified number must be the data's") {
  CHECK(messages_of(check_text("The P/E is 20.0x [Portal].", tagged_data)) ==
        Texts{"20.0x is tagged [Portal] here but [Calc] in the data"});
  CHECK(fix_text("The P/E is 20.0x [Portal].", tagged_data) == "The P/E is 20.0x [Calc].");
  const std::string text = GENERATE("The P/E is 20.0x [Portal] [Calc].", "The P/E is 25.0x [Portal].",
                                    "Churn is 3% and the P/E is 20.0x [Portal].",
                                    "The P/E is 20.0x [Portal](https://example.test).");
  CHECK(messages_of(check_text(text, tagged_data)).empty());
}

TEST_CASE("a report and data with no tags are judged only on request") {
  Given given{.rule = "source-tags", .data = R"({"pe_ratio": 20})"};
  CHECK(messages_of(check_text("The P/E is 20.0x.", given)).empty());
  given.config = "[rules.source-tags]\nrequired = true";
  CHECK(messages_of(check_text("The P/E is 20.0x.", given)) ==
        Texts{"0 of 1 numbers (0%) have a source, but at least 80% must"});
}

TEST_CASE("another company's data gives no tags and no note") {
  const std::string text = "# Bolt Freight\n\nThe P/E is 20.0x and the ROE 9% [Est].\n\nThe P/E is 20.0x.";
  CHECK(fix_text(text, {.rule = "source-tags",
                        .data = R"({"ticker": "ACME", "pe_ratio": {"value": 20, "tag": "Calc"}})",
                        .flags = true}) == text);
}

}  // namespace rl::test
