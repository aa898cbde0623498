#include "facts/listing.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace rl::test {

TEST_CASE("validated data gives its company, metrics, details, quarters and exclusions") {
  const Facts facts = facts_of("d.json", R"({
    "ticker": "acme", "company_name": "Acme Tools", "market": "US", "analysis_date": "2031-02-03T09:00:00Z",
    "output_mode": "c", "data_mode": "standard", "price_at_analysis": 41.5, "grade_summary": {"A": 2},
    "validated_metrics": {
      "sales": {"value": 4500, "unit": "millions_usd", "grade": "a", "tag": "[Web]", "display_tag": "[DART-API]",
                "period_end": "2030-12-31", "source_values": [4500, 4510], "difference_pct": 0.2},
      "pe_ratio": {"value": 20, "unit": "x", "grade": "Grade B", "tag": "[≈]", "forward": 17, "upside_pct": 4},
      "consensus": {"rating": "Buy", "avg_target": 50, "grade": "B", "tag": "Est"},
      "roe": {"value": 9, "grade": "D", "forward": 11},
      "beta": 1.2,
      "ev_ebitda": {"value": 8, "grade": "B"}},
    "metrics": {"beta": 7},
    "financials_quarterly": [{"period_end": "2030-09-30", "revenue": 1100000000, "capex": null}],
    "exclusions": [{"metric": "EV EBITDA", "reason": "stale"}, "fcf_yield", {"metric": "roe"}]})");
  CHECK(listing(facts) ==
        Lines{"sales@2030-12-31 = 4500 *1e+06 money USD A [Filing]", "pe_ratio = 20 multiple B",
              "pe_ratio_forward = 17 B detail", "pe_ratio_upside_pct = 4 percent B detail",
              "consensus_avg_target = 50 B [Est] detail", "roe excluded", "beta = 1.2", "ev_ebitda excluded",
              "price_at_analysis = 41.5", "fcf_yield excluded", "revenue@2030-09-30 = 1100000000 detail"});
  const Company& company = facts.companies.at(0);
  CHECK(Lines{company.ticker, company.names.at(0), company.currency, company.analysis_date,
              company.output_mode,
              company.data_mode} == Lines{"ACME", "Acme Tools", "USD", "2031-02-03", "C", "standard"});
  CHECK(facts.facts[1].path == "validated_metrics.pe_ratio");
}

TEST_CASE("hand-written JSON is read in its usual shapes") {
  const auto [text, expected] = GENERATE(table<std::string, Lines>({
      {R"({"pe_ratio": 28.5, "rating": "Buy", "audited": true, "year": 2031})", {"pe_ratio = 28.5"}},
      {"\xEF\xBB\xBF{\"Validated Metrics\": {\"EPS\": {\"VALUE\": \"2.10\", \"Grade\": \"b\"}}}",
       {"EPS = 2.1 B"}},
      {R"({"price": null, "eps": NaN, "note": "NaN", "roe": "N/A"})",
       {"price = none", "eps = none", "roe = none"}},
      {R"({"validated_metrics": {"price": 5}, "price_at_analysis": 6})", {"price = 5"}},
      {R"({"valuation": {"pe": 9}, "revenue": {"unit": "billions", "fy2030": 4}})",
       {"pe = 9", "revenue@FY2030 = 4 *1e+09"}},
      {R"({"eps": [{"period": "Q1 2031", "value": 1}, {"year": 2030, "value": 3}]})",
       {"eps@Q1 2031 = 1", "eps@2030 = 3"}},
      {R"({"ACME": {"pe": 9}, "BOLT": {"pe": 12}})", {"ACME pe = 9", "BOLT pe = 12"}},
      {R"([{"ticker": "NYSE: ACME", "pe": 9}, {"ticker": "Nasdaq:BOLT", "pe": 12}])",
       {"ACME pe = 9", "BOLT pe = 12"}},
      {R"({"EPS": {"FY2030": 2}, "ROE": {"value": 3}})", {"EPS@FY2030 = 2", "ROE = 3"}},
      {R"([{"ticker": "ACME", "pe": 9}, {"ticker": "BOLT", "metrics": {"pe": 12}}])",
       {"ACME pe = 9", "BOLT pe = 12"}},
      {R"({"companies": [{"ticker": "ACME", "pe": 9}, {"ticker": "BOLT", "pe": 12}]})",
       {"ACME pe = 9", "BOLT pe = 12"}},
      {R"([{"metric": "P/E", "value": 9, "source": "Calc"}])", {"P/E = 9 [Calc]"}},
      {"```json\n// checked\n{\"pe\": 9, /* was 8 */ \"url\": \"a//b,}\", \"x\": [1,],\n}\n```\n",
       {"pe = 9"}},
      {R"({"currency": "CAD", "price": "$5", "debt": "US$4M"})",
       {"price = 5 money CAD", "debt = 4 *1e+06 money USD"}},
      {R"({"as_of": "Q3", "market": {"price": {"current": 4, "target": 5}}})",
       {"price = 4", "price_target = 5 detail"}},
      {R"({"pe": 9, "PE": 9.0})", {"pe = 9"}},
      {R"({"margin": {"value": 0.315, "unit": "fraction"}})", {"margin = 31.5 percent"}},
      {R"({"trucks": {"value": 40, "unit": "vehicles"}, "dps": {"value": 2, "unit": "USD per share"}})",
       {"trucks = 40", "dps = 2 money USD"}},
      {R"j({"cash_m": 5, "debt_usd_bn": 2, "roe_pct": 8, "p_b": 3, "bps": 7, "Sales ($M)": 6, "매출(억원)": 4})j",
       {"cash_m = 5 *1e+06", "debt_usd_bn = 2 *1e+09 money USD", "roe_pct = 8 percent", "p_b = 3", "bps = 7",
        "Sales ($M) = 6 *1e+06 money USD", "매출(억원) = 4 *1e+08 money KRW"}},
  }));
  CAPTURE(text);
  CHECK(json(text) == expected);
}

TEST_CASE("numbers written as text keep their sign, scale and unit") {
  const auto [text, expected] = GENERATE(table<std::string, std::string>({
      {"$410.5B", "410.5 *1e+09 money USD"},
      {"28.5x [Calculated]", "28.5 multiple [Calc]"},
      {"−3.5 %", "-3.5 percent"},
      {"1,234", "1234"},
      {"1.234", "1.234"},
      {"1.234,5", "1234.5"},
      {"1 234 567,5", "1234567.5"},
      {"1'234.5", "1234.5"},
      {"12,34,567", "1234567"},
      {"0,315", "0.315"},
      {".5", "0.5"},
      {"２０．５％", "20.5 percent"},
      {"approx. $20", "20 money USD"},
      {"$ (1,234.00)", "-1234 money USD"},
      {"(4.5)%", "-4.5 percent"},
      {"52-", "-52"},
      {"4.1E+11", "410000000000"},
      {"USD 4.5 billion", "4.5 *1e+09 money USD"},
      {"12.5조원", "12.5 *1e+12 money KRW"},
      {"16,000 vehicles", "16000"},
  }));
  CHECK(json(R"({"x": ")" + text + "\"}") == Lines{"x = " + expected});
}

TEST_CASE("text that is no single figure gives no fact") {
  const std::string text = GENERATE("Buy", "Q3 2031", "2031-02-03", "03.02.2031", "3Q31", "18-20", "7/10",
                                    "10-K", "3 reasons to buy");
  CHECK(json(R"({"pe": 9, "x": ")" + text + "\"}") == Lines{"pe = 9"});
}

TEST_CASE("broken and ambiguous JSON is refused with its place and cause") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"  ", "d.json: the data file is empty; write it again"},
      {"{}",
       R"(d.json: the data file holds no figures; give each metric a number, as in {"pe_ratio": 28.3})"},
      {R"({"validated_metrics": 4})",
       "d.json: validated_metrics: found a number where an object of metrics should be; correct the file or "
       "write it again"},
      {R"({"pe": 9, "PE": 11})",
       R"(d.json: PE: "PE" is 11 here but 9 at pe; keep one, or tell them apart by period or ticker)"},
      {R"({"pe": {"value": 9, "Value": 11}})",
       R"(d.json: pe: "Value" is given twice, with different values; keep one of them)"},
      {R"({"cash": {"value": 9, "unit": "milions"}})",
       R"(d.json: cash: the unit "milions" is unknown and may hide a scale; write one such as millions_usd, billions, percent or x)"},
      {R"({"cash_m": "$9B"})",
       "d.json: cash_m: its value, unit and name give different scales; give the scale once"},
      {R"({"pe": {"value": "below 20.5"}})",
       R"(d.json: pe: "below 20.5" has words around its number; leave the number and its unit alone in the value)"},
      {"{\n// none\n\"pe\": 9 8}",
       "d.json:3: not valid JSON at $.pe (unexpected number literal; expected '}'); correct the file or "
       "write it again"},
      {R"({"cash": {"value": 9, "unit": "millions_usd", "currency": "EUR"}})",
       "d.json: cash: it is given in both USD and EUR; give one currency"},
      {R"({"pe": {"value": "high", "unit": "x"}})",
       "d.json: pe: it has a unit, but its value is no number; write a number, or null"},
      {R"({"pe": "1,2,3"})", R"(d.json: pe: "1,2,3" is not a number; write it as 1234.5 or $1.2B)"},
      {R"({"pe": {"value": 9, "grade": "F"}})",
       R"(d.json: pe: the grade "F" is unknown; write A, B, C or D, or leave it out)"},
      {R"({"validated_metrics": {"pe": 9}, "analysis_date": "2/3/2031"})",
       R"(d.json: analysis_date: the date "2/3/2031" may be 2031-02-03 or 2031-03-02; write it as YYYY-MM-DD)"},
      {R"({"pe": 9, "exclusions": [{"reason": "stale"}]})",
       R"(d.json: exclusions[0]: this exclusion names no metric; write it as {"metric": "ev_ebitda"})"},
  }));
  CHECK(refusal("d.json", text) == message);
}

TEST_CASE("an odd unit, grade or duplicate costs only its own fact") {
  const Facts facts = facts_of(
      "d.json", R"({"validated_metrics": {"pe": 9, "roe": 4, "ROE": 5, "beta": {"value": 1, "grade": "F"},
    "cash": {"value": 9, "unit": "milions"}, "margin": "31.5%", "Margin": "32%"}})");
  CHECK(listing(facts) == Lines{"pe = 9", "margin = 31.5 percent"});
  CHECK(
      losses(facts) ==
      Lines{
          R"(validated_metrics.beta: the grade "F" is unknown; write A, B, C or D, or leave it out)",
          R"(validated_metrics.cash: the unit "milions" is unknown and may hide a scale; write one such as millions_usd, billions, percent or x)",
          R"(validated_metrics.ROE: "ROE" is 5 here but 4 at validated_metrics.roe; keep one, or tell them apart by period or ticker)"});
}

TEST_CASE("an analysis result adds only what the validated data beside it lacks") {
  const TempFolder folder;
  const std::string data = folder.write("validated-data.json", R"({"ticker": "ACME", "exclusions": ["roe"],
    "validated_metrics": {"price": 40, "pe": 9}})");
  folder.write("analysis-result.json", R"({"ticker": "ACME", "company_name": "Acme Tools", "output_mode": "C",
    "price_at_analysis": 41, "rr_score": 2.5, "key_metrics": {"pe": 10, "roe": 5, "beta": {"value": 1.5}},
    "scenarios": {"bull": {"target": 60, "return_pct": 50, "probability": 0.3}, "bear": {"target": null, "probability": 0.7}},
    "peer_tickers": ["BOLT"],
    "sections": {"peer_comparison": [{"metric": "P/E", "ACME": "9x", "COG": "8x", "sector_avg": "7x"}, {"ticker": "no_data"}]}})");
  const Facts facts = load_facts(Lines{data});
  CHECK(listing(facts) == Lines{"price = 40", "pe = 9", "roe excluded", "beta = 1.5 analysis",
                                "bull_target = 60 analysis", "bull_return_pct = 50 percent analysis",
                                "bull_probability = 30 percent analysis",
                                "bear_probability = 70 percent analysis", "rr_score = 2.5 analysis"});
  CHECK(facts.files == Lines{data, folder.path("analysis-result.json")});
  CHECK(facts.companies.at(0).names == Lines{"Acme Tools"});
  CHECK(facts.companies.at(0).peers == Lines{"BOLT", "COG"});
}

TEST_CASE("an earnings note takes its figures from the analysis result alone") {
  CHECK(json(R"({"ticker": "ACME", "output_mode": "E", "earnings_sub_mode": "review", "price_at_analysis": 40,
    "options_snapshot": {"spot_price": 41, "iv_percentile": null, "tag": "[Options]"},
    "beat_miss_history": {"quarters": [{"quarter": "Q1 2030", "actual_eps": 2}]},
    "actual_vs_consensus": {"revenue": {"actual": 900, "surprise_pct": 1, "unit": "millions_usd"},
      "operating_margin": {"actual": 0.21},
      "segments": [{"segment": "Drills", "metric": "rev_yoy_pct", "actual": 12}]}})") ==
        Lines{"price_at_analysis = 40 analysis", "spot_price = 41 [Options] analysis",
              "actual_revenue = 900 *1e+06 money USD analysis", "revenue_surprise_pct = 1 percent analysis",
              "actual_operating_margin = 21 percent analysis", "actual_eps@Q1 2030 = 2 analysis",
              "actual_drills_revenue_growth_yoy_pct = 12 percent analysis"});
}

TEST_CASE("several files give one company for each ticker") {
  std::vector<DataFile> files = {{"a.json", R"({"ticker": "ACME", "pe": 9})"},
                                 {"b.csv", "metric,value\nroe,4\n"}};
  CHECK(listing(parse_facts(files)) == Lines{"pe = 9", "roe = 4"});
  files.push_back({"c.json", R"({"ticker": "BOLT", "pe": 12})"});
  CHECK(losses(parse_facts(files)) ==
        Lines{R"(line 2: "roe" belongs to no company, and the data has several; give it a ticker)"});
  files.erase(files.begin() + 1);
  CHECK(listing(parse_facts(files)) == Lines{"ACME pe = 9", "BOLT pe = 12"});
}

}  // namespace rl::test
