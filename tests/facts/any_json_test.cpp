#include <random>

#include "data/json.hpp"
#include "facts/fiscal.hpp"
#include "facts/key_words.hpp"
#include "facts/listing.hpp"
#include "support/catch.hpp"

namespace rl::test {
namespace {

Value random_tree(std::mt19937& random, int depth) {
  static const Lines keys = {"revenue",       "ticker",     "ACME",      "BOLT",   "2030", "date",
                             "value",         "data",       "columns",   "index",  "0",    "name",
                             "peers",         "maxAge",     "unit",      "metric", "",     "growth",
                             "thstrm_amount", "account_nm", "('A', 'b')"};
  static const Lines texts = {"ACME", "2030-12-31", "$4B", "12%",        "",
                              "Q1",   "millions",   "GBp", "{\"a\": 1}", "1,2,3"};
  const auto shape = random() % (depth == 0 ? 3 : 7);
  if (shape == 0) return texts[random() % texts.size()];
  if (shape < 3) return shape == 1 ? Value(random() % 2050) : Value();
  Value tree = shape == 3 ? Value::array() : Value::object();
  for (auto count = random() % 5; count > 0; --count) {
    if (tree.is_array()) tree.push(random_tree(random, depth - 1));
    if (tree.is_object()) tree.set(keys[random() % keys.size()], random_tree(random, depth - 1));
  }
  return tree;
}

}  // namespace

TEST_CASE("one table gives the same facts however a program wrote it") {
  const std::string text = GENERATE(
      as<std::string>(), R"([{"date": "2029-12-31", "revenue": 40}, {"date": "2030-12-31", "revenue": 50}])",
      R"({"data": {"rows": [{"asOfDate": "2029-12-31 00:00:00", "revenue": "40"}, {"asOfDate": "2030-12-31 00:00:00", "revenue": "50"}]}})",
      R"({"revenue": {"2029-12-31T00:00:00.000": 40, "2030-12-31T00:00:00.000": 50}})",
      R"({"1893369600000": {"revenue": 40}, "1924905600000": {"revenue": 50}})",
      R"({"revenue": {"1893337200000": 40, "1924873200000": 50}})",
      R"({"date": {"0": 1893369600000, "1": 1924905600000}, "revenue": {"0": 40, "1": 50}})",
      R"({"0": {"date": "20291231", "revenue": 40}, "1": {"date": "20301231", "revenue": 50}})",
      R"({"columns": ["revenue"], "index": [1893369600000, 1924905600000], "data": [[40], [50]]})",
      R"({"columns": [1893369600000, 1924905600000], "index": ["revenue"], "data": [[40, 50]]})",
      R"({"schema": {"fields": [{"name": "index", "type": "datetime"}], "pandas_version": "1.4.0"},
          "data": [{"index": "2029-12-31T00:00:00.000", "revenue": 40}, {"index": "2030-12-31T00:00:00.000", "revenue": 50}]})",
      R"j([{"Date": "\/Date(1893369600000)\/", "revenue": 40}, {"Date": "\/Date(1924905600000)\/", "revenue": 50}])j",
      R"([{"date": "31/12/2029", "revenue": 40}, {"date": "31/12/2030", "label": "December 31, 30", "revenue": 50}])",
      R"({"dates": ["2029-12-31", "2030-12-31"], "income_statement": {"revenue": [40, 50]}})",
      R"({"labels": ["2029-12-31", "2030-12-31"], "datasets": [{"label": "revenue", "data": [40, 50]}]})",
      R"([["", "2029-12-31", "2030-12-31"], ["revenue", 40, 50]])",
      R"({"revenue": [["2029-12-31", 40], ["2030-12-31", 50]]})",
      R"([{"metric": "revenue", "period": "2029-12-31", "value": 40}, {"metric": "revenue", "period": "2030-12-31", "value": 50}])",
      R"j({"revenue": {"Timestamp('2029-12-31 00:00:00')": 40, "Timestamp('2030-12-31 00:00:00')": 50}})j",
      R"({"financials": "{\"revenue\":{\"1893369600000\":40,\"1924905600000\":50}}"})",
      "{\"date\": \"2029-12-31\", \"revenue\": 40}\r\n{\"date\": \"2030-12-31\", \"revenue\": 50, \"eps\": "
      "NaN}\r\n");
  CAPTURE(text);
  CHECK(json(text) == Lines{"revenue@FY2029@2029-12-31 = 40", "revenue@FY2030@2030-12-31 = 50"});
}

TEST_CASE("a key has the enclosing names that change its meaning, and no others") {
  const auto [text, expected] = GENERATE(table<std::string, Lines>({
      {R"({"data": {"keyMetrics": {"freeCashFlow": 4, "EVToEBITDA": 9}}})",
       {"free_cash_flow = 4", "ev_to_ebitda = 9"}},
      {R"({"revenue": 9, "segments": {"pumps": {"revenue": 4}}})", {"revenue = 9", "pumps_revenue = 4"}},
      {R"({"segments": [{"name": "Pumps", "revenue": 4}, {"segment": "Seals", "revenue": 5}]})",
       {"Pumps_revenue = 4", "Seals_revenue = 5"}},
      {R"({"growth": {"revenue": 8}, "margins": {"gross": 40}})",
       {"revenue_growth = 8", "gross_margins = 40"}},
      {R"({"returns": {"3M": 4}, "cash_flow": {"operating": 5, "capex": 1}})",
       {"returns_3M = 4", "cash_flow_operating = 5", "capex = 1"}},
      {R"({"ticker": "ACME", "NAV": {"debt": 4}, "segments": {"AWS": {"revenue": 5}}})",
       {"NAV_debt = 4", "AWS_revenue = 5"}},
      {R"({"eps": {"low": 1, "high": 2}})", {"eps_low = 1", "eps_high = 2"}},
      {R"({"bull_case": {"valuation": {"pe": 30}}})", {"bull_pe = 30"}},
      {R"({"pump_metrics": {"revenue": 4}})", {"revenue = 4 detail"}},
      {R"({"revenue": 9, "pump_metrics": {"revenue": 4}})",
       {"revenue = 9", "pump_metrics_revenue = 4 detail"}},
      {R"({"ratios": {"roe": 0.264}, "summary": {"roe": "26.4%"}})", {"roe = 26.4 percent"}},
      {R"({"pe": 9, "meta": {"rows": 4}, "zip": "00501", "updated_at": 1924905600, "user_id": 7})",
       {"pe = 9"}},
  }));
  CAPTURE(text);
  CHECK(json(text) == expected);
}

TEST_CASE("a period is put together from its parts") {
  const auto [text, expected] = GENERATE(table<std::string, Lines>({
      {R"({"2030": {"Q1": {"eps": 1}}})", {"eps@Q1 2030 = 1"}},
      {R"([{"year": 2030, "quarter": 2, "eps": 1}])", {"eps@Q2 2030 = 1"}},
      {R"([{"label": "30.2Q", "eps": 1}])", {"eps@2Q30 = 1"}},
      {R"({"annual": {"2030-06-30": {"eps": 4}}, "quarterly": {"2030-09-30": {"eps": 1}}})",
       {"eps@FY2030@2030-06-30 = 4", "eps@Q1 FY2031@2030-09-30 = 1"}},
      {R"({"eps": {"2030-06-30": 1, "2030-09-30": 2}})",
       {"eps@quarter@2030-06-30 = 1", "eps@quarter@2030-09-30 = 2"}},
      {R"({"close": {"2030-06-03": 1, "2030-06-04": 2}})",
       {"close@2030-06-03@2030-06-03 = 1", "close@2030-06-04@2030-06-04 = 2"}},
      {R"({"fiscal_year": 2030, "eps": 4, "price": 50})", {"eps@2030 = 4", "price = 50"}},
      {R"([{"year": 2029, "metrics": {"eps": 3}}, {"year": 2030, "metrics": {"eps": 4}}])",
       {"eps@2029 = 3", "eps@2030 = 4"}},
  }));
  CAPTURE(text);
  CHECK(json(text) == expected);
}

TEST_CASE("a date with slashes is read as the file's other dates show, or not at all") {
  CHECK(json(R"({"close": {"03/04/2030": 1, "25/04/2030": 2}})").at(0) == "close@2030-04-03@2030-04-03 = 1");
  CHECK(json(R"({"close": {"03/04/2030": 1, "03/25/2030": 2}})").at(0) == "close@2030-03-04@2030-03-04 = 1");
  CHECK(losses(facts_of("d.json", R"({"pe": 9, "close": {"03/04/2030": 1}})")) ==
        Lines{"close.03/04/2030: its date may have the day or the month first; write it as YYYY-MM-DD"});
}

TEST_CASE("fiscal periods are named by the company's own calendar") {
  CHECK(period_name({2031, 1, 2}, 12, {}) == "FY2030");
  CHECK(period_name({2031, 2, 1}, 12, {1, -1}) == "FY2030");
  CHECK(period_name({2030, 6, 14}, 3, {12}) == "Q2 2030");
  CHECK(period_name({2030, 12, 28}, 3, {9}) == "Q1 FY2031");
  CHECK(period_name({2031, 3, 29}, 6, {9}) == "H1 FY2031");
  CHECK(period_name({2031, 3, 29}, 12, {9}) == "TTM");
  CHECK(split_camel_case("revenueGrowthYoY") == "revenue_growth_yoy");
}

TEST_CASE("records keyed by ticker are companies, and beside a subject they are its peers") {
  CHECK(json(R"({"pe": {"ACME": 9, "BRK-B": 12, "NOW": 50}})") ==
        Lines{"ACME pe = 9", "BRK-B pe = 12", "NOW pe = 50"});
  CHECK(json(R"({"revenue": {"US": 9, "EMEA": 4}})") == Lines{"revenue_US = 9", "revenue_EMEA = 4"});
  CHECK(json(R"({"symbol": ["ACME", "BOLT"], "pe": [9, 12]})") == Lines{"ACME pe = 9", "BOLT pe = 12"});
  const Facts facts =
      facts_of("d.json", R"({"pe": 9, "peers": [{"symbol": "BOLT", "name": "Bolt Inc", "pe": 12}],
    "metadata": {"symbol": "ACME", "companyName": "Acme Tools"}})");
  CHECK(listing(facts) == Lines{"ACME pe = 9", "BOLT pe = 12"});
  CHECK(facts.companies.at(0).names == Lines{"Acme Tools"});
  CHECK((!facts.companies.at(0).is_peer && facts.companies.at(1).is_peer));
  CHECK(facts.facts.at(1).path == "peers[0].pe");
  CHECK(listing(facts_of("d.csv", "Ticker,Metric,Value\nACME.,Price,4\nACME,P/E,9\n")) ==
        Lines{"Price = 4", "P/E = 9"});
}

TEST_CASE("JSON is known by its content, even under a comment") {
  CHECK(listing(facts_of("<stdin>", "# saved today\n{\"pe\": 9, \"roe\": 4}")) == Lines{"pe = 9", "roe = 4"});
}

TEST_CASE("a unit is given only where the file shows it") {
  CHECK(
      json(
          R"({"units": "USD millions", "revenue": 40, "price": 5, "revenue_per_share": 2, "revenue_growth": 3})") ==
      Lines{"revenue = 40 *1e+06 USD", "price = 5", "revenue_per_share = 2", "revenue_growth = 3"});
  CHECK(
      json(
          R"({"revenue": 200, "net_income": 1, "net_margin": 0.5, "gross_profit": 80, "gross_margin": 0.4})") ==
      Lines{"revenue = 200", "net_income = 1", "net_margin = 0.5 percent", "gross_profit = 80",
            "gross_margin = 40 percent"});
  CHECK(json(R"({"roe_pct": 0.2, "roa_pct": 0.1, "roic_pct": 0.15})") ==
        Lines{"roe_pct = 0.2", "roa_pct = 0.1", "roic_pct = 0.15"});
}

TEST_CASE("any tree is read or refused, and each of its facts has a key and a company") {
  std::mt19937 random(14);
  std::size_t count = 0;
  for (int round = 0; round < 3000; ++round) {
    const std::string text = to_json(random_tree(random, 4));
    CAPTURE(text);
    if (refusal("d.json", text) != "accepted") continue;
    const Facts facts = facts_of("d.json", text);
    for (const Fact& fact : facts.facts) {
      ++count;
      if (fact.key.empty() || fact.company >= facts.companies.size()) FAIL(fact.path);
    }
  }
  CHECK(count > 500);
}

}  // namespace rl::test
