// `update`, through the real binary.
#include "cli/desk.hpp"
#include "support/catch.hpp"

namespace rl::test {
namespace {

std::string data_of(const std::string& metrics, const std::string& date = "2031-02-14") {
  return R"({"ticker": "ACME", "company_name": "Acme Tools", "currency": "USD", "analysis_date": ")" + date +
         R"(", "validated_metrics": {)" + metrics + "}}";
}

std::string all(const Words& messages) { return join(messages, "\n"); }

}  // namespace

TEST_CASE("update rewrites what stated a changed fact, and nothing else") {
  const Desk desk("Price: $42.37\n\nAt $42.37 the P/E is 20.4x. We use a hurdle of 9.5%.", signed_off);
  CHECK(desk.update(data_with("45.10")).empty());
  CHECK(desk.body() == "Price: $45.10\n\nAt $45.10 the P/E is 20.4x. We use a hurdle of 9.5%.");
  desk.write("data.json", data_with("45.10"));
  CHECK(desk.ticks().back() == "accepted");
}

TEST_CASE("update flags a quotation and the old date, and leaves them") {
  const Desk desk("As of 2031-02-14.\n\nPrice: $42.37\n\n> The share price is $42.37, she said.");
  const Words messages = desk.update(data_with("45.10", "2031-02-21"));
  CHECK(desk.body() == "As of 2031-02-14.\n\nPrice: $45.10\n\n> The share price is $42.37, she said.");
  REQUIRE(messages.size() >= 2);
  CHECK(messages[0] == "2031-02-14 is the date of the old data; the new data is of 2031-02-21");
  CHECK_THAT(join(messages, "\n"), Catch::Contains("$42.37 may be the old value of"));
}

TEST_CASE("update leaves a report that was not written from the old data") {
  const std::string body = "As of 2029-05-01\n\nPrice: $42.37";
  const Desk desk(body);
  CHECK(desk.update(data_with("45.10")) ==
        Words{"the report does not agree with the old data, so nothing is updated"});
  CHECK(desk.body() == body);
  CHECK(desk.run("update", {"--data", "data.json"}).status == 2);
}

TEST_CASE("update takes four digits for the fact with no label, and two only with one") {
  const Desk desk(
      "Price: $42.37\n\nWe would not pay $42.37 twice.\n\nPrice target: $50\n\nLunch for the board cost "
      "$50.");
  desk.update(data_of(R"("price": 45.1, "price_target": 56)"));
  CHECK(desk.body() ==
        "Price: $45.10\n\nWe would not pay $45.10 twice.\n\nPrice target: $56\n\nLunch for the board cost "
        "$50.");
}

TEST_CASE("update flags a price that was paid, or that is of a past year, though the data has no date") {
  const std::string past =
      GENERATE("The price was $42.37 in 2019.", "We bought at $42.37.", "It cost $42.37 last year.",
               "Our cost basis is $42.37.", "2019년 주가는 $42.37였다.");
  CAPTURE(past);
  const Desk desk("Price: $42.37\n\n" + past);
  desk.write("data.json", R"({"ticker": "ACME", "price": 42.37})");
  CHECK_THAT(all(desk.update(R"({"ticker": "ACME", "price": 45.1})")),
             Catch::Contains("may be the old value"));
  CHECK(desk.body() == "Price: $45.10\n\n" + past);
}

TEST_CASE("update leaves a figure of another period, a rival or a trigger that has the same value") {
  const std::string other = GENERATE("A year ago the operating margin was 31.5%.",
                                     "In FY2027 the P/E was 20.4x.", "On 3 March 2030 the price was $42.37.");
  CAPTURE(other);
  const Desk desk("Price: $42.37\n\nP/E: 20.4x\n\nOperating margin: 31.5%\n\n" + other);
  desk.update(
      data_of(R"("price": 45.1, "pe_ratio": 21.7, "operating_margin": {"value": 33, "unit": "percent"})"));
  CHECK(desk.body() == "Price: $45.10\n\nP/E: 21.7x\n\nOperating margin: 33.0%\n\n" + other);
}

TEST_CASE("update only suggests a value for a number that was merely near the old one") {
  const Desk desk("Price: $42.37\n\nP/E: 20.3x");
  CHECK_THAT(all(desk.update(data_of(R"("price": 42.37, "pe_ratio": 25)"))),
             Catch::Contains("20.3x may be the old value"));
  CHECK(desk.body() == "Price: $42.37\n\nP/E: 20.3x");
}

TEST_CASE("a log's older entry keeps its quotes, and its targets unless they are corrected on the same day") {
  const auto entry = [](const std::string& day, const std::string& price, const std::string& target,
                        const std::string& revenue) {
    return "## 2031-02-" + day + "\n\nPrice: $" + price + "\n\nPrice target: $" + target +
           "\n\nFY2030 revenue: $" + revenue + "M";
  };
  const auto log = [&](const std::string& price, const std::string& target, const std::string& older_target,
                       const std::string& revenue) {
    return entry("14", price, target, revenue) + "\n\n" + entry("13", "42.37", older_target, revenue) +
           "\n\n" + entry("12", "41.90", older_target, revenue);
  };
  const auto metrics = [](const std::string& price, const std::string& target, const std::string& revenue) {
    return R"("price": )" + price + R"(, "price_target": )" + target +
           R"(, "revenue_fy2030": {"unit": "millions_usd", "value": )" + revenue + "}";
  };
  const auto [date, older_target] =
      GENERATE(table<std::string, std::string>({{"2031-02-21", "52.50"}, {"2031-02-14", "55.25"}}));
  const Desk desk(log("42.37", "52.50", "52.50", "812"));
  desk.write("data.json", data_of(metrics("42.37", "52.5", "812")));
  desk.update(data_of(metrics("45.1", "55.25", "819"), date));
  CHECK(desk.body() == log("45.10", "55.25", older_target, "819"));
}

TEST_CASE("update tells the author's own callout from a quotation") {
  const auto [words, follows] = GENERATE(table<std::string, bool>({
      {"> **Share price:** ", true},
      {"> **Where we stand today.** The share price is ", true},
      {"> **Our chief executive:** The share price is ", false},
      {"> The share price is ", false},
  }));
  const Desk desk("Price: $42.37\n\n" + words + "$42.37");
  desk.update(data_with("45.10"));
  CHECK(desk.body() == "Price: $45.10\n\n" + words + (follows ? "$45.10" : "$42.37"));
}

TEST_CASE("update never rewrites a bound, even one that is tied") {
  const Desk desk(
      "Price: $42.37\n\nThat leaves over 18% on the table.",
      R"({"before": "over ", "text": "18%", "after": " on", "formula": "(price_target / price - 1) * 100"})");
  CHECK_THAT(all(desk.update(data_with("45.10"))), Catch::Contains("18% may be the old value"));
  CHECK(desk.body() == "Price: $45.10\n\nThat leaves over 18% on the table.");
}

TEST_CASE("update flags an open or accepted number that may follow from a changed one") {
  const Desk desk(
      "At $42.37 the kicker is worth 7.7%. We use a hurdle of 9.5%.\n\nPrice: $42.37\n\nP/B: 3.3x\n\nCurrent "
      "ratio: 1.7x",
      signed_off + R"(, {"before": "worth ", "text": "7.7%", "accepted": {"by": "Desk"}})");
  CHECK(desk.update(data_with("45.10")) ==
        Words{"7.7% may follow from a number that has been updated to $45.10",
              "3.3x may follow from price, which has changed"});
}

TEST_CASE("update flags the date in the label of a price that it changes") {
  const std::string body = GENERATE("| Key data | |\n|-|-|\n| Price (14 Feb) | $42.37 |\n| P/E | 20.4x |",
                                    "Price (14 Feb): $42.37");
  const Desk desk(body);
  CHECK(desk.update(data_with("45.10", "2031-02-21")) ==
        Words{"14 Feb dates a quote that has been updated to $45.10"});
  desk.say(body);
  CHECK(desk.update(data_with("45.10")).empty());
}

TEST_CASE("update questions a comparison only if it may have turned round") {
  const auto [sentence, price, is_questioned] = GENERATE(table<std::string, std::string, bool>({
      {"The price of $42.37 is below our target of $50.", "45.10", false},
      {"The price of $42.37 is below our target of $50.", "52.10", true},
      {"The price of $42.37 is below our estimate of its worth.", "45.10", true},
      {"The price rose to $42.37.", "45.10", false},
      {"The price rose to $42.37.", "40.10", true},
  }));
  CAPTURE(sentence, price);
  const Desk desk("Price: $42.37\n\n" + sentence);
  CHECK(desk.update(data_with(price)).empty() != is_questioned);
}

TEST_CASE("update says so when a rise has become a fall, and leaves the words to a person") {
  const std::string body = "Price: $42.37\n\nFY2030 revenue grew 6.5%.";
  const auto growth = [](const std::string& value) {
    return data_of(R"("price": 42.37, "revenue_growth_fy2030": {"unit": "percent", "value": )" + value + "}");
  };
  const Desk desk(body);
  desk.write("data.json", growth("6.5"));
  CHECK_THAT(all(desk.update(growth("-2.5"))), Catch::Contains("which is now -2.5%"));
  CHECK(desk.body() == body);
  desk.update(growth("-2.5"), {"--unsafe-fixes"});
  CHECK(desk.body() == "Price: $42.37\n\nFY2030 revenue shrank 2.5%.");
}

TEST_CASE("update points out an old value that it cannot write") {
  Desk desk("");
  desk.title = "---\nlast: 42.37\n---\n\n" + desk.title;
  desk.say("Price: $42.37\n\nThe link holds 7.24Gbps.");
  desk.write("data.json", data_of(R"("price": 42.37, "bandwidth": 7.24)"));
  CHECK(desk.update(data_of(R"("price": 45.1, "bandwidth": 7.9)")) ==
        Words{"7.24Gbps may be the old value of bandwidth, which is now 7.9",
              "the front matter has 42.37, the old value of price"});
}

}  // namespace rl::test
