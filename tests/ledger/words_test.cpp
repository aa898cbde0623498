#include "rules/fault_tables.hpp"

namespace rl::test {

TEST_CASE("words: that their numbers belie") {
  check_faults(
      "arithmetic",
      {
          {"Net income doubled to $410M from $305M.",
           "$410M is 1.34 times $305M, but the text says \"doubled\""},
          {"Sales more than tripled from $100M to $280M.",
           "$280M is 2.80 times $100M, but the text says \"more than tripled\""},
          {"Cash flow was $4.8B (nearly double the $2.0B of 2029).",
           "$4.8B is 2.40 times $2.0B, but the text says \"nearly double\""},
          {"EPS of $0.96 missed consensus of $0.88.", "$0.96 is above $0.88, but the text says below"},
          {"EPS was $4.02, beating the $4.10 consensus.", "$4.02 is below $4.10, but the text says above"},
          {"The P/E is 24.0x, a discount to the peer median of 22.5x.",
           "24.0x is above 22.5x, but the text says below"},
          {"Price: $76.00\n\nStop-loss: $78.00 (7.4% below the price)",
           "$78.00 is 2.6% above $76.00, not 7.4% below"},
          {"Price: $120.00\n\nPrice target: $100.00\n\nThe stock trades 16.7% above our price target.",
           "$120.00 is 20.0% above $100.00, not 16.7% above"},
          {"Price: $61.20\n\n| Indicator | Value | Signal |\n|---|---|---|\n| SMA 200 | $63.45 | Below price "
           "|",
           "$61.20 is below $63.45, but the text says above"},
          {"It is covered by 18 analysts (12 Buy, 6 Hold, 3 Sell).",
           "the ratings 12 + 6 + 3 make 21, not 18 analysts"},
          {"Value: $1,000M / (1.100)^3 = $790M", "$1,000M / (1.100)^3 is $751M, not $790M"},
      });
}

TEST_CASE("words: that hold, or say something else") {
  check_silence("arithmetic", {
                                  "Net income doubled to $610M from $305M.",
                                  "Costs more than halved from $100M to $30M.",
                                  "Sales saw double-digit growth from $100M to $112M.",
                                  "EPS of $0.20 beat by $0.30.",
                                  "Price: $84.20\n\nStop-loss: $78.00 (7.4% below the price)",
                                  "It is covered by 21 analysts (12 Buy, 6 Hold, 3 Sell).",
                                  "Profit is $80.0M x (1 - 25% tax rate) = $60.0M.",
                                  "Peers at 10x + 20% premium = 12.0x",
                                  "The outlook is -1.5% to +3.0% year over year against +12.0% last time.",
                                  "It had a miss of ~$30M (1.0% below the $3.000B consensus).",
                                  "ROIC 21.5% = 12/15",
                                  "Pumps 30% + valves 10% = blended 22%",
                                  "Interim $1.00 + final $0.50 per share = $75M",
                                  "At 6x normal EBIT of $50M + $20M cash = $320M",
                                  "$900M / (1.10⁴) = $615M",
                                  "(200 x 0.50) + (400 x 0.50) = 300p",
                                  "Growth: 30% → 20% → 25% growth",
                                  "The cost ratio is 6.20% (down from 6.90% — 70 bps improvement)",
                                  "Cash is $9.0B\n\\- $4.0B + $2.0B = $6.0B",
                              });
}

}  // namespace rl::test
