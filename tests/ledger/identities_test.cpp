#include <fmt/core.h>

#include <random>

#include "rules/fault_tables.hpp"
#include "text/error.hpp"

namespace rl::test {
namespace {

using Messages = std::vector<std::string>;

const std::string years =
    "| | FY2029 | FY2030 |\n|---|---|---|\n| Revenue | $800M | $920M |\n| EBITDA | $160M | $207M |\n\n## "
    "Later\n\n";

}  // namespace

TEST_CASE("identities: a result that its operands do not give, wherever they stand") {
  check_faults(
      "arithmetic",
      {
          {years + "The FY2030 EBITDA margin was 25.2%.",
           "EBITDA of $207M / revenue of $920M is 22.5%, not the EBITDA margin of 25.2%"},
          {years + "FY2030 revenue grew 12.0%.", "$800M to $920M is +15.0%, not a rise of 12.0%"},
          {years + "FY2030 revenue fell 15.0%.", "$800M to $920M is +15.0%, not a fall of 15.0%"},
          {"- Price: $60.00\n- EPS: $3.00\n- P/E: 26.0x",
           "price of $60.00 / EPS of $3.00 is 20.0x, not the P/E of 26.0x"},
          {"- Cash: $2.40B\n- Total debt: $5.60B\n- Net debt: $4.10B",
           "total debt of $5.60B - cash of $2.40B is $3.20B, not the net debt of $4.10B"},
          {"```\nRevenue:   $920M\nEBITDA:    $207M     EBITDA margin:   25.2%\n```",
           "EBITDA of $207M / revenue of $920M is 22.5%, not the EBITDA margin of 25.2%"},
          {"| | 2026 | 2028 | 2030 | CAGR |\n|---|---|---|---|---|\n| Revenue | $500M | $640M | $800M | "
           "12.9% |",
           "$500M to $800M, compounded over 4 years, is +12.5%, not 12.9%"},
          {"| | Q1 2030 | Q2 2030 | Q3 2030 | Q4 2030 |\n|---|---|---|---|---|\n| Revenue | $210M | $225M | "
           "$236M | $249M |\n\nFY2030 revenue was $965M.",
           "$210M + $225M + $236M + $249M is $920M, not the revenue of $965M"},
          {"Price target: $120.00\n\n## View\n\nThe price is $100.00. We see 9% upside to our target.",
           "the price of $100.00 to the target of $120.00 is +20.0%, not 9%"},
      });
}

TEST_CASE("identities: another period, basis, company or definition is no fault") {
  check_silence(
      "arithmetic",
      {
          years + "The FY2030 EBITDA margin was 22.5%.",
          years + "The FY2028 EBITDA margin was 25.2%.",
          years + "The EBITDA margin was 25.2%.",
          years + "The FY2030 adjusted EBITDA margin was 25.2%.",
          years + "Borel's FY2030 EBITDA margin was 25.2%.",
          years + "FY2030 revenue grew 12.0% in constant currency.",
          years + "FY2030 pre-sales grew 12.0%.",
          years + "Kiosks (a third of the firm) had FY2030 revenue of $300M, and an EBITDA margin of 8.0%.",
          "- Price: $60.00\n- EPS: $3.00\n- Forward P/E: 16.0x",
          "- Price: $60.00\n- Q2 2030 EPS: $0.70\n- P/E: 20.0x",
          "Price: $60.00\n\n| | FY2028 | FY2029 |\n|---|---|---|\n| EPS | $2.00 | "
          "$2.50 |\n| P/E | 14.0x | 15.0x |",
          "| | FY2029 | FY2030 |\n|---|---|---|\n| Net income | $90M | $150M |\n| "
          "Total equity | $500M | $1,500M |\n| ROE | 18.0% | 15.0% |",
          "| | 2026 | 2028 | 2030 | CAGR |\n|---|---|---|---|---|\n| Revenue | $500M "
          "| $640M | $800M | 9.9% |",
      });
}

TEST_CASE("identities: rounding never raises an alarm") {
  std::mt19937 random(9);
  std::uniform_real_distribution<double> amount(2, 90);
  for (int round = 0; round < 100; ++round) {
    const double before = 10 * amount(random);
    const double revenue = 10 * amount(random);
    const double profit = amount(random);
    const auto shown = [&](double value) { return fmt::format("{:.{}f}", value, random() % 3); };
    check_silence("arithmetic",
                  {fmt::format("FY2029 revenue: ${}M\n\nFY2030 revenue: ${}M\n\nFY2030 net income: ${}M\n\n"
                               "FY2030 net margin: {}%\n\nFY2030 revenue growth: {}%",
                               shown(before), shown(revenue), shown(profit), shown(100 * profit / revenue),
                               shown(100 * (revenue / before - 1)))});
  }
}

TEST_CASE("identities: words against the data") {
  const Given given{
      .rule = "arithmetic",
      .data =
          R"({"revenue_fy2029": "$471M", "revenue_fy2030": "$456M", "eps_fy2030": 0.96, "consensus_eps_fy2030": "$0.88",
                                "gross_margin_fy2029": "37.9%", "gross_margin_fy2030": "39.4%"})"};
  const auto messages = [&](std::string_view text) { return messages_of(check_text(text, given)); };
  CHECK(messages("FY2030 revenue rose 3.2% to $456M.") ==
        Messages{"the data's $471M to $456M is -3.2%, not a rise of 3.2%"});
  CHECK(messages("FY2030 revenue rose to $456M.") ==
        Messages{"$456M is below the data's $471M for FY2029, but the text says that it rose"});
  CHECK(messages("FY2030 EPS of $0.96 missed consensus.") ==
        Messages{"$0.96 is above the data's $0.88 for the consensus, but the text says below"});
  CHECK(messages("FY2030 gross margin expanded 150% y/y to 39.4%.") ==
        Messages{"the data's 37.9% to 39.4% is +150 bps, not a rise of 150%"});
  CHECK(messages("FY2030 revenue fell to $456M. FY2030 EPS of $0.96 beat consensus.").empty());
  CHECK(messages("FY2030 gross margin of 39.4% (+9.0pp spread).").empty());
  CHECK(messages("FY2030 gross margin expanded 150 bps y/y to 39.4%.").empty());
}

TEST_CASE("identities: a user's own") {
  const auto messages = [](const std::string& formula) {
    const std::string config =
        "[metrics.rule_of_40]\nnames = [\"Rule of 40\"]\n[rules.arithmetic.identities.rule_of_40]\nformulas "
        "= [\"" +
        formula + "\"]";
    return messages_of(check_text("- Revenue growth: 12.0%\n- FCF margin: 31.0%\n- Rule of 40: 49.0%",
                                  {.rule = "arithmetic", .config = config}));
  };
  CHECK(messages("revenue.growth + fcf_margin") ==
        Messages{"revenue growth of 12.0% + FCF margin of 31.0% is 43.0%, not the Rule of 40 of 49.0%"});
  CHECK_THROWS_WITH(messages("revenu + 1"),
                    "the configuration's rules.arithmetic.identities.rule_of_40: there is no metric "
                    "\"revenu\"; use a key of the "
                    "vocabulary, or add [metrics.revenu] with its names");
  CHECK_THROWS_AS(messages("revenue.next"), Error);
}

}  // namespace rl::test
