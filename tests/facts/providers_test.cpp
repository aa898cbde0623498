#include "facts/listing.hpp"
#include "support/catch.hpp"

namespace rl::test {
namespace {

std::string filing(const std::string& body) {
  return R"(<?xml version="1.0"?><html xmlns:ix="http://www.xbrl.org/2013/inlineXBRL"><body><ix:header>
    <ix:nonNumeric name="dei:DocumentFiscalYearFocus" contextRef="half">2031</ix:nonNumeric>
    <xbrli:context id="half"><xbrli:startDate>2030-09-29</xbrli:startDate><xbrli:endDate>2031-03-29</xbrli:endDate></xbrli:context>
    <xbrli:context id="q"><xbrli:startDate>2030-12-29</xbrli:startDate><xbrli:endDate>2031-03-29</xbrli:endDate></xbrli:context>
    <xbrli:context id="pumps"><xbrldi:explicitMember dimension="srt:ProductOrServiceAxis">acme:WaterPumpsMember</xbrldi:explicitMember>
      <xbrli:startDate>2030-12-29</xbrli:startDate><xbrli:endDate>2031-03-29</xbrli:endDate></xbrli:context>
    <xbrli:unit id="usd"><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unit>
    <xbrli:unit id="n"><xbrli:measure>xbrli:pure</xbrli:measure></xbrli:unit></ix:header>
    <ix:nonNumeric name="dei:TradingSymbol" contextRef="half"><b>ACME</b></ix:nonNumeric>)" +
         body + "</body></html>";
}

}  // namespace

TEST_CASE("a provider's fields have the provider's names and units") {
  const auto [text, format, expected] = GENERATE(table<std::string, std::string, Lines>({
      {R"({"maxAge": 1, "profitMargins": 0.12, "debtToEquity": 38.5, "trailingPE": 18, "companyOfficers": [{"age": 50}]})",
       "Yahoo Finance",
       {"net_margin@TTM = 12 percent", "debt_to_equity = 38.5 percent", "pe_ratio = 18 multiple"}},
      {R"({"quoteType": "EQUITY", "currentPrice": 50, "dividendRate": 0.2, "dividendYield": 0.4})",
       "Yahoo Finance",
       {"price = 50", "dividend_per_share = 0.2", "dividend_yield = 0.4 percent"}},
      {R"({"quoteType": "EQUITY", "currentPrice": 50, "dividendRate": 2, "dividendYield": 0.04})",
       "Yahoo Finance",
       {"price = 50", "dividend_per_share = 2", "dividend_yield = 4 percent"}},
      {R"({"quoteType": "EQUITY", "dividendYield": 0.4})", "Yahoo Finance", {"dividend_yield = 0.4"}},
      {R"({"currency": "GBp", "financialCurrency": "GBP", "currentPrice": 412, "trailingEps": 0.3, "marketCap": 2000000})",
       "Yahoo Finance",
       {"price = 412 *0.01 money", "eps@TTM = 0.3", "market_cap = 2000000"}},
      {R"({"currency": "USD", "financialCurrency": "CNY", "marketCap": 2000000, "totalRevenue": 8000000})",
       "Yahoo Finance",
       {"market_cap = 2000000", "revenue@TTM = 8000000 CNY"}},
      {R"({"quoteSummary": {"result": [{"financialData": {"maxAge": 1, "grossMargins": {"raw": 0.4, "fmt": "40.00%"}}}]}})",
       "Yahoo Finance",
       {"gross_margin@TTM = 40 percent"}},
      {R"([{"asOfDate": "2030-06-30", "periodType": "12M", "TotalRevenue": 8}, {"asOfDate": "2030-09-30", "periodType": "TTM", "TotalRevenue": 9}])",
       "Yahoo Finance",
       {"revenue@FY2030@2030-06-30 = 8", "revenue@TTM@2030-09-30 = 9"}},
      {R"([{"date": "2030-12-28", "calendarYear": "2031", "period": "Q1", "netIncomeRatio": 0.1, "epsdiluted": 3}])",
       "Financial Modeling Prep",
       {"net_margin@Q1 2031@2030-12-28 = 10 percent", "diluted_eps@Q1 2031@2030-12-28 = 3"}},
      {R"([{"dividendYielTTM": 0.005, "returnOnEquityTTM": 1.5}])",
       "Financial Modeling Prep",
       {"dividend_yield@TTM = 0.5 percent", "roe@TTM = 150 percent"}},
      {R"({"Symbol": "ACME", "ReturnOnEquityTTM": "0.21", "PERatio": "None", "BookValue": "4.1"})",
       "Alpha Vantage",
       {"roe@TTM = 21 percent", "book_value_per_share = 4.1"}},
      {R"({"Global Quote": {"01. symbol": "ACME", "05. price": "41.5000", "10. change percent": "-0.5%"}})",
       "Alpha Vantage",
       {"price = 41.5", "daily_price_change_pct = -0.5 percent"}},
      {R"({"annualReports": [{"fiscalDateEnding": "2030-09-30", "totalRevenue": "4500000"}]})",
       "Alpha Vantage",
       {"total_revenue@FY2030@2030-09-30 = 4500000"}},
      {R"({"c": 2.1, "dp": 1.4, "pc": 2, "t": 1930400000})",
       "Finnhub",
       {"price = 2.1", "daily_price_change_pct = 1.4 percent", "previous_close = 2"}},
      {R"({"metricType": "all", "metric": {"marketCapitalization": 950, "roeTTM": 0.8},
           "series": {"annual": {"netMargin": [{"period": "2030-12-31", "v": 0.2}]}}})",
       "Finnhub",
       {"market_cap = 950 *1e+06", "roe@TTM = 0.8 percent", "net_margin@FY2030@2030-12-31 = 20 percent"}},
      {R"j({"status": "000", "list": [{"reprt_code": "11012", "bsns_year": "2030", "sj_div": "IS", "account_nm": "영업이익(손실)",
           "thstrm_amount": "-1,200", "thstrm_add_amount": "300", "frmtrm_q_amount": "900", "frmtrm_add_amount": ""},
          {"reprt_code": "11012", "bsns_year": "2030", "sj_div": "BS", "fs_div": "OFS", "account_id": "ifrs-full_Assets", "account_nm": "자산총계",
           "thstrm_amount": "70", "frmtrm_amount": "60"}]})j",
       "OpenDART",
       {"standalone_total_assets@FY2029 = 60 money KRW", "standalone_total_assets@Q2 2030 = 70 money KRW",
        "operating_income@Q2 2029 = 900 money KRW", "operating_income@H1 2030 = 300 money KRW",
        "operating_income@Q2 2030 = -1200 money KRW"}},
  }));
  CAPTURE(text);
  const Facts facts = facts_of("d.json", text);
  CHECK_THAT(listing(facts), Catch::UnorderedEquals(expected));
  CHECK(facts.formats == Lines{format});
}

TEST_CASE("a US listing's price is in dollars where only the statements' currency is given") {
  const Facts facts = facts_of(
      "d.json",
      R"({"acme": {"maxAge": 1, "currentPrice": 9, "totalDebt": 7000000, "financialCurrency": "TWD"}})");
  CHECK(listing(facts) == Lines{"price = 9", "total_debt = 7000000 TWD"});
  CHECK(facts.companies.at(0).currency == "USD");
}

TEST_CASE("a provider's units stay with its own part of a file") {
  CHECK(listing(facts_of(
            "d.json", R"({"info": {"maxAge": 1, "payoutRatio": 0.4}, "summary": {"returnOnEquity": 17}})")) ==
        Lines{"payout_ratio = 40 percent", "return_on_equity = 17"});
}

TEST_CASE("company facts give each period once, by the fiscal calendar, as last filed") {
  const Facts facts = facts_of("d.json", R"({"cik": 1, "entityName": "ACME CORP", "facts": {"us-gaap": {
    "Revenues": {"units": {"USD": [
      {"start": "2029-02-04", "end": "2030-02-02", "val": 41, "fy": 2030, "fp": "FY", "filed": "2031-03-20"},
      {"start": "2029-02-04", "end": "2030-02-02", "val": 40, "fy": 2029, "fp": "FY", "filed": "2030-03-20"},
      {"start": "2030-02-03", "end": "2030-11-02", "val": 36, "fy": 2030, "fp": "Q3", "filed": "2030-12-01"},
      {"start": "2030-02-03", "end": "2031-02-01", "val": 50, "fy": 2030, "fp": "FY", "filed": "2031-03-20"}, {"val": 1}]}},
    "Assets": {"units": {"USD": [{"end": "2031-02-01", "val": 90}], "EUR": [{"end": "2031-02-01", "val": 80}]}}}}})");
  CHECK(listing(facts) == Lines{"revenue@FY2029@2030-02-02 = 41 money USD",
                                "originally_filed_revenue@FY2029@2030-02-02 = 40 money USD detail",
                                "revenue_ytd@Q3 FY2030@2030-11-02 = 36 money USD",
                                "revenue@FY2030@2031-02-01 = 50 money USD",
                                "total_assets@FY2030@2031-02-01 = 90 money USD",
                                "total_assets_in_eur@FY2030@2031-02-01 = 80 money EUR"});
  CHECK(facts.facts.at(0).path == "facts.us-gaap.Revenues.units.USD[0]");
  CHECK(losses(facts).size() == 1);
}

TEST_CASE("a filing's tagged numbers keep their scale, sign, period and segment") {
  const Facts facts = facts_of("q.htm", filing(R"(
    <ix:nonFraction name="us-gaap:Revenues" contextRef="q" unitRef="usd" scale="8" decimals="-8">45</ix:nonFraction>
    <ix:nonFraction name="us-gaap:Revenues" contextRef="q" unitRef="usd" scale="6" decimals="-6" id="a">4,512</ix:nonFraction>
    <ix:nonFraction name="us-gaap:Revenues" contextRef="pumps" unitRef="usd" format="ixt:num-comma-decimal">1.200,5</ix:nonFraction>
    (<ix:nonFraction name="us-gaap:NetIncomeLoss" contextRef="half" unitRef="usd" sign="-">12</ix:nonFraction>)
    <ix:nonFraction name="acme:RestructuringCharges" contextRef="q" unitRef="usd" format="ixt:fixed-zero">&#8212;</ix:nonFraction>
    <ix:nonFraction name="us-gaap:EffectiveIncomeTaxRateContinuingOperations" contextRef="q" unitRef="n" scale="-2">16.4</ix:nonFraction>
    <ix:nonFraction name="us-gaap:Goodwill" contextRef="q" unitRef="usd" xsi:nil="true"/>)"));
  CHECK(listing(facts) == Lines{"revenue@Q2 FY2031@2031-03-29 = 4512000000 money USD",
                                "water_pumps_revenue@Q2 FY2031@2031-03-29 = 1200.5 money USD detail",
                                "net_income@H1 FY2031@2031-03-29 = -12 money USD",
                                "restructuring_charges@Q2 FY2031@2031-03-29 = 0 money USD detail",
                                "tax_rate@Q2 FY2031@2031-03-29 = 16.4 percent"});
  CHECK(facts.facts.at(0).path == "us-gaap:Revenues#a");
  CHECK(facts.companies.at(0).ticker == "ACME");
}

TEST_CASE("a page that is no filing is refused with the remedy") {
  CHECK(refusal("q.htm", "<html><p>4</p></html>")
            .starts_with("q.htm: this page has no inline XBRL; give a filing's"));
  CHECK(refusal("q.htm", filing("<br>")).starts_with("q.htm:9: not well-formed XHTML"));
  std::string deep = "x";
  for (int level = 0; level < 600; ++level) deep.insert(0, "<b>").append("</b>");
  CHECK(refusal("q.htm", filing(deep)).starts_with("q.htm: its elements are nested more than 512 deep"));
}

}  // namespace rl::test
