#include "facts/listing.hpp"
#include "support/catch.hpp"

namespace rl::test {

TEST_CASE("one sheet gives the same facts however it was saved") {
  const std::string text = GENERATE(
      as<std::string>(), "metric,value,unit\nP/E,20.5,x\nSales,\"4,500\",millions\nNet debt,-12.5,\n",
      "\xEF\xBB\xBFMetric,Value,Unit\r\nP/E,20.5,x\r\nSales,4500,millions\r\nNet debt,(12.5),",
      "metric;value;unit\nP/E;20,5;x\nSales;4.500;millions\nNet debt;-12,5;\n",
      "metric;value;unit\nP/E;20.5;x\nSales;4,500;millions\nNet debt;−12.5;\n",
      "metric\tvalue\tunit\rP/E\t20,5\tx\rSales\t4\u00A0500\tmillions\rNet debt\t12,5-\r",
      "sep=|\nUNIT|METRIC|VALUE\nx|P/E|20.5\nmillions|Sales|4500\n|Net debt|-12.5\n",
      "Acme, key figures,,\n,,\n,Metric , Value ,Unit,Notes\n,Valuation,,\n,P/E,20.5,x,\"two\nlines, "
      "\"\"quoted\"\"\"\n\n"
      ",Metric,Value,Unit\n,Sales,4500,millions\n,Net debt,-12.5\n",
      "No,지표,값,단위\n1,P/E,20.5,x\n2,Sales,4500,millions\n3,Net debt,-12.5,\n");
  CAPTURE(text);
  CHECK(listing(facts_of("d.csv", text)) ==
        Lines{"P/E = 20.5 multiple", "Sales = 4500 *1e+06", "Net debt = -12.5"});
}

TEST_CASE("sheets of other layouts are read") {
  const auto [text, expected] = GENERATE(table<std::string, Lines>({
      {"P/E,20\nROE,8%\n", {"P/E = 20", "ROE = 8 percent"}},
      {"P/E,ROE\n20,8%\n", {"P/E = 20", "ROE = 8 percent"}},
      {"ticker,metric,value,period,grade,tag\nACME,EPS,2,FY30,a,[filing]\nBOLT,EPS,,,d,\n",
       {"ACME EPS@FY30 = 2 A [Filing]", "BOLT EPS excluded"}},
      {"Metric,FY2029,2030E\nEPS,2,\nSales,5,6\n", {"EPS@FY2029 = 2", "Sales@FY2029 = 5", "Sales@2030E = 6"}},
      {"metric,value,period end,tag\nSales,5,47848,Filing.\nTotal,5\n", {"Sales@2030-12-31 = 5 [Filing]"}},
      {"Year,Sales,EPS\n2030,5,2\n", {"Sales@2030 = 5", "EPS@2030 = 2"}},
      {"Metric,Actual,Unit\nYear,2030\nFloor area,5,m2\n", {"Floor area = 5"}},
      {",ACME,BOLT\nP/E,9,12\n", {"ACME P/E = 9", "BOLT P/E = 12"}},
      {"Ticker,Price,P/E\nACME,40,9\nBOLT,#N/A,12\n",
       {"ACME Price = 40", "ACME P/E = 9", "BOLT Price = none", "BOLT P/E = 12"}},
      {"metric,value,date\nSales,5,3/31/2030\nSales,6,30.06.2030\nP/E,9,1/2/2031\n",
       {"Sales@2030-03-31 = 5", "Sales@2030-06-30 = 6", "P/E = 9"}},
      {"\xC1\xF6\xC7\xA5,\xB0\xAA\n\xB8\xC5\xC3\xE2,12\n", {"매출 = 12"}},
      {std::string("\xFF\xFE"
                   "a\0\t\0"
                   "1\0",
                   8),
       {"a = 1"}},
  }));
  CAPTURE(text);
  CHECK(listing(facts_of("d.csv", text)) == expected);
}

TEST_CASE("a sheet names its company above the table or in it") {
  const Facts facts = facts_of(
      "d.csv", "Company: Hanbit\nTicker,9990\nmetric,value\nAnalysis date,28-Feb-2031\nPrice,\"₩52,000\"\n");
  const Company& company = facts.companies.at(0);
  CHECK(Lines{company.ticker, company.names.at(0), company.analysis_date, company.currency} ==
        Lines{"009990", "Hanbit", "2031-02-28", "KRW"});
  CHECK(facts.facts.at(0).path == "line 5");
}

TEST_CASE("a value with an unclear decimal mark is lost alone") {
  const Facts facts = facts_of("d.csv", "metric\tvalue\na\t1,5\nb\t2.5\nc\t1,234\n");
  CHECK(listing(facts) == Lines{"a = 1.5", "b = 2.5"});
  CHECK(losses(facts).at(0).starts_with(R"(line 4: "1,234" may have a decimal mark)"));
}

TEST_CASE("an ambiguous sheet is refused with its line and cause") {
  const auto [text, start] = GENERATE(table<std::string, std::string>({
      {"metric;value\nSales;1.234\n",
       R"(d.csv: line 2: "1.234" may have a decimal mark or a thousands separator)"},
      {"metric,value\nSales,4,500\n", "d.csv: line 2: this row has more cells than the header"},
      {"metric,value,unit\nSales,4,500\n", "d.csv: line 2: the value seems to run on into the next cell"},
      {"metric,value\nP/E,9\nP/E,11\n", R"(d.csv: line 3: "P/E" is 11 here but 9 at line 2)"},
      {"metric,value\n\"P/E,9\n", "d.csv:2: a quotation mark is never closed"},
      {"metric,value\nP/E" + std::string(600, ',') + "9\n", "d.csv:2: a row has more than 512 cells"},
      {"P/E,9,11\n", "d.csv: no row names the columns"},
      {"PK\x03\x04", "d.csv: a workbook cannot be read as data; save the sheet as CSV"},
  }));
  CHECK(refusal("d.csv", text).substr(0, start.size()) == start);
}

}  // namespace rl::test
