#include "rules/fault_tables.hpp"

namespace rl::test {
namespace {

using Messages = std::vector<std::string>;

const Given quarters{.rule = "arithmetic", .data = R"({
    "revenue_q3_2030": "$1,187M", "net_income_q3_2030": "$134M", "gross_margin_q3_2030": "39.4%",
    "free_cash_flow_q3_2030": "$164M", "ebitda_q2_2030": "$218M", "ebitda_q3_2030": "$229M"})"};

}  // namespace

TEST_CASE("a figure that the data has for another period") {
  const std::string rest =
      "Q3 2030 revenue was $1,187M. Q3 2030 net income was $134M. Q3 2030 gross margin was 39.4%.\n\n";
  const CheckedReport report = check_text(rest + "Free cash flow in Q2 2030 was $164M.", quarters);
  CHECK(messages_of(report) == Messages{"$164M is the data's FCF for Q3 2030, not for Q2 2030"});
  CHECK(messages_of(check_text(rest + "Free cash flow in Q3 2030 was $164M.", quarters)).empty());
  CHECK(messages_of(check_text(rest + "Q3 2030 EBITDA was $229M, up from $218M.", quarters)).empty());
}

TEST_CASE("a report that numbers all its periods otherwise than the data is not questioned for it") {
  CHECK(messages_of(check_text("Q2 2030 revenue was $1,187M. Q2 2030 net income was $134M. Free cash flow in "
                               "Q2 2030 was $164M.",
                               quarters))
            .empty());
}

TEST_CASE("a loss that the text calls positive") {
  const Given given{.rule = "arithmetic", .data = R"({"free_cash_flow": "-$52M"})"};
  CHECK(messages_of(check_text("Free cash flow turned positive at $52M.", given)) ==
        Messages{"the text calls $52M positive, but it is the data's -$52M"});
  CHECK(messages_of(check_text("Free cash flow was negative $52M, and not positive.", given)).empty());
}

}  // namespace rl::test
