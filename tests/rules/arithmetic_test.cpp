#include <fmt/core.h>

#include <random>

#include "fault_tables.hpp"

namespace rl::test {

TEST_CASE("arithmetic: false formulas") {
  check_faults(
      "arithmetic",
      {
          {"Target: $4.00 × 25x = $110.", "$4.00 × 25x is $100, not $110"},
          {"We use FY27E EPS of $4.00 x P/E 25x = $110 per share.", "$4.00 x P/E 25x is $100, not $110"},
          {"목표가: EPS 3,100원 × 14배 = 40,000원", "3,100원 × 14배 is 43,400원, not 40,000원"},
          {"Equity is $65.0B − $18.4B − $5.1B = $44.5B.", "$65.0B − $18.4B − $5.1B is $41.5B, not $44.5B"},
          {"Net cash: $12.0B - $4.5B = $8.5B", "$12.0B - $4.5B is $7.5B, not $8.5B"},
          {"Value: $5,400M / 200M shares = $29.00", "$5,400M / 200M is $27.00, not $29.00"},
          {"Margin: $30.0M / $120.0M = 28.0%", "$30.0M / $120.0M is 25.0%, not 28.0%"},
          {"($120 - $100) / $100 = 25%", "($120 - $100) / $100 is 20%, not 25%"},
          {"Blend: 60% × $100 + 40% × $50 = $90", "60% × $100 + 40% × $50 is $80, not $90"},
          {"Mean: 0.50×(-0.200) + 0.50×(0.400) = 0.300", "0.50×(-0.200) + 0.50×(0.400) is 0.100, not 0.300"},
          {"Buybacks of $8.1B (27M shares) plus dividends $4.1B = $13.2B.",
           "$8.1B (27M shares) plus dividends $4.1B is $12.2B, not $13.2B"},
          {"Target $110 = $4.00 × 25x", "$4.00 × 25x is $100, not $110"},
          {"Our target is $110 (25x × $4.00).", "25x × $4.00 is $100, not $110"},
          {"Value: $2.0B × 10.0x = $20.0M", "$2.0B × 10.0x is $20.0B, not $20.0M"},
          {"| Method | Working |\n|---|---|\n| P/E | $4.00 × 25x = $110 |", "$4.00 × 25x is $100, not $110"},
      });
}

TEST_CASE("arithmetic: formulas that hold, or say something else") {
  check_silence("arithmetic", {
                                  "Target: $4.04 × 25x = $100.",
                                  "$6.52 × 40x ≈ $250",
                                  "$100 × (1 + 10%) = $110",
                                  "$100 + 10% = $110",
                                  "$3.00 × 20x less 10% = $54",
                                  "$100 × 1.08^3 = $126",
                                  "EBITDA − $5.0B + $2.0B = $10.0B",
                                  "1.2 + 3.4B = $4.6B",
                                  "$5,400M / 200 shares = $27",
                                  "$120 / $100 = +20%",
                                  "Case 2 - $4.00 × 25x = $100",
                                  "Buy/hold/sell 12/5/3 = 20 analysts",
                                  "$65B less debt $18B = $47B equity / 470M shares = $100",
                                  "25% of $100 + $5 = $30",
                                  "60 * 60 = 1 hour",
                                  "$4.00 × 24-26x = $96-104",
                                  "The line `2.0 + 2.0 = 5.0` fails.",
                                  "```\n$4.00 × 25x = $110\n```",
                                  "$4.00 × 25x = $100 + $10 of cash = $110",
                                  "Our target is $90 (25x × $4.00, discounted).",
                              });
}

TEST_CASE("arithmetic: changes that two values do not give") {
  check_faults(
      "arithmetic",
      {
          {"Orders: 80.0 → 120.0 (+56%)", "80.0 to 120.0 is +50.0%, not +56%"},
          {"Revenue rose from $80.0M to $120.0M, up 56%.", "$80.0M to $120.0M is +50.0%, not a rise of 56%"},
          {"Revenue went from $80.0M in 2024 to $120.0M in 2025, a 56% increase.",
           "$80.0M to $120.0M is +50.0%, not a rise of 56%"},
          {"Revenue grew 56% from $80.0M to $120.0M.", "$80.0M to $120.0M is +50.0%, not a rise of 56%"},
          {"Revenue grew 56% year over year to $120.0M from $80.0M.",
           "$80.0M to $120.0M is +50.0%, not a rise of 56%"},
          {"Revenue was $120.0M, up 56% from $80.0M a year ago.",
           "$80.0M to $120.0M is +50.0%, not a rise of 56%"},
          {"Revenue was $120.0M vs $80.0M a year ago (+56% YoY).", "$80.0M to $120.0M is +50.0%, not +56%"},
          {"Revenue was $120.0M, down 50% from $80.0M.", "$80.0M to $120.0M is +50.0%, not a fall of 50%"},
          {"EPS of $1.20 was 30% above the $1.00 consensus.", "$1.00 to $1.20 is +20.0%, not a rise of 30%"},
          {"Sales grew from 1.20 to 1.50 billion (+35%).", "1.20 to 1.50 billion is +25.0%, not +35%"},
          {"Margin went from 18.0% to 24.0% (+4.0pp).", "18.0% to 24.0% is +6.0 points, not +4.0pp"},
          {"매출은 2024년 800억원에서 2025년 1,200억원으로 56% 증가했다.",
           "800억원 to 1,200억원 is +50.0%, not a rise of 56%"},
          {"매출은 전년 800억원 대비 56% 증가한 1,200억원이다.",
           "800억원 to 1,200억원 is +50.0%, not a rise of 56%"},
          {"Revenue climbed from $80.0M to $120.0M, or 56%.", "$80.0M to $120.0M is +50.0%, not 56%"},
          {"Revenue went from $80.0M to $120.0M, representing 56% growth.",
           "$80.0M to $120.0M is +50.0%, not 56%"},
          {"영업이익은 1,200억원으로 전년(800억원) 대비 56% 증가했다.",
           "800억원 to 1,200억원 is +50.0%, not a rise of 56%"},
          {"차입금 800억→1,200억원(+56%)", "800억 to 1,200억원 is +50.0%, not +56%"},
          {"Operating margin rose from 24.0% to 18.0%.",
           "24.0% to 18.0% is a fall, but the text calls it a rise"},
          {"Revenue was $120M, down from $80M.", "$80M to $120M is a rise, but the text calls it a fall"},
          {"영업이익은 120억원에서 80억원으로 증가했다.",
           "120억원 to 80억원 is a fall, but the text calls it a rise"},
          {"| | FY2024 | FY2025 | Change |\n|---|---|---|---|\n| Revenue | 80.0 | 120.0 | +56% |",
           "80.0 to 120.0 is +50.0%, not +56%"},
          {"| | Now | Before | Change |\n|---|---|---|---|\n| A | 120.0 | 80.0 | +56% |\n| B | 11.0 | 10.0 | "
           "+10% |\n| C | 9.0 | 10.0 | -10% |",
           "80.0 to 120.0 is +50.0%, not +56%"},
          {"| | 2023 | 2024 | 2025 |\n|---|---|---|---|\n| 매출 | 64.0 | 80.0 | 120.0 |\n| 증가율 | | 25.0% "
           "| 56.0% |",
           "80.0 to 120.0 is +50.0%, not 56.0%"},
          {"| Year | Revenue | YoY |\n|---|---|---|\n| 2024 | $80.0M | +9% |\n| 2025 | $120.0M | +56% |",
           "$80.0M to $120.0M is +50.0%, not +56%"},
          {"| | 2024 | 2025 |\n|---|---|---|\n| Revenue | 80.0 | 120.0 (+56%) |",
           "80.0 to 120.0 is +50.0%, not +56%"},
      });
}

TEST_CASE("arithmetic: changes that hold, or are of something else") {
  check_silence("arithmetic",
                {
                    "Orders: 8 → 12 (+56%)",
                    "Margin went from 18% to 24% (+6pp).",
                    "Margin went from 18.0% to 24.0%, up 6.0%.",
                    "Margin went from 18.0% to 24.0%, up 33%.",
                    "Margin rose 600bp from 18.0% to 24.0%.",
                    "Revenue went from $80M in 2021 to $120M in 2025 (+11% CAGR).",
                    "Revenue went from $80M to $120M, growing 11% a year.",
                    "Revenue went from $80M in Q1 to $120M in Q2 (+70% YoY).",
                    "Profit went from $80M to $120M (24% of sales).",
                    "Profit went from $80M to $120M (24%).",
                    "Profit went from -$80M to $120M (+250%).",
                    "Revenue rose from $80M to $120M, up 41% in constant currency.",
                    "Sales rose from $80M to $120M and costs rose 9%.",
                    "60.0 → 80.0 → 120.0 (+100%)",
                    "The net loss increased from $5M to $8M.",
                    "The cost ratio improved from 60% to 55%.",
                    "Profit was $120M, or 8% of sales, up from $100M.",
                    "Revenue was $120M (+9% YoY) vs $118M expected.",
                    "Revenue was $120M vs $118M expected (+9% YoY).",
                    "Revenue was $120M vs $118M (+9% YoY) in the consensus.",
                    "Guidance was raised from $4.0B to $4.2B, up 12% year over year.",
                    "EPS $1.20 vs $1.10 (+30% YoY)",
                    "Revenue of $10.0B, up 30% from $2.0B in new contracts.",
                    "Net income was $50M, up 10% vs. $1.20 per share.",
                    "현재가: 44,400원\n\n목표주가 50,000원 → 60,000원 (+35%)",
                    "Growth rose to 12% from 8%.",
                    "Revenue rose 5% to $120M from $114M.",
                    "| | Q1 2025 | Q2 2025 | YoY |\n|---|---|---|---|\n| Revenue | 80.0 | 120.0 | +9% |",
                    "| | Actual | Consensus | YoY |\n|---|---|---|---|\n| Revenue | 120.0 | 118.0 | +9% |\n| "
                    "EPS | 1.20 | 1.10 | +30% |",
                    "| | 2024 | 2025 | Change |\n|---|---|---|---|\n| Margin | 18.0% | 24.0% | +6.0% |\n| "
                    "Profit | -5 | 7 | +240% |",
                });
}

TEST_CASE("arithmetic: totals that are not the sum of their parts") {
  check_faults("arithmetic",
               {
                   {"| Area | Score |\n|---|---|\n| Moat | 17.0 |\n| Growth | 21.5 |\n| Team | 12.0 |\n| "
                    "**Total** | **47.5** |",
                    "17.0 + 21.5 + 12.0 is 50.5, not the total of 47.5"},
                   {"| 부문 | 매출 |\n|---|---|\n| 소재 | 410억원 |\n| 장비 | 250억원 |\n| 합계 | 700억원 |",
                    "410억원 + 250억원 is 660억원, not the total of 700억원"},
                   {"| Segment | Revenue |\n|---|---|\n| Pumps | $41.0M |\n| Valves | $25.0M |\n| Total "
                    "revenue | $70.0M |",
                    "$41.0M + $25.0M is $66.0M, not the total of $70.0M"},
                   {"| | Pumps | Valves | Total |\n|---|---|---|---|\n| Sales | 41.0 | 25.0 | 70.0 |\n| "
                    "Profit | 4.0 | 2.0 | 6.0 |",
                    "41.0 + 25.0 is 66.0, not the total of 70.0"},
                   {"| Holder | Share |\n|---|---|\n| Funds | 55.0% |\n| Staff | 10.0% |\n| Public | 30.0% "
                    "|\n| Total | 100.0% |",
                    "55.0% + 10.0% + 30.0% is 95.0%, not the total of 100.0%"},
                   {"| | Sales |\n|---|---|\n| A | 10.0 |\n| B | 20.0 |\n| Subtotal | 30.0 |\n| C | 5.0 |\n| "
                    "D | 6.0 |\n| Subtotal | 11.0 |\n| Total | 44.0 |",
                    "30.0 + 11.0 is 41.0, not the total of 44.0"},
                   {"- Pumps: $41.0M\n- Valves: $25.0M\n- Total: $70.0M",
                    "$41.0M + $25.0M is $66.0M, not the total of $70.0M"},
                   {"The scores are 17.0, 21.5 and 12.0, for a total of 47.5.",
                    "17.0 + 21.5 + 12.0 is 50.5, not the total of 47.5"},
                   {"소재 410억원, 장비 250억원으로 합계 700억원이다.",
                    "410억원 + 250억원 is 660억원, not the total of 700억원"},
                   {"<div><div><p>Pumps</p><p>$41.0M</p></div><div><p>Valves</p><p>$25.0M</p></"
                    "div><div><p>Total</p><p>$70.0M</p></div></div>",
                    "$41.0M + $25.0M is $66.0M, not the total of $70.0M"},
               });
}

TEST_CASE("arithmetic: totals that hold, or are no sums") {
  check_silence(
      "arithmetic",
      {
          "| | Share |\n|---|---|\n| A | 33% |\n| B | 33% |\n| C | 33% |\n| Total | 100% |",
          "| | Sales |\n|---|---|\n| A | 10.0 |\n| B | 20.0 |\n| Subtotal | 30.0 |\n| C | 5.0 |\n| Total | "
          "35.0 |",
          "| | Sales |\n|---|---|\n| A | 40.0 |\n| of which A1 | 8.0 |\n| B | 20.0 |\n| Total | 60.0 |",
          "| | Sales |\n|---|---|\n| A | 40.0 |\n| B | 20.0 |\n| Eliminations | 3.0 |\n| Total | 57.0 |",
          "| | Sales | Margin | Growth |\n|---|---|---|---|\n| A | 40.0 | 10% | 3% |\n| B | 20.0 | 16% | 9% "
          "|\n| Total | 60.0 | 12% | 5% |",
          "| Metric | Value |\n|---|---|\n| Cash | $40B |\n| Inventory | $25B |\n| Total debt | $70B |",
          "| | Weight | Score |\n|---|---|---|\n| A | 60% | 8.0 |\n| B | 40% | 5.0 |\n| Total | 100% | 6.8 |",
          "| | Sales |\n|---|---|\n| A | $1.2B |\n| B | $300M |\n| Total | $1.5B |",
          "| | Sales |\n|---|---|\n| A | 40.0 |\n| B | n/a |\n| C | 20.0 |\n| Total | 70.0 |",
          "Revenue was $10B at home and $12B abroad, with assets totaling $25B.",
          "매출 100억원, 영업이익 20억원, 총 150억원의 수주를 확보했다.",
          "Pumps brought $41M and valves $25M out of a total of $80M.",
      });
}

TEST_CASE("arithmetic: upside that the price and the target do not give") {
  const std::string message = "the price of $100.00 to the target of $120.00 is +20.0%, not 25%";
  check_faults("arithmetic",
               {
                   {"Price: $100.00\n\nOur $120.00 price target implies 25% upside.", message},
                   {"The price target of $120.00 is 25% upside from the current price of $100.00.", message},
                   {"| Item | Value |\n|---|---|\n| Current price | $100.00 |\n| Price target | $120.00 |\n| "
                    "Upside | 25% |",
                    message},
                   {"| Price | Target price | Upside |\n|---|---|---|\n| $100.00 | $120.00 | 25% |", message},
                   {"Price: $100.00\n\nThe base case target of $120.00 implies 25% upside.", message},
                   {"Price: $100.00\n\nPrice target: $120.00 (+25%)",
                    "the price of $100.00 to the target of $120.00 is +20.0%, not +25%"},
                   {"With the stock at $100.00, our $120.00 target implies 25% upside.", message},
                   {"- Price: $100.00\n- Price target: $120.00\n- Upside: 25%", message},
                   {"<div><div><p>Price</p><p>$100.00</p></div><div><p>Price "
                    "target</p><p>$120.00</p></div><div><p>Upside</p><p>25%</p></div></div>",
                    message},
                   {"현재가 50,000원, 목표가 60,000원으로 상승여력은 25%다.",
                    "the price of 50,000원 to the target of 60,000원 is +20.0%, not 25%"},
               });
  check_silence("arithmetic",
                {
                    "Price: $100.00\n\nOur $120 price target implies 20% upside.",
                    "Price: $100.00\n\nWe raised the price target to $120 (+9%).",
                    "Price: $45.00\n\nThe $42 price target means 6% downside.",
                    "Price: $100.00\n\nOur $120 price target implies a total return of 23%.",
                    "Price: $100.00\n\nOur $120 price target rests on 5% upside to consensus EPS.",
                    "Price: $100.00\n\nFrom an entry at $96, the $120 price target gives 25% upside.",
                    "| Name | Price | Target price | Upside |\n|---|---|---|---|\n| Acme | $100 | $120 | 20% "
                    "|\n| Borel | $50 | $75 | 50% |",
                });
}

TEST_CASE("arithmetic: above and below") {
  check_faults(
      "arithmetic",
      {
          {"The price is $61.20, above the 200-day average of $61.45.",
           "$61.20 is below $61.45, but the text says above"},
          {"The price of $61.20 remains well above the 50-day SMA of $63.45.",
           "$61.20 is below $63.45, but the text says above"},
          {"EPS of $1.30 was below the consensus of $1.20.", "$1.30 is above $1.20, but the text says below"},
          {"Operating margin of 12.0% is higher than the peer average of 14.0%.",
           "12.0% is below 14.0%, but the text says above"},
          {"현재가는 61,200원으로 200일 이동평균 63,400원을 상회한다.",
           "61,200원 is below 63,400원, but the text says above"},
          {"PER 15.0배는 업종 평균 12.0배보다 낮다.", "15.0배 is above 12.0배, but the text says below"},
          {"Price: $61.20\n\nThe stock trades above its 200-day moving average of $63.45.",
           "$61.20 is below $63.45, but the text says above"},
          {"Price: $61.20\n\n| Indicator | Value | Signal |\n|---|---|---|\n| SMA 200 | $63.45 | Price above "
           "|",
           "$61.20 is below $63.45, but the text says above"},
      });
  check_silence("arithmetic", {
                                  "The price is $61, above the 200-day average of $61.20.",
                                  "The price is $40 above the low of $61.",
                                  "CET1 stands 4.0% above the minimum of 11.5%.",
                                  "The price is $61.20, but above $65.00 we would sell.",
                                  "If the price of $61.20 is above $65.00 by June, sell.",
                                  "Revenue of $5.0B, up from $4.0B, was above the $4.8B expected.",
                                  "Price $100 (above $120 is overvalued).",
                                  "Buy above an R/R of 3, sell below 1.",
                                  "The loss of $1.30 was below the consensus of $1.20.",
                                  "현재가는 61,200원으로 63,400원을 상회하면 매수한다.",
                              });
}

TEST_CASE("arithmetic: rounding never raises an alarm") {
  std::mt19937 random(4);
  std::uniform_real_distribution<double> amount(1, 900);
  for (int round = 0; round < 300; ++round) {
    const double a = amount(random);
    const double b = amount(random);
    const auto shown = [&](double value) { return fmt::format("{:.{}f}", value, random() % 3); };
    const std::string rate = (b > a ? "+" : "") + shown(100 * (b / a - 1));
    check_silence(
        "arithmetic",
        {fmt::format(
            "Sales: ${}M → ${}M ({}%)\n\n${} × {}x = ${}\n\n- Pumps: ${}M\n- Valves: ${}M\n- Total: ${}M",
            shown(a), shown(b), rate, shown(a), shown(b), shown(a * b), shown(a), shown(b), shown(a + b))});
  }
}

TEST_CASE("arithmetic: a finding points at every number, and has no fix") {
  const CheckedReport report = check_text("Orders: 80.0 → 120.0 (+56%)", {.rule = "arithmetic"});
  CHECK(marked_texts(report) == std::vector<std::string>{"+56%"});
  REQUIRE(report.findings.size() == 1);
  CHECK(report.findings.front().related.size() == 2);
  CHECK_FALSE(report.findings.front().fix);
}

}  // namespace rl::test
