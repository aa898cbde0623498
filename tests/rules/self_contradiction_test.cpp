#include "fault_tables.hpp"

namespace rl::test {

TEST_CASE("self-contradiction: one figure with two values") {
  check_faults(
      "self-contradiction",
      {
          {"Operating margin is 4.2%.\n\n| Metric | Value |\n|---|---|\n| Operating margin | 4.7% |",
           "operating margin is 4.7% here but 4.2% elsewhere in the report"},
          {"<div><div><p>P/E</p><p>21.0x</p></div><div><p>ROE</p><p>9%</p></div></div><p>The P/E is "
           "24.0x.</p>",
           "P/E is 24.0x here but 21.0x elsewhere in the report"},
          {"영업이익률은 4.2%다.\n\n- 영업이익률: 4.7%",
           "operating margin is 4.7% here but 4.2% elsewhere in the report"},
          {"The P/E is 21.0x.\n\n| Metric | Value |\n|---|---|\n| P/E | 24.0 |",
           "P/E is 24.0 here but 21.0x elsewhere in the report"},
          {"Market cap: $5.0B\n\nThe market cap is $4.2B.\n\nMarket cap: $4.2B",
           "market cap is $5.0B here but $4.2B elsewhere in the report"},
          {"Market cap: $4.2B\n\nThe market cap is $4.2M.",
           "market cap is $4.2M here but $4.2B elsewhere in the report"},
          {"FY2025 revenue was $120M.\n\n| | FY2024 | FY2025 |\n|---|---|---|\n| Revenue | $80M | $126M |",
           "revenue (FY2025) is $126M here but $120M elsewhere in the report"},
          {"FY2030 total debt: $5.0B\n\nTotal debt: $5.6B",
           "total debt is $5.6B here but $5.0B elsewhere in the report"},
          {"Price target: $120\n\nThe price target is $135.",
           "price target is $135 here but $120 elsewhere in the report"},
          {"2분기 순이익은 317억원이다.\n\n| (십억원) | 2Q30 |\n|---|---|\n| 순이익 | 317 |",
           "net income (Q2 2030) is 317 here but 317억원 elsewhere in the report"},
          {"| | Exit margin |\n|---|---|\n| Bull | 9.0% |\n| Bear | 6.0% |\n\nAgain:\n\n| | Bull | Bear "
           "|\n|---|---|---|\n| Exit margin | 9.0% | 7.0% |",
           "Exit margin in the bear case is 7.0% here but 6.0% elsewhere in the report"},
          {"Price: $70.00\n\nWe like the business and its prospects. At $75.00, the shares trade at 20x "
           "earnings.",
           "price is $75.00 here but $70.00 elsewhere in the report"},
          {"Net income was $40M.\n\nThe net loss was $40M.",
           "net income is -$40M here but $40M elsewhere in the report"},
      });
}

TEST_CASE("self-contradiction: two figures, or one rounded twice") {
  check_silence("self-contradiction",
                {
                    "The P/E is 21.4x.\n\nThe P/E is 21x.",
                    "Margin of safety: 18.4%\n\nMargin of safety: 23.7%",
                    "<div><div><p>Fair value</p><p>$50</p><p>+25% upside</p></div>"
                    "<div><p>Mean target</p><p>$44</p><p>+10% upside</p></div></div>",
                    "Market cap: $4,210M\n\nThe market cap is $4.2B.",
                    "FY2024 revenue was $110M.\n\nFY2025 revenue was $120M.",
                    "EPS was $1.10.\n\nAdjusted EPS was $1.30.",
                    "The P/E is 21.0x.\n\nThe forward P/E is 18.0x.",
                    "The P/E is 21.0x.\n\nBorel trades at a P/E of 14.0x.",
                    "Revenue was $30M.\n\nRevenue was $120M.",
                    "12-month price target: $120\n\n24-month price target: $140",
                    "Operating margin is 4.2%.\n\nSell if operating margin falls below 3.0%.",
                    "Price: $90\n\nDistance from current price to $60: -33%",
                    "## 2030-01-07\n\nP/E: 21.0x\n\n## 2030-01-14\n\nP/E: 24.0x\n\n## 2030-01-21\n\n## "
                    "2030-01-28\n\n## 2030-02-04",
                    "Capex: -$40M\n\nCapex was $40M.",
                    "The P/E is 21.0x.\n\n```\nP/E: 30.0x\n```",
                    "Price: $50\n\nP/E: 12.0x\n\nROE: 9.0%\n\n---\n\nPrice: $210\n\nP/E: 31.0x\n\nROE: 22.0%",
                });
}

TEST_CASE("self-contradiction: leaves to the data what the data settles") {
  const Given given{.rule = "self-contradiction", .data = R"({"pe_ratio": 21})"};
  CHECK(messages_of(check_text("The P/E is 21.0x.\n\nThe P/E is 24.0x.", given)).empty());
}

TEST_CASE("self-contradiction: one field under two headings in a row, and a value that was left behind") {
  check_silence("self-contradiction",
                {
                    "## Stage 1\n\nWACC: 10.0%\n\n## Stage 2\n\nWACC: 9.0%",
                    "## 연결 기준\n\n- 부채비율: 120%\n\n## 별도 기준\n\n- 부채비율: 85%",
                    "TTM FCF fell from $4.6B last time.\n\nFCF (TTM): $4.83B",
                });
}

}  // namespace rl::test
