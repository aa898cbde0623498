#include <cmath>
#include <random>

#include "quantity/respell.hpp"
#include "quantity/scan.hpp"
#include "quantity/scan_period.hpp"
#include "support/catch.hpp"

namespace rl {
namespace {

std::optional<Quantity> first_in(std::string_view text, DecimalMark mark = DecimalMark::point) {
  return scan_quantity(text, text.find_first_of("0123456789"), 0, mark);
}

std::string respelled(std::string text, double value) {
  const auto change = respell(text, first_in(text).value(), value);
  return change ? text.replace(change->span.start, change->span.size(), change->text) : "refused";
}

}  // namespace

TEST_CASE("a Korean scale is read before the short form of a particle") {
  CHECK(first_in("저가 31.5만서 반등").value().value() == 315000);
}

TEST_CASE("a quantity is read with its sign, currency, scale and unit") {
  struct Case {
    const char* text;
    double value;
    Kind kind;
    const char* currency = "";
  };
  const std::vector<Case> cases = {{"$4.5B", 4.5e9, Kind::money, "USD"},
                                   {"-$4.5 billion", -4.5e9, Kind::money, "USD"},
                                   {"$-12", -12, Kind::money, "USD"},
                                   {"KRW -7,100.0B", -7.1e12, Kind::money, "KRW"},
                                   {"$1.2 Trillion USD", 1.2e12, Kind::money, "USD"},
                                   {"₩71,000", 71000, Kind::money, "KRW"},
                                   {"3조 2,150억원", 3.215e12, Kind::money, "KRW"},
                                   {"2조5천억 원", 2.5e12, Kind::money, "KRW"},
                                   {"7만 1,500원", 71500, Kind::money, "KRW"},
                                   {"85억 달러", 8.5e9, Kind::money, "USD"},
                                   {"410억$", 4.1e10, Kind::money, "USD"},
                                   {"△120억원", -1.2e10, Kind::money, "KRW"},
                                   {"3.4조", 3.4e12, Kind::plain},
                                   {"7.24Moz", 7.24e6, Kind::count},
                                   {"4.5g/t", 4.5, Kind::count},
                                   {"₹1,52,300 crore", 1.523e12, Kind::money, "INR"},
                                   {"Rs. 950", 950, Kind::money, "INR"},
                                   {"−3.2%", -3.2, Kind::percent},
                                   {"–3.2 %", -3.2, Kind::percent},
                                   {"▼ 4%", -4, Kind::percent},
                                   {"120bp", 1.2, Kind::points},
                                   {"1.5%p", 1.5, Kind::points},
                                   {"19×", 19, Kind::multiple},
                                   {"19배", 19, Kind::multiple},
                                   {"~21x", 21, Kind::multiple},
                                   {"28,3x", 28.3, Kind::multiple},
                                   {"1.234,5 €", 1234.5, Kind::money, "EUR"},
                                   {"$41 200 million", 4.12e10, Kind::money, "USD"},
                                   {"($52.10)", -52.1, Kind::money, "USD"},
                                   {"$(52.10)", -52.1, Kind::money, "USD"},
                                   {".5", 0.5, Kind::plain},
                                   {"45 cents", 0.45, Kind::money, "USD"},
                                   {"412.5p", 4.125, Kind::money, "GBP"},
                                   {"50 GBp", 0.5, Kind::money, "GBP"},
                                   {"12 months", 12, Kind::duration},
                                   {"52-week", 52, Kind::duration},
                                   {"1,200만 주", 1.2e7, Kind::count}};
  for (const Case& expected : cases) {
    INFO(expected.text);
    const auto quantity = parse_quantity(expected.text);
    REQUIRE(quantity);
    CHECK(quantity->value() == Approx(expected.value));
    CHECK(quantity->kind == expected.kind);
    CHECK(quantity->currency == expected.currency);
  }
}

TEST_CASE("a quantity ends where its own words end") {
  const std::vector<std::pair<std::string_view, std::string_view>> cases = {
      {"61배로 높다", "61배"}, {"5 조정", "5"},           {"4.00 × 25x", "4.00"},
      {"$3 M&A", "$3"},        {"12.5 $30", "12.5"},      {"P/E - 28x", "28x"},
      {"mid-15%", "15%"},      {"$20 KRW 27,000", "$20"}, {"9.5 B", "9.5"}};
  for (const auto& [text, expected] : cases) CHECK(first_in(text).value().span.of(text) == expected);
  for (const char* name : {"5G", "10-K", "1.2.3", "25th", "07:37"}) CHECK_FALSE(first_in(name));
}

TEST_CASE("the ends of a range share a unit") {
  for (const auto& [text, low_value] :
       std::vector<std::pair<std::string_view, double>>{{"$4.1–4.3B", 4.1e9},
                                                        {"55~62조", 55e12},
                                                        {"31-33%", 31},
                                                        {"$4 to $5 billion", 4e9},
                                                        {"$8 - $9", 8}}) {
    Quantity low = first_in(text).value();
    CHECK(scan_range_end(text, low).value().span.end == text.size());
    CHECK(low.value() == Approx(low_value));
  }
  for (const std::string_view text : {"13% to $11.1B", "18% to 24%", "$88.10 -5.7%", "6.50 − 0.20"}) {
    Quantity low = first_in(text).value();
    CHECK_FALSE(scan_range_end(text, low));
  }
}

TEST_CASE("a report that is consistent about the decimal comma is read with it") {
  DecimalMarkVote vote;
  vote.add("P/E 28,3x on 28.03.2026, revenue 1.234 million");
  REQUIRE(vote.result() == DecimalMark::comma);
  CHECK(first_in("1.234 million", vote.result())->value() == 1234e6);
  vote.add("margin 31.5%");
  CHECK(vote.result() == DecimalMark::point);
}

TEST_CASE("a new value keeps the author's format") {
  CHECK(respelled("$3,100.0B", 2962.96e9) == "$2,963.0B");
  CHECK(respelled("3100.0 million", 2962.96e6) == "2963.0 million");
  CHECK(respelled("+6.0%", -5.04) == "-5.0%");
  CHECK(respelled("−$2M", 3e6) == "$3M");
  CHECK(respelled("31,2x", 28.26) == "28,3x");
  CHECK(respelled("₹1,52,300", 1234567) == "₹12,34,567");
  CHECK(respelled("3조 2,150억원", 4.0629e12) == "4조 629억원");
  CHECK(respelled("$40", 41.5) == "$41.50");
  CHECK(respelled("$2B", 0.4e9) == "$0.4B");
  CHECK(respelled("$(2.00)", 3) == "refused");
}

TEST_CASE("a value written and read back is itself, to the digits shown") {
  std::mt19937 random(7);
  std::uniform_real_distribution<double> exponent(-1, 14);
  for (int i = 0; i < 500; ++i) {
    const double value = std::pow(10.0, exponent(random)) * (i % 3 == 0 ? -1 : 1);
    for (const std::string& text :
         {format_value(value, Kind::money, "USD"), format_value(value, Kind::money, "CHF"),
          format_value(value, Kind::percent), respelled("$1,000.00", value),
          respelled("1조 200억원", value * 1e3)}) {
      INFO(text);
      const Quantity read = parse_quantity(text).value();
      const double expected = text.ends_with("원") ? value * 1e3 : value;
      CHECK(std::abs(read.value() - expected) <= read.step() * 0.51 + std::abs(expected) * 1e-13);
    }
  }
}

TEST_CASE("a unit's name gives its scale and currency") {
  CHECK(parse_unit("millions_usd")->scale == 1e6);
  CHECK(parse_unit("M USD")->currency == "USD");
  CHECK(parse_unit("조원")->scale == 1e12);
  CHECK(parse_unit("KRWbn")->scale == 1e9);
  CHECK(parse_unit("(단위: 백만원)")->scale == 1e6);
  CHECK(parse_unit("percent")->kind == Kind::percent);
  CHECK_FALSE(parse_unit("barrels"));
}

TEST_CASE("periods are read in their usual spellings") {
  const std::vector<std::pair<std::string_view, std::string_view>> cases = {
      {"FY25", "FY2025"},
      {"fiscal year 2024", "FY2024"},
      {"FY2024-25", "FY2025"},
      {"2026E", "FY2026E"},
      {"Q3 2025", "Q3 2025"},
      {"3Q25", "Q3 2025"},
      {"Q1'27", "Q1 2027"},
      {"FY27Q1", "Q1 2027"},
      {"Q4 FY26", "Q4 2026"},
      {"third quarter of 2023", "Q3 2023"},
      {"1H25", "H1 2025"},
      {"2025년 3분기", "Q3 2025"},
      {"25년 상반기", "H1 2025"},
      {"2026년 3월 28일", "2026-03-28"},
      {"March 28, 2026", "2026-03-28"},
      {"28 Mar 2026", "2026-03-28"},
      {"2026-03-28T04:25:51Z", "2026-03-28"},
      {"2026‑03‑28", "2026-03-28"},
      {"2025.12", "2025-12"},
      {"2018–2021", "an earlier period"}};
  for (const auto& [text, expected] : cases) {
    INFO(text);
    const auto found = scan_period(text, 0);
    REQUIRE(found);
    CHECK(to_string(found->period) == expected);
    CHECK(found->end == text.size());
  }
  for (const char* text : {"2000억", "2019.55", "H20", "10년간", "May rise", "1950 million"})
    CHECK_FALSE(scan_period(text, 0));
}

TEST_CASE("dates are found, and known to be ISO or not") {
  const auto dates = find_dates("As of 2026-03-28, up from 3 May 2025");
  REQUIRE(dates.size() == 2);
  CHECK(dates[0].iso);
  CHECK(to_iso(dates[1].date) == "2025-05-03");
  CHECK_FALSE(dates[1].iso);
}

}  // namespace rl
