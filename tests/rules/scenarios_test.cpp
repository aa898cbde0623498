#include "fault_tables.hpp"

namespace rl::test {
namespace {

std::string table(const std::string& rows) {
  return "Price: $100.00\n\n| Case | Probability | Target | Return |\n|---|---|---|---|\n" + rows;
}

const std::string sound_rows =
    "| Bull | 25% | $140 | +40% |\n| Base | 50% | $110 | +10% |\n| Bear | 25% | $70 | -30% |\n";

}  // namespace

TEST_CASE("scenarios: probabilities that do not make 100%") {
  const std::string message = "the scenario probabilities 30% + 50% + 25% make 105%, not 100%";
  check_faults(
      "scenarios",
      {
          {table("| Bull | 30% | $140 | +40% |\n| Base | 50% | $110 | +10% |\n| Bear | 25% | $70 | -30% |"),
           message},
          {"| | 강세 | 기준 | 약세 |\n|---|---|---|---|\n| 확률 | 30% | 50% | 25% |", message},
          {"| Case | Target |\n|---|---|\n| Bull (30%) | $140 |\n| Base (50%) | $110 |\n| Bear (25%) | $70 |",
           message},
          {"| Scenario | Probability |\n|---|---|\n| Boom | 30% |\n| Soft landing | 50% |\n| Recession | 25% "
           "|",
           message},
          {"- Bull: $140, probability 30%\n- Base: $110, probability 50%\n- Bear: $70, probability 25%",
           message},
          {"- **Bull case (30%)**: $140\n- **Base case (50%)**: $110\n- **Bear case (25%)**: $70", message},
          {"### Bull case\n\nProbability: 30%\n\n### Base case\n\nProbability: 50%\n\n### Bear "
           "case\n\nProbability: 25%",
           message},
          {"<div><h2>Bull, base, bear</h2><p>Our "
           "view.</p></div><div><p>Bull</p><p>30%</p></div><div><p>Base</p><p>50%</p></div><div><p>Bear</"
           "p><p>25%</p></div>",
           message},
          {"## Scenarios\n\nOur weighting: 30%/50%/25%.", message},
          {"We weigh the bull case at 30%, the base case at 50% and the bear case at 25%.", message},
          {"Probabilities: bull 30%, base 50%, bear 25%.", message},
          {"Our grid is 30% bull / 50% base / 25% bear.", message},
          {"We give a 30% probability to the bull case, 50% to the base case and 25% to the bear case.",
           message},
          {"Bull, base and bear weighting: 30%/50%/25%.", message},
          {"확률은 낙관 30%, 중립 50%, 비관 25%로 본다.", message},
          {"<div><div><p>Bull</p><p>$140</p><p>40% · 30%</p></div><div><p>Base</p><p>$110</p><p>10% · "
           "50%</p></div>"
           "<div><p>Bear</p><p>$70</p><p>-30% · 25%</p></div></div>",
           message},
          {"| Case | Probability |\n|---|---|\n| Bull | 0.30 |\n| Base | 0.50 |\n| Bear | 0.25 |",
           "the scenario probabilities 0.30 + 0.50 + 0.25 make 105%, not 100%"},
      });
}

TEST_CASE("scenarios: targets, returns and the weighted target") {
  check_faults(
      "scenarios",
      {
          {table("| Bull | 25% | $105 | +5% |\n| Base | 50% | $110 | +10% |\n| Bear | 25% | $70 | -30% |"),
           "the Bull target of $105 is below the Base target of $110"},
          {"Bull target $140, base target $110, bear target $115.",
           "the base target of $110 is below the bear target of $115"},
          {table("| Bull | 25% | $140 | +45% |\n| Base | 50% | $110 | +10% |\n| Bear | 25% | $70 | -30% |"),
           "the price of $100.00 to the target of $140 is +40.0%, not +45%"},
          {"현재가: 10,000원\n\n- 강세: 14,000원 (+40%)\n- 기준: 11,000원 (+10%)\n- 약세: 7,000원 (-20%)",
           "the price of 10,000원 to the target of 7,000원 is -30.0%, not -20%"},
          {table("| Bull | 25% | — | — |\n| Base | 50% | $110 | +10% |\n| Bear | 25% | $70 | -30% |"),
           "Bull has a probability of 25% but no target"},
          {table(sound_rows + "| Weighted | 100% | $115 | |"),
           "25% × $140 + 50% × $110 + 25% × $70 is $108, not the weighted target of $115"},
          {table(sound_rows) + "\nThe probability-weighted target is $115.",
           "25% × $140 + 50% × $110 + 25% × $70 is $108, not the weighted target of $115"},
      });
}

TEST_CASE("scenarios: sound sets, and percentages that are no set") {
  check_silence(
      "scenarios",
      {
          table(sound_rows + "| Weighted | 100% | $107.50 | +7.5% |"),
          table("| Bull | 33% | $140 | +40% |\n| Base | 33% | $110 | +10% |\n| Bear | 33% | $70 | -30% |"),
          table("| Bull | 20% | $140 | +40% |\n| Base | 45% | $110 | +10% |\n| Bear | 25% | $70 | -30% |\n| "
                "Takeover | 10% | $150 | +50% |"),
          table("| Bull | 25% | $140 | +12% |\n| Base | 50% | $110 | +3% |\n| Bear | 25% | $70 | -11% |"),
          table(sound_rows + sound_rows),
          "| Risk | Probability |\n|---|---|\n| Tariffs | 95% |\n| Recall | 40% |\n| Strike | 15% |",
          "## Risks\n\n| Scenario | Probability |\n|---|---|\n| Tariffs | 60% |\n| Recall | 40% |\n| Strike "
          "| 15% |",
          "We see $70 in the bear case, $110 in the base case and $140 in the bull case, with a target of "
          "$90.",
          "The three risks have probabilities of 90%/40%/15% in this scenario.",
          "Revenue growth: bull 45%, base 35%, bear 25%.",
          "- Bull: probability 20%\n- Base: probability 45%\n- Bear: probability 25%\n- Takeover: "
          "probability 10%",
          "- Bull: oil at $60\n- Base: oil at $75\n- Bear: oil at $90",
          "The bull case has a probability of 30% and the bear case a probability of 20%.",
      });
}

TEST_CASE("scenarios: only the sum blocks delivery") {
  const CheckedReport report = check_text(
      table("| Bull | 30% | $105 | +5% |\n| Base | 50% | $110 | +10% |\n| Bear | 25% | $70 | -30% |"),
      {.rule = "scenarios"});
  REQUIRE(report.findings.size() == 2);
  CHECK(report.findings[0].severity == Severity::blocker);
  CHECK(report.findings[1].severity == Severity::major);
}

TEST_CASE("scenarios: the speakers of a debate are no cases") {
  check_silence("scenarios",
                {"Price: $140.00\n\nBull Analyst: The low target of $130 is only 7% downside.\n\n"
                 "Bear Analyst: My target is $100.\n\nNeutral Analyst: A target of $155 is 11% upside."});
}

}  // namespace rl::test
