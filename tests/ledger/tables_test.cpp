#include <fmt/core.h>

#include <random>

#include "rules/fault_tables.hpp"

namespace rl::test {
namespace {

// Nothing in it is a word of the vocabulary.
std::string table_of(std::initializer_list<std::string> rows) {
  std::string text = "| | North | South | East | West |\n|---|---|---|---|---|\n";
  char label = 'A';
  for (const std::string& row : rows) text += fmt::format("| Kind {} | {} |\n", label++, row);
  return text;
}

const std::string first = "412.0 | 388.5 | 702.3 | 515.8";
const std::string second = "137.7 | 146.2 | 151.9 | 164.8";

}  // namespace

TEST_CASE("tables: the cell that breaks what the others teach") {
  const std::string others = "; 3 other cells of the table follow this formula";
  check_faults(
      "arithmetic",
      {
          {table_of({first, second, "549.7 | 534.7 | 845.2 | 680.6"}),
           "702.3 + 151.9 is 854.2, not 845.2" + others},
          {table_of({first, second, "274.3 | 242.3 | 550.4 | 361.0"}),
           "515.8 - 164.8 is 351.0, not 361.0" + others},
          {table_of({first, second, "33.4% | 37.6% | 26.1% | 32.0%"}),
           "151.9 / 702.3 is 21.6%, not 26.1%" + others},
          {table_of({second, first, "+199.2% | +165.7% | +362.3% | +231.0%"}),
           "164.8 to 515.8 is +213.0%, not +231.0%"},
          {table_of({first, "(21.4) | (33.0) | (18.7) | (25.1)", second, "528.3 | 501.7 | 835.5 | 665.5"}),
           "515.8 + (25.1) + 164.8 is 655.5, not 665.5" + others},
          {"```\nName      P/E     P/B     Yield\nAcme     12.0x    1.1x    2.0%\nBorel    14.0x    1.9x    "
           "3.0%\n"
           "Corvane  19.0x    2.4x    3.5%\n-----\nMedian   15.0x    1.9x    3.0%\n```",
           "the median of the 3 values is 14.0x, not 15.0x"},
          {"| Method | Value | Weight |\n|---|---|---|\n| DCF | $80 | 60% |\n| Peers | $120 | 40% |\n| "
           "Blended | $104 | |",
           "60% × $80 + 40% × $120 is $96, not the weighted $104"},
          {"| Method | Value | Current | Upside |\n|---|---|---|---|\n| A | $160 | $200 | -20% |\n| B | $206 "
           "| $200 | +3% |\n| C | $154 | $200 | -30% |",
           "$200 to $154 is -23.0%, not -30%"},
      });
}

TEST_CASE("tables: that teach nothing, or hold") {
  check_silence("arithmetic", {
                                  table_of({first, second, "549.7 | 534.7 | 854.2 | 680.6"}),
                                  table_of({first, second, "549.7 | 534.7 | 845.2 | 608.6"}),
                                  table_of({first, second, "549.7 | 534.7 | 854.2 | 351.0"}),
                                  table_of({"1 | 2 | 3 | 2", "2 | 2 | 1 | 3", "3 | 4 | 4 | 9"}),
                                  "| | P/E | P/B |\n|---|---|---|\n| Acme | 12.0x | 1.1x |\n| Borel | 14.0x "
                                  "| 1.9x |\n| Corvane | 19.0x | 2.4x |\n| Sector average | 17.0x | 2.2x |",
                              });
}

TEST_CASE("tables: random figures teach no formula") {
  std::mt19937 random(3);
  const auto row = [&](std::string_view unit) {
    const auto cell = [&] { return fmt::format("{}.{}{}", 10 + random() % 60, random() % 10, unit); };
    return fmt::format("{} | {} | {} | {}", cell(), cell(), cell(), cell());
  };
  for (int round = 0; round < 100; ++round)
    check_silence("arithmetic",
                  {table_of({row(""), row(""), row(""), row("%"), row(""), row(""), row("%"), row("")})});
}

TEST_CASE("tables: the working of a figure in brackets may have the other sign") {
  const CheckedReport report = check_text(
      "<table><tr><th></th><th>2030</th><th>2029</th><th>Change</th></tr>"
      "<tr><td>Fees</td><td>500</td><td>300</td><td>200</td></tr><tr><td>Rent</td><td>840</td><td>410</"
      "td><td>430</td></tr>"
      "<tr><td>Wages</td><td>970</td><td>620</td><td>350</td></tr><tr><td>Power</td><td>760</td><td>150</"
      "td><td>610</td></tr>"
      "<tr><td>Other</td><td>690</td><td>570</td><td>(120)</td></tr></table>",
      {.rule = "arithmetic", .name = "report.html"});
  REQUIRE(report.findings.size() == 1);
  CHECK_THAT(report.findings.front().message, Catch::Contains("is 120"));
}

TEST_CASE("tables: brackets keep their sign under a label that names a loss") {
  check_silence("arithmetic", {"| | A | B | C | D | Loss |\n|---|---|---|---|---|---|\n"
                               "| Before | 2,615 | 1,381 | 7,092 | 3,613 | (1,927) |\n"
                               "| Other | 412 | 238 | 1,254 | 937 | (748) |\n"
                               "| Net change | 3,027 | 1,619 | 8,346 | 4,550 | (2,675) |"});
}

TEST_CASE("tables: a bridge") {
  const std::string head = "| | $m |\n|---|---|\n| Enterprise value | 9,125 |\n";
  check_faults("arithmetic",
               {
                   {head + "| Less: debt | (2,410) |\n| Plus: cash | 615 |\n| Equity value | 7,430 |",
                    "9,125 - 2,410 + 615 is 7,330, not 7,430"},
                   {"- Enterprise value: $9,125M\n- Less: net debt: $1,795M\n- Equity value: $7,430M",
                    "$9,125M - $1,795M is $7,330M, not $7,430M"},
               });
  check_silence("arithmetic",
                {
                    head + "| Less: debt | 2,410 |\n| Plus: cash | 615 |\n| Equity value | 7,330 |",
                    head + "| Less: net debt | (505) |\n| Equity value | 9,630 |",
                    head + "| Less: debt | 2,410 |\n| Shares | 250 |",
                });
}

TEST_CASE("tables: shares of a total") {
  const auto table = [](const std::string& share) {
    return "| | Sales | Share |\n|---|---|---|\n| Air | 2,150 | 40.6% |\n| Oil | 1,680 | " + share +
           " |\n| Care | 1,120 | 21.1% |\n| Other | 351 | 6.6% |\n| Group | 5,301 | 100% |";
  };
  check_faults("arithmetic",
               {{table("33.7%"),
                 "1,680 / 5,301 is 31.7%, not 33.7%; 3 other cells of the table follow this formula"}});
  check_silence("arithmetic", {table("31.7%")});
}

TEST_CASE("tables: totals that need not be the sum of what is shown") {
  check_silence("arithmetic", {
                                  "| Product | Sales |\n|---|---|\n| Alpha | $5.2B |\n| Beta | $3.1B |\n| "
                                  "Gamma | $1.9B |\n| Total revenue | $12.4B |",
                                  "| | Q1 | Q2 | Q3 | Q4 | Total |\n|---|---|---|---|---|---|\n| Revenue | "
                                  "100 | 110 | 120 | 130 | 460 |\n"
                                  "| Net income | 10 | 11 | 12 | 13 | 46 |\n| Gross profit | 50 | 55 | 61 | "
                                  "66 | 232 |\n| EPS | 1.01 | 1.08 | 1.12 | 1.15 | 4.41 |",
                                  "| | Alder |\n|---|---|\n| FY2029 revenue | $820M |\n| Revenue growth | "
                                  "+32% |\n| FY2030 revenue guidance | $1,001M |",
                              });
}

}  // namespace rl::test
