#include "support/catch.hpp"
#include "support/linting.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

const std::string title = "# Tessel Marine (TSLM)\n\n";

std::string accepted(const std::string& text, const char* data, bool marks = false) {
  return test::fix_text(title + text,
                        {.rule = "financial-consistency", .data = data, .suggestions = true, .marks = marks})
      .substr(title.size());
}

std::string doubt(const std::string& text, const std::string& name = "report.md") {
  const char* data =
      R"({"ticker": "TSLM", "company_name": "Tessel Marine", "analysis_date": "2031-02-14", "price": 62.4})";
  const test::Given given{.data = data, .name = name, .flags = true, .suggestions = true};
  const std::string report = text + "\n\nPrice: $51.00\n";
  std::string found = test::check_text(report, given).claims.data_doubt;
  CHECK((test::fix_text(report, given) == report) == !found.empty());
  return found;
}

}  // namespace

TEST_CASE("a suggestion is applied only when asked for") {
  const char* data = R"({"pe_ratio": 18.6})";
  const std::string text = "The P/E is 21.0x.";
  CHECK(test::fix_text(title + text, {.rule = "financial-consistency", .data = data}) == title + text);
  CHECK(accepted(text, data, true) == "The P/E is 18.6x [corrected].");
  CHECK(accepted(text, data) == "The P/E is 18.6x.");
}

TEST_CASE("an article follows the sound of its corrected number") {
  const auto [before, number, after, value, new_before] =
      GENERATE(table<std::string, std::string, std::string, std::string, std::string>({
          {"It has an ", "18.5%", " yield.", "16.5%", "It has a "},
          {"An ", "18.5%", " yield is fair.", "16.5%", "A "},
          {"A ", "9.5%", " yield is fair.", "11.5%", "An "},
          {"It has a ", "$78", " book.", "$84", "It has an "},
          {"It has an ", "$88", " book.", "$84", "It has an "},
          {"It has an ", "$88", " book.", "$110", "It has a "},
          {"It has a loan ", "18.5%", " yield.", "16.5%", "It has a loan "},
          {"It has a Class A ", "16.5%", " yield.", "18.5%", "It has a Class A "},
          {"A ", "16.5%", " and B less.", "18.5%", "A "},
      }));
  const std::string data = R"({"widget_level": ")" + value + "\"}";
  const std::string span = R"(<span data-fact="widget_level">)";
  CHECK(accepted(before + span + number + "</span>" + after, data.c_str()) ==
        new_before + span + value + "</span>" + after);
}

TEST_CASE("the dollar sign that closes TeX is no currency") {
  const CheckedReport report =
      test::check_text("So $n = 25$ here, $$y = 30$$ there, with $g$ 12 shops at 42$ each.");
  std::vector<std::string> numbers;
  for (const Claim& claim : report.claims.claims)
    numbers.push_back(std::string(report.parsed.document.text(claim.place())) +
                      std::string(claim.quantity.currency));
  CHECK(numbers == std::vector<std::string>{"25", "30", "12", "42$USD"});
}

TEST_CASE("a correction has enough digits, reads naturally and keeps its author's signs") {
  CHECK(accepted("Revenue was $5B.", R"({"revenue": "$2.4B"})") == "Revenue was $2.4B.");
  CHECK(accepted("Market cap: $12.53M", R"({"market_cap": "$12,531.1M"})") == "Market cap: $12.53B");
  CHECK(accepted("Backlog: $2.5bn", R"({"backlog": "$2.5m"})") == "Backlog: $2.5mn");
  CHECK(accepted("시가총액: 8.64억원", R"({"market_cap": "86,400억원"})") == "시가총액: 8.64조원");
  CHECK(accepted("Revenue growth: +3.0%, EPS −$0.20", R"({"revenue_growth": "-4.0%"})") ==
        "Revenue growth: −4.0%, EPS −$0.20");
  CHECK(accepted("Revenue growth: -3.0%, upside +9%", R"({"revenue_growth": "4.0%"})") ==
        "Revenue growth: +4.0%, upside +9%");
  CHECK(accepted("Revenue rose 3.2% YoY.", R"({"revenue_growth_yoy": "-3.2%"})") == "Revenue fell 3.2% YoY.");
  const std::string row = "| Metric | Value |\n|-|-|\n| Net income | ";
  CHECK(accepted(row + "($95M) |", R"({"net_income": "$80M"})") == row + "$80M |");
}

TEST_CASE("a sentence that compares a corrected number is flagged, and stays so") {
  for (const bool marks : {true, false}) {
    const test::Given given{.rule = "financial-consistency",
                            .data = R"({"eps": 4.02})",
                            .flags = true,
                            .suggestions = true,
                            .marks = marks};
    const std::string once = test::fix_text(title + "EPS was $4.20, beating the $4.10 consensus.\n", given);
    CHECK(contains(once, "the number 4.02 is a correction, so check that \"beating\""));
    CHECK(test::fix_text(once, given) == once);
  }
}

TEST_CASE("a flag whose words are escaped is known to the next run") {
  const test::Given given{.rule = "financial-consistency",
                          .data = R"({"eps": 4.02})",
                          .name = "report.html",
                          .flags = true,
                          .suggestions = true,
                          .marks = false};
  const std::string once = test::fix_text("<p>EPS was $4.20, beating the $4.10 consensus.</p>", given);
  CHECK(contains(once, "the number 4.02 is a correction, so check that &quot;beating&quot;"));
  CHECK(test::fix_text(once, given) == once);
}

TEST_CASE("a right number with the digits of a corrected one does not take on its flag") {
  const auto [marks, other] =
      GENERATE(table<bool, std::string>({{true, "Our dividend was $4.02, beating the $3.90 plan."},
                                         {true, "Our share price was $40.2, beating the $39.0 plan."},
                                         {false, "Our dividend was $4.02, above the $3.90 plan."}}));
  const test::Given given{.rule = "financial-consistency",
                          .data = R"({"eps": 4.02, "dividend_per_share": 4.02, "price": 40.2})",
                          .flags = true,
                          .suggestions = true,
                          .marks = marks};
  const std::string once =
      test::fix_text(title + "EPS was $4.20, beating the $4.10 consensus.\n\n" + other + "\n", given);
  CHECK(contains(once, "the number 4.02 is a correction"));
  CHECK(once.ends_with(other + "\n"));
  CHECK(test::fix_text(once, given) == once);
}

TEST_CASE("another day's or company's report is left exactly as it is") {
  const std::string old = "the report is dated 2029-03-03 but the data 2031-02-14";
  for (const char* byline : {"Published 3 March 2029", "*March 3, 2029*", "As of 2029-03-03", "2029.03.03",
                             "2029년 3월 3일 작성", "Research desk · Mar 3, 2029"})
    CHECK(doubt(title + byline) == old);
  CHECK(doubt(title, "TSLM-2029-03-03.md") == old);
  CHECK(doubt(title + "Published 16 February 2031").empty());
  CHECK(doubt(title + "Next earnings: 5 May 2031").empty());
  CHECK(doubt("# Norvik (NRVK): cheaper than Tessel Marine") ==
        "the data is about TSLM, and the report about NRVK");
  CHECK(doubt("# Tessel Marine India (TSLI)") == "the data is about TSLM, and the report about TSLI");
  CHECK(doubt("# Norvik is cheaper than Tessel Marine") ==
        "the data is about TSLM, which the report names only in passing");
  CHECK(doubt("# Tessel Marine: a valuation (DCF)").empty());
}

TEST_CASE("a figure shown rounded in the data agrees with a finer one") {
  CHECK(test::check_text(title + "The operating margin is 31.5%.",
                         {.rule = "financial-consistency", .data = R"({"operating_margin": "32%"})"})
            .findings.empty());
}

TEST_CASE("a growth column is of the latest period beside it") {
  const std::string table =
      "| Metric | FY2024 | TTM | YoY growth |\n|-|-|-|-|\n| Revenue | $4.00B | $4.40B | +10% |";
  CHECK(test::check_text(title + table,
                         {.rule = "financial-consistency",
                          .data = R"({"revenue_fy2024": "$4.0B", "revenue_growth_fy2024": "14.3%"})"})
            .findings.empty());
}

}  // namespace rl
