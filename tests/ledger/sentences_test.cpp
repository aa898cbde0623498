#include "rules/fault_tables.hpp"

namespace rl::test {

TEST_CASE("a gap between two figures of a sentence") {
  check_faults("arithmetic",
               {
                   {"Our estimate of $4.39 is 3% above the consensus of $4.79.",
                    "$4.39 is 8.4% below $4.79, not 3% above"},
                   {"It trades at 18.7x earnings, a 25% discount to the group average of 21.9x.",
                    "18.7x is 14.6% below 21.9x, not 25% below"},
                   {"Price: $57.84\n\nThe stock is 19.0% below its 52-week high of $66.45.",
                    "$57.84 is 13.0% below $66.45, not 19.0% below"},
                   {"영업이익은 412억원(+43.1% YoY)으로 컨센서스 380억원을 4.8% 상회했다.",
                    "412억원 is 8.4% above 380억원, not 4.8% above"},
               });
  check_silence("arithmetic", {
                                  "Our estimate of $4.93 is 3% above the consensus of $4.79.",
                                  "Revenue of $5.0B, 10% above plan on a $3.0B backlog.",
                                  "Net income of $550M, or $2.20 a share, was 10% above last year's $500M.",
                                  "With a target of $100, a 20% discount to fair value gives $80.",
                                  "The fair value is $100 (20% below is $80).",
                                  "매출액 1,100억원, 영업이익 120억원으로 컨센서스 1,000억원을 10% 상회했다.",
                              });
}

TEST_CASE("a compound rate between two years") {
  const std::string sales = "Sales went from $100M in 2025 to $200M in 2030";
  check_faults("arithmetic",
               {
                   {sales + ", a 24% CAGR.", "$100M to $200M, compounded over 5 years, is +14.9%, not 24%"},
                   {"매출은 2028년 5.0조원에서 2030년 7.2조원으로 연평균 25% 성장했다.",
                    "5.0조원 to 7.2조원, compounded over 2 years, is +20.0%, not 25%"},
               });
  check_silence("arithmetic", {
                                  sales + ", a 14.9% CAGR.",
                                  sales + ", a 12.2% CAGR.",
                                  sales + ", or 20% a year.",
                                  sales + ", a 9% CAGR in real terms.",
                                  sales + ", and we expect a 9% CAGR.",
                                  sales + ", with prices up 3% a year.",
                              });
}

TEST_CASE("arithmetic in TeX") {
  check_faults("arithmetic", {
                                 {R"($$ PV = \frac{1{,}000}{(1 + 0.10)^{3}} = 790 $$)",
                                  R"(\frac{1{,}000}{(1 + 0.10)^{3}} is 751, not 790)"},
                                 {R"(The ratio is $\frac{120.0}{80.0} = 1.9$ here.)",
                                  R"(\frac{120.0}{80.0} is 1.5, not 1.9)"},
                                 {R"($$ \text{Value} = 4.00 \times 25.0 = \mathbf{110.0} $$)",
                                  R"(4.00 \times 25.0 is 100.0, not 110.0)"},
                             });
  check_silence("arithmetic", {
                                  R"($$ PV = \frac{18{,}189}{(1.078)^5} = 12{,}494 $$)",
                                  R"($$ P = \frac{1.2\text{B}}{300\text{M}} = 4.00 $$)",
                                  R"($$ G = \sqrt{22.5 \times 4.00 \times 40.0} = 60.0 $$)",
                                  R"($$ V = \sum_{t=1}^{5} \frac{100}{1.10^t} = 379.1 $$)",
                                  R"($$ g = \left(\frac{200}{100}\right)^{\frac{1}{5}} - 1 = 14.9\% $$)",
                                  R"($$ x = 10.0 / \frac{5.0}{2.0} = 4.0 $$)",
                                  R"($$ r = 4.0 + 1.2(5.0) = 10.0 $$)",
                              });
}

TEST_CASE("the number of terms in a mean is exact") {
  check_faults("arithmetic", {{"Pivot = (58.20 + 56.40 + 57.84) / 3 = 58.84",
                               "(58.20 + 56.40 + 57.84) / 3 is 57.48, not 58.84"}});
}

TEST_CASE("a formula whose result has a step that is not written") {
  check_silence("arithmetic", {
                                  "Value = $4.00 × 25x = $91 (discounted at 10%)",
                                  "Fair value: 15x × $2.0B EBITDA = $120 per share",
                                  "Q1 $100M + Q2 $120M = 45% of guidance",
                                  "1 ADR = 5 shares × NT$1,000 = $155",
                              });
}

TEST_CASE("what is better when lower") {
  check_faults("arithmetic",
               {{"Net debt improved by 35%, from $400M to $300M.", "$400M to $300M is -25.0%, not 35%"}});
  check_silence("arithmetic", {
                                  "The efficiency ratio improved 210 bps to 54.3% from 56.4%.",
                                  "The loss narrowed to $4M from $11M, a 64% improvement.",
                                  "Cost per unit improved from $50.00 to $45.00 (+10%).",
                                  "영업적자는 100억원에서 60억원으로 40% 개선됐다.",
                                  "원화는 1,300원에서 1,400원으로 하락했다.",
                                  "Operating expenses of $410M beat our $425M estimate.",
                                  "The combined ratio of 92% beat the 94% consensus.",
                              });
}

TEST_CASE("figures side by side that are no change, comparison or sum") {
  check_silence("arithmetic",
                {
                    "Margins range from 12% to 18%, up 200 bps.",
                    "Revenue guidance was raised to $3.42B from $3.38B, implying 17% growth.",
                    "We raise our 2031 EPS to $5.20 from $5.00 (+13% y/y).",
                    "We cut our target to $120 from $140 (+20%).",
                    "Sales were $120M vs $100M, +15% in local currency.",
                    "Gross margin rose to 42% from 60% utilization.",
                    "Revenue was $5.0B, higher on $6.0B of bookings.",
                    "The yield of 3.0% is lower than the 2.5% Treasury yield plus a normal spread.",
                    "Revenue has doubled from $100M to $260M.",
                    "It bought 2.0M shares at $50.00 and 1.0M at $55.00, for a total of $155M.",
                });
}

TEST_CASE("an upside is the target's only if nothing else is its subject") {
  const std::string box = "Price: $50.00\n\nPrice target: $60\n\n";
  const std::string message = "the price of $50.00 to the target of $60 is +20.0%, not 35%";
  check_faults("arithmetic", {
                                 {box + "That implies 35% upside.", message},
                                 {"Price: $50.00 | Target: $60 | Upside: 35% | Total return: 38%", message},
                             });
  check_silence("arithmetic",
                {
                    box + "A takeover would offer 35% upside.",
                    box + "There is 12% upside to the 52-week high.",
                    box + "- Upside: 20%\n- Downside: 12%",
                    "Price: $57.84\n\n- Entry: $55.90\n- Target: $61.00 (+9.1%)",
                    "The CEO sold 2,000 shares at $13.15, and the mean target is $20.95 (+40% upside).",
                });
}

TEST_CASE("a ratio of another subject, basis or period than the figures beside it") {
  check_silence("arithmetic",
                {
                    "Revenue was $500M and operating income was $50M; we target an operating margin of 15%.",
                    "Revenue was $500M and net income $50M, against an industry net margin of 6%.",
                    "EPS was $2.00 and the price is $50.00, so on normalized earnings the P/E is 15x.",
                    "- Revenue: $94.9B\n- Market cap: $3,400B\n- P/S: 8.7x",
                    "- Revenue: $500M\n- Operating income: $100M\n- Operating margin: 17.5% (TTM)",
                });
}

}  // namespace rl::test
