// Notes whose numbers are all right, written to tempt a rewrite.
#include "support/catch.hpp"
#include "support/linting.hpp"

namespace rl {

TEST_CASE("a right number that only looks like the data's figure is never rewritten") {
  constexpr const char* data = R"({
    "ticker": "TSLM", "company_name": "Tessel Marine", "currency": "USD", "analysis_date": "2031-02-14",
    "price": 62.4, "pe_ratio": 18.6, "roe": "14.2%", "operating_margin": "17.5%", "eps": 3.35, "beta": 1.21,
    "dividend_yield": "2.6%", "market_cap": "$9.41B", "net_debt": "$1.37B", "revenue_fy2030": "$3.80B"})";
  // With these the note is long enough for the model to be asked.
  const std::string key_data = GENERATE("",
                                        "\n## Key data\n\n- Beta: 1.21\n- Dividend yield: 2.6%\n- Market "
                                        "cap: $9.41B\n- Net debt: $1.37B\n- FY2030 revenue: $3.80B\n");
  for (const char* body : {"## Sensitivity\n\n- P/E: 24.0x",
                           "| Year 3 | |\n|-|-|\n| EPS | $4.60 |",
                           "| Metric | Value |\n|-|-|\n| P/E | 24.0x |\n\nAll figures are for Norvik.",
                           "If the deal closes:\n\n- EPS: $3.90",
                           "Tessel's ROE is 11.0% in its worst year.",
                           "Tessel's former ROE was 11.0%.",
                           "Tessel's P/E is 24.0x at our target.",
                           "Tessel's FY2030 revenue was $1.20B in Asia.",
                           "FY2030 revenue was $1.20B for the tug fleet.",
                           "FY2030 revenue was $3.10B, before the restatement.",
                           "Stop price: $55.00",
                           "In calendar 2030 revenue was $3.92B.",
                           "Average price: $58.10",
                           "Price paid: $48.00",
                           "P/E (peer): 24.0x",
                           "P/E (2019): 12.0x",
                           "ROE (target): 18.0%",
                           "ROE, five years ago: 9.0%",
                           "~~P/E: 24.0x~~",
                           "`P/E: 24.0x`",
                           "- Norvik\n  - P/E: 24.0x",
                           "**Norvik**\n\nP/E: 24.0x",
                           "### NRVK\n\n| Metric | Value |\n|-|-|\n| ROE | 9.0% |",
                           "| Metric | Norvik |\n|-|-|\n| ROE | 9.0% |",
                           "| Metric | Low | High |\n|-|-|-|\n| P/E | 14.0x | 24.0x |",
                           "| Metric | Hurdle |\n|-|-|\n| ROE | 10.0% |",
                           "| Screen | Value |\n|-|-|\n| ROE | 10.0% |",
                           "## Screening criteria\n\n- ROE: 10.0%",
                           "## What would change our mind\n\n- Operating margin: 12.0%",
                           "## Worked example\n\nEPS: $2.00",
                           "## Last week\n\nPrice: $58.10",
                           "## At the IPO\n\nPrice: $21.00",
                           "## Class B\n\nPrice: $58.10",
                           "Price: $58.10 (limit order)",
                           "Price: $58.10 → $62.40",
                           "Price: $58.10 at the open",
                           "EPS: $0.84 (one quarter)",
                           "EPS: $3.90 ex items",
                           "Operating margin: 22.0% (tugs)",
                           "Operating margin: 22.0% by 2035",
                           "Tessel's ROE is 11.0%, or so the bears say.",
                           "Is Tessel's ROE 11.0%?",
                           "We wrote \"Tessel's ROE is 11.0%\" in error.",
                           "Tessel's partner's ROE is 11.0%.",
                           "Unlike Tessel, Norvik's P/E is 24.0x.",
                           "The model assumes the following.\n\nOperating margin: 22.0%",
                           "## 경쟁사\n\n- PER: 24.0배",
                           "## 목표 지표\n\n- ROE: 18.0%",
                           "매수 가격: $55.00",
                           "작년 ROE: 9.0%",
                           "ROE: 9.0% (업계 평균)"}) {
    const std::string note = std::string("# Tessel Marine (TSLM)\n\n") + body + "\n" + key_data;
    CHECK(test::fix_text(note, {.rule = "financial-consistency", .data = data}) == note);
  }
}

}  // namespace rl
