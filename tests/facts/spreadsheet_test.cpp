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
  CHECK(csv(text) == Lines{"P/E = 20.5 multiple", "Sales = 4500 *1e+06", "Net debt = -12.5"});
}

TEST_CASE("sheets of other layouts are read") {
  const auto [text, expected] = GENERATE(table<std::string, Lines>({
      {"P/E,20\nROE,8%\n", {"P/E = 20", "ROE = 8 percent"}},
      {"P/E,ROE\n20,8%\n", {"P/E = 20", "ROE = 8 percent"}},
      {"ticker,metric,value,period,grade,tag\nACME,EPS,2,FY30,a,[filing]\nBOLT,EPS,,,d,\n",
       {"ACME EPS@FY30 = 2 A [Filing]", "BOLT EPS excluded"}},
      {"Metric,FY2029,2030E\nEPS,2,\nSales,5,6\n", {"EPS@FY2029 = 2", "Sales@FY2029 = 5", "Sales@2030E = 6"}},
      {"metric,value,period end,tag\nSales,5,47848,Filing.\nTotal,5\n", {"Sales@2030-12-31 = 5 [Filing]"}},
      {"Metric,FY2029,FY2030\nTicker,ACME,ACME\nSales,5,6\n", {"Sales@FY2029 = 5", "Sales@FY2030 = 6"}},
      {"Metric,FY2030\nEPS (p),24.3\n", {"EPS@FY2030 = 24.3 *0.01 money GBP"}},
      {"구분,FY2030\n영업이익 (p),243\n", {"영업이익 (p)@FY2030 = 243"}},
      {"Year,Sales,EPS\n2030,5,2\n", {"Sales@2030 = 5", "EPS@2030 = 2"}},
      {"Metric,Actual,Unit\nYear,2030\nFloor area,5,m2\n", {"Floor area = 5"}},
      {",ACME,BOLT\nP/E,9,12\n", {"ACME P/E = 9", "BOLT P/E = 12"}},
      {"Ticker,Price,P/E\nACME,40,9\nBOLT,#N/A,12\n",
       {"ACME Price = 40", "ACME P/E = 9", "BOLT Price = none", "BOLT P/E = 12"}},
      {"metric,value,date\nSales,5,3/31/2030\nSales,6,30.06.2030\nP/E,9,1/2/2031\n",
       {"Sales@quarter@2030-03-31 = 5", "Sales@quarter@2030-06-30 = 6", "P/E = 9"}},
      {"\xC1\xF6\xC7\xA5,\xB0\xAA\n\xB8\xC5\xC3\xE2,12\n", {"매출 = 12"}},
      {std::string("\xFF\xFE"
                   "a\0\t\0"
                   "1\0",
                   8),
       {"a = 1"}},
  }));
  CAPTURE(text);
  CHECK(csv(text) == expected);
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

TEST_CASE("a model's layout is understood") {
  const auto [text, expected] = GENERATE(table<std::string, Lines>({
      {"\"$ in millions, except per share\"\nMetric,Value\nBacklog,2526\nEPS,0.96\nStores,40\nGross "
       "margin,39%\n",
       {"Backlog = 2526 *1e+06 money USD", "EPS = 0.96", "Stores = 40", "Gross margin = 39 percent"}},
      {"(단위: 억원)\n구분,2030\n매출액,4560\n증가율,5%\n",
       {"매출액@2030 = 4560 *1e+08 money KRW", "매출액 growth@2030 = 5 percent"}},
      {"Metric,FY30A\nRevenue ($m),44\n% y/y,4.1%\n% q/q,1%\nEPS,3\nPrior,2.9\n",
       {"Revenue@FY30A = 44 *1e+06 money USD", "Revenue growth@FY30A = 4.1 percent",
        "Revenue growth QoQ@FY30A = 1 percent", "EPS@FY30A = 3", "EPS prior@FY30A = 2.9"}},
      {",3Q30,3Q29,% y/y\nRevenue,11,10,10%\n",
       {"Revenue@3Q30 = 11", "Revenue@3Q29 = 10", "Revenue growth@3Q30 = 10 percent"}},
      {",2030,,2031,\n,Q3,Q4,Q1,Q2\nEPS,1,2,3,4\n",
       {"EPS@Q3 2030 = 1", "EPS@Q4 2030 = 2", "EPS@Q1 2031 = 3", "EPS@Q2 2031 = 4"}},
      {",Actual,Forecast,\n,2029,2030,2031\nEPS,1,2,3\n", {"EPS@2029 = 1", "EPS@2030E = 2", "EPS@2031E = 3"}},
      {"3Q30 variance\n,Actual,Consensus,Prior\nEPS,3,2,1\n",
       {"EPS@3Q30 = 3", "EPS consensus@3Q30 = 2", "EPS prior@3Q30 = 1"}},
      {"Rating,Buy,,,FY30,FY31\nPrice,84,,EPS,3,4\n", {"Price = 84", "EPS@FY30 = 3", "EPS@FY31 = 4"}},
      {"Price,84,P/E,20\n52-week range,60 - 90\n",
       {"Price = 84", "P/E = 20", "52-week low = 60", "52-week high = 90"}},
      {",FY30\nPumps,6\nValves,4\nTotal revenue,10\n",
       {"Pumps revenue@FY30 = 6", "Valves revenue@FY30 = 4", "Total revenue@FY30 = 10"}},
      {",FY30\nNorth\nEBIT,6\nSouth\nEBIT,4\n", {"North EBIT@FY30 = 6", "South EBIT@FY30 = 4"}},
      {",FY30,FY31\nEPS,1,2\n\nValuation\nWACC,9%\n", {"EPS@FY30 = 1", "EPS@FY31 = 2", "WACC = 9 percent"}},
      {"Price,84\n\nWACC by growth,2%,3%\n9%,80,90\n10%,70,75\n", {"Price = 84"}},
      {"Metric,12/31/2029,12/31/2030\nEPS,2.1,2.5\n",
       {"EPS@FY2029@2029-12-31 = 2.1", "EPS@FY2030@2030-12-31 = 2.5"}},
      {"Metric,1/2/2030,28/2/2030\nPrice,2,3\n", {"Price@2030-02-01 = 2", "Price@2030-02-28 = 3"}},
      {"Metric,FY29,FY30\nGross margin %,0.4736,0.5\nROE %,0.7,12\n",
       {"Gross margin@FY29 = 0.4736", "Gross margin@FY30 = 0.5", "ROE@FY29 = 0.7 percent",
        "ROE@FY30 = 12 percent"}},
      {"Acme Tools (ACME)\nPrice,84\n\nCompany,Ticker,P/E\nAcme Tools,ACME US,20\nBolt,BOLT "
       "US,12\nMedian,,16\n",
       {"ACME Price = 84", "ACME P/E = 20", "BOLT P/E = 12", "ACME peer Median P/E = 16"}},
      {"Price,84\n\nCompany,P/E\nBolt Works,12\nCrane Works,14\n",
       {"Price = 84", "Bolt Works P/E = 12", "Crane Works P/E = 14"}},
      {"Metric,Unit,FY30\nVolume,000t,182\n", {"Volume@FY30 = 182 *1000"}},
      {"Metric,FY30,Metric,FY31\nEPS,2,DPS,1\n", {"EPS@FY30 = 2", "DPS@FY31 = 1"}},
      {"Company,P/E,P/B\nBolt Works,12,2\n\nInputs\nNet debt,9\n",
       {"Bolt Works P/E = 12", "Bolt Works P/B = 2", "Net debt = 9"}},
      {"metric,Q1_2030A,FY2031_guidance\nnet_sales,1,5\n",
       {"net_sales@Q1 2030A = 1", "net_sales guidance@FY2031 = 5"}},
      {"Date,Sales,EPS\n2030-03-31,inf,１.５\n2030-06-30,5,2\nTotal,5,3.5\n",
       {"EPS@quarter@2030-03-31 = 1.5", "Sales@2030-06-30 = 5", "EPS@quarter@2030-06-30 = 2"}},
      {"Ticker,Price,P/E\nACME,#N/A,9\nBOLT,,12\nMedian,,10.5\n",
       {"ACME Price = none", "ACME P/E = 9", "BOLT P/E = 12"}},
      {"Ticker,Company,P/E\nPRCE,Price Brothers,9\nBOLT,Bolt,12\n", {"PRCE P/E = 9", "BOLT P/E = 12"}},
      {"Ticker,Metric,Value\nHRLW.,Price,84.2\nHRLW,P/E,20.7\n", {"Price = 84.2", "P/E = 20.7"}},
      {"지표,값\n현재가,\"\\72,500\"\n", {"현재가 = 72500 money KRW"}},
  }));
  CAPTURE(text);
  CHECK(csv(text) == expected);
}

TEST_CASE("what a spreadsheet does to a date and a code is undone") {
  const Company company = facts_of("d.csv", "Ticker,9990\nAnalysis date,14-Feb-31\nP/E,20\n").companies.at(0);
  CHECK(company.analysis_date == "2031-02-14");
  CHECK(company.names == Lines{"009990"});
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
      {"PK\x03\x04", "d.csv: it is not a whole Excel workbook"},
  }));
  CHECK(refusal("d.csv", text).substr(0, start.size()) == start);
}

}  // namespace rl::test
