// Files as programs, models and analysts leave them.
#include "facts/listing.hpp"
#include "support/catch.hpp"

namespace rl::test {

TEST_CASE("what Python prints is read as JSON") {
  CHECK(json("{'name': 'Acme\\'s \"Tools\"', 'listed': True, 'pe': np.float64(24.1), 'beta': nan, 'path': "
             "'C:\\data'}") == Lines{"pe = 24.1", "beta = none"});
  CHECK(json("[{\"price\": 84.2}]\n[{\"pe\": 24.1}]") == Lines{"price = 84.2", "pe = 24.1"});
}

TEST_CASE("metadata and notes give the totals their scale") {
  CHECK(json(R"({"metadata": {"units": "millions"}, "revenue": 4500, "eps": 3.2})") ==
        Lines{"revenue = 4500 *1e+06", "eps = 3.2"});
  CHECK(json(R"({"note": "All figures in EUR millions except per share", "revenue": 4500, "eps": 3.2})") ==
        Lines{"revenue = 4500 *1e+06 EUR", "eps = 3.2"});
}

TEST_CASE("a short ending is a scale only after a total") {
  CHECK(json(R"({"market_cap_b": 8.3, "fcf_musd": 410, "p_b": 2.1, "revenue_segment_b": 7})") ==
        Lines{"market_cap_b = 8.3 *1e+09", "fcf_musd = 410 *1e+06 money USD", "p_b = 2.1",
              "revenue_segment_b = 7"});
}

TEST_CASE("a figure may have a remark, and a range is two figures") {
  CHECK(json(R"-({"pe": "24.1x (TTM)", "revenue": "€4.5B (+9.8% YoY)", "range_52w": "€63.15 - 91.40"})-") ==
        Lines{"pe@TTM = 24.1 multiple", "revenue = 4.5 *1e+09 money EUR", "52w_low = 63.15 money EUR",
              "52w_high = 91.4 money EUR"});
  CHECK(json(R"({"target_range": [90, 110]})") == Lines{"target_low = 90", "target_high = 110"});
}

TEST_CASE("a record may say that it is an estimate, and a count takes no currency from it") {
  CHECK(json(R"([{"year": 2031, "eps": 3.6, "estimate": true}])") == Lines{"eps@2031E = 3.6"});
  CHECK(json(R"([{"metric": "Shares outstanding", "value": 120, "unit": "EUR"}])") ==
        Lines{"Shares outstanding = 120"});
}

TEST_CASE("a data frame's index and columns may have two levels") {
  CHECK(
      json(
          R"({"index": [["ACME", "2030"], ["BOLT", "2030"]], "columns": [["Income", "EPS"]], "data": [[3.2], [1.1]]})") ==
      Lines{"ACME EPS@2030 = 3.2", "BOLT EPS@2030 = 1.1"});
  const Facts prices =
      facts_of("d.csv", "Price,Close,Close\nTicker,ACME,BOLT\nDate,,\n2031-01-30,83.1,20.5\n");
  CHECK(listing(prices) == Lines{"ACME Close@2031-01-30 = 83.1", "BOLT Close@2031-01-30 = 20.5"});
}

TEST_CASE("a provider's fields keep their meaning in a CSV file") {
  CHECK(csv("key,value\nsymbol,ACME\nzip,95014\nprofitMargins,0.123\n") ==
        Lines{"net_margin@TTM = 12.3 percent"});
  CHECK(csv(",2030-12-31,2029-12-31\nTax Rate For Calcs,0.21,0.2\n").at(0) ==
        "tax_rate_for_calcs@FY2030@2030-12-31 = 21 percent");
  const Facts facts = facts_of(
      "d.csv", ",asOfDate,periodType,TotalRevenue\n0,2030-12-31,12M,4500000\n1,2030-12-31,3M,1200000\n");
  CHECK(listing(facts) ==
        Lines{"revenue@FY2030@2030-12-31 = 4500000", "revenue@Q4 2030@2030-12-31 = 1200000"});
  CHECK(facts.facts.at(1).path == "line 3, TotalRevenue");
  CHECK(csv("reprt_code,bsns_year,sj_div,account_nm,thstrm_amount\n11011,2030,IS,매출액,4500\n") ==
        Lines{"revenue@FY2030 = 4500 money KRW"});
}

TEST_CASE("a provider may date its trailing figures, and mean the statements by its currency") {
  CHECK(json(R"({"maxAge": 1, "totalRevenue": 4500000, "mostRecentQuarter": 1924905600})") ==
        Lines{"revenue@TTM@2030-12-31 = 4500000"});
  CHECK(facts_of("d.json", R"({"ticker": "ACME", "currency": "CNY", "shareOutstanding": 120})")
            .companies.at(0)
            .currency == "USD");
}

TEST_CASE("dates and months are named by how far apart they are") {
  CHECK(csv(",2029-06-30 00:00:00,2030-06-30 00:00:00\nEPS,3,4\n") ==
        Lines{"EPS@FY2029@2029-06-30 = 3", "EPS@FY2030@2030-06-30 = 4"});
  CHECK(csv(",2029.12,2030.12(E),2030.06,2030.09\nEPS,3,4,1,2\n") ==
        Lines{"EPS@FY2029 = 3", "EPS@FY2030E = 4", "EPS@Q2 2030 = 1", "EPS@Q3 2030 = 2"});
  CHECK(csv(",Three months ended,\n,2029-06-30,2030-06-30\nEPS,3,4\n").at(1) == "EPS@quarter@2030-06-30 = 4");
  CHECK(json(R"({"2029.12": {"eps": 3}, "2030.12": {"eps": 4}})") ==
        Lines{"eps@FY2029 = 3", "eps@FY2030 = 4"});
  CHECK(csv("year,quarter,eps\n2030,3,0.8\n") == Lines{"eps@Q3 2030 = 0.8"});
  CHECK(csv("# Prices\n\nDate,Close\n2031-01-29,82\n2031-01-30,83\n2031-01-31,84\n").at(2) ==
        "Close@2031-01-31@2031-01-31 = 84");
  CHECK(csv("Year,Revenue,EBITDA\n2030A,45,9\n2031E mid,48,10\n").at(2) == "mid Revenue@2031E = 48");
}

TEST_CASE("a table in Markdown, and lines of labels, are sheets") {
  CHECK(csv("| Metric | FY29 | FY30 |\n|---|---:|---:|\n| EPS | 3.05 | 3.20 |\n") ==
        Lines{"EPS@FY29 = 3.05", "EPS@FY30 = 3.2"});
  CHECK(csv("Price: 84.20\nRevenue: 4,500 million\n") == Lines{"Price = 84.2", "Revenue = 4500 *1e+06"});
}

TEST_CASE("an export may have titles, several dates and years with a point") {
  CHECK(csv("Statements\n\ndate,calendarYear,period,revenue\n2030-09-28,2030.0,FY,4500000\nTotal,,,"
            "4500000\n") == Lines{"revenue@FY2030@2030-09-28 = 4500000"});
  CHECK(csv("In thousands\n,2030-12-31\nNormalized EBITDA,900000\n") ==
        Lines{"Normalized EBITDA@2030-12-31 = 900000 *1000"});
  CHECK(csv("Ticker,Report Date,Publish Date,EPS\nACME,2030-12-31,2031-02-03,0.9\n") ==
        Lines{"EPS@2030-12-31 = 0.9"});
  CHECK(csv("Daily prices\nDate,Open,Close\n-,-,-\n20310130,82,83\n").at(1) == "Close@2031-01-30 = 83");
  CHECK(csv("timestamp,close\n1927800000,83\n") == Lines{"close@2031-02-02 = 83"});
  CHECK(csv(",Q3-30,Q4-30\n**EPS**,0.8,0.9\n") == Lines{"EPS@Q3'30 = 0.8", "EPS@Q4'30 = 0.9"});
  CHECK(facts_of("d.csv", "종목코드,PER\nA012340,12.5\n").companies.at(0).ticker == "012340");
  CHECK(json("Here it is:\n```json\n{\"pe\": 24.1}\n```\nAnything else?") == Lines{"pe = 24.1"});
  CHECK_THAT(refusal("d.csv", "Revenue,4100,4500\nEPS,3.05,3.2\n"),
             Catch::Contains("no row names the columns"));
}

TEST_CASE("a file with no figures costs nothing beside one that has some") {
  const std::string useless = GENERATE("", "null", "Rate limit exceeded", R"({"error": "no such symbol"})");
  const Facts facts = parse_facts(std::vector<DataFile>{{"a.json", R"({"pe": 24})"}, {"b.json", useless}});
  CHECK(listing(facts) == Lines{"pe = 24"});
  CHECK(losses(facts).size() == 1);
}

TEST_CASE("each figure of a sheet has the currency that its own words give") {
  CHECK(csv("Price (NZ$),1.96\nTarget,$2.40\nShares outstanding (m),$342\n") ==
        Lines{"Price = 1.96 money NZD", "Target = 2.4 money NZD", "Shares outstanding = 342 *1e+06"});
  CHECK(csv("Fair value (USD),27\nFair value (AUD),41\n") ==
        Lines{"Fair value = 27 money USD", "Fair value (AUD) = 41 money AUD"});
  CHECK(csv("Sector,Mining\nReporting currency,USD\nFX rate,0.655\n") == Lines{"FX rate = 0.655"});
}

TEST_CASE("a list below a table of peers has no peers in it") {
  CHECK(csv("Ticker,ACME\n\nCompany,P/E,P/B\nBolt,10,1\nCog,12,2\n\nOwn figures\nEBITDA,90\nFX rate,0.655\n")
            .back() == "ACME FX rate = 0.655");
}

TEST_CASE("a sensitivity table's inputs are not the model's") {
  CHECK(csv("Beta,0.9\n\nROE →,15%,18%\nFade 5yr,1.45,1.62\nFade 7yr,1.55,1.78\n") == Lines{"Beta = 0.9"});
}

TEST_CASE("a sheet's note spares the table beside it, and not a label's working") {
  CHECK(csv("Cash flow,,,Peer tax,2719\nin thousands,,,Peer sales,9000\nTaxes (28%),420\n") ==
        Lines{"Taxes (28%) = 420 *1000", "Peer tax = 2719", "Peer sales = 9000"});
}

}  // namespace rl::test
