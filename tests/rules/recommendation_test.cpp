#include "fault_tables.hpp"

namespace rl::test {

TEST_CASE("recommendation: a rating against its own levels") {
  check_faults(
      "recommendation",
      {
          {"Rating: Buy\n\nPrice: $52.00\n\nPrice target: $44.00",
           "the rating is Buy, but the target of $44.00 is below the price of $52.00"},
          {"Price: $52.00\n\nWe rate the shares Underweight.\n\nPrice target: $64.00",
           "the rating is Underweight, but the target of $64.00 is above the price of $52.00"},
          {"Rating: BUY (long)\n\nPrice: $52.00\n\n| Level | Price |\n|---|---|\n| Stop-loss | $56.00 |",
           "the rating is BUY, but the stop of $56.00 is above the price of $52.00"},
          {"- 투자의견: 매수\n- 현재가: 52,000원\n- 목표주가: 44,000원",
           "the rating is 매수, but the target of 44,000원 is below the price of 52,000원"},
          {"Price: $52.00\n\n52-week range: $58.10 - $71.40",
           "the price of $52.00 is below the 52-week low of $58.10"},
          {"Price: $82.00\n\n52-week high: $71.40",
           "the price of $82.00 is above the 52-week high of $71.40"},
      });
}

TEST_CASE("recommendation: levels that are someone else's, or fit") {
  check_silence("recommendation",
                {
                    "Rating: Buy\n\nPrice: $52.00\n\nPrice target: $64.00\n\nStop-loss: $47.00",
                    "Rating: Hold\n\nPrice: $52.00\n\nPrice target: $44.00",
                    "Rating: Buy\n\nPrice: $52.00\n\nPrice target: $44.00\n\nRating: Sell",
                    "Rating: Buy on dips\n\nPrice: $52.00\n\nPrice target: $44.00",
                    "Rating: Buy\n\nPrice: $52.00\n\nConsensus price target: $44.00",
                    "Rating: Buy\n\nPrice: $52.00\n\nBear case target: $44.00",
                    "Rating: Buy\n\nPrice: $52.00\n\nEntry price: $60.00\n\nStop-loss: $56.00",
                    "Rating: Sell\n\nPrice: $52.00\n\nStop-loss: $47.00",
                    "Price: $72.00\n\n52-week range: $58.10 - $71.40",
                    "Price: $62.00\n\n52-week high: $71.40",
                });
}

TEST_CASE("recommendation: a level that waits on a condition, or that another has set") {
  check_silence("recommendation",
                {
                    "Rating: Buy\n\nPrice: $50.00\n\nOnce it passes $60, move the stop loss to $55.",
                    "Rating: Buy\n\nPrice: $50.00\n\nBirch Securities cut its price target to $44.",
                });
}

TEST_CASE("recommendation: the data's price, where the report gives none") {
  const auto messages = [](std::string_view text) {
    return messages_of(check_text(text, {.rule = "recommendation", .data = R"({"price": "$52.00"})"}));
  };
  using Messages = std::vector<std::string>;
  CHECK(messages("Rating: Buy\n\nPrice target: $44.00") ==
        Messages{"the rating is Buy, but the target of $44.00 is below the price of $52.00 in the data"});
  CHECK(messages("52-week high: $41.40") ==
        Messages{"the price of $52.00 in the data is above the 52-week high of $41.40"});
  CHECK(messages("Rating: Buy\n\nPrice target: $64.00").empty());
  CHECK(messages("Rating: Buy\n\nPrice target: €44.00").empty());
}

}  // namespace rl::test
