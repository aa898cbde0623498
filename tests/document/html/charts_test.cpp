#include "document/html/charts.hpp"

#include "support/catch.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

std::string series_in(const std::string& page) {
  std::string text;
  for (const ChartSeries& series : html::read_charts(page))
    text += series.name + ": " + join(series.labels, "|") + " = " + join(series.values, "|") + "\n";
  return text;
}

std::string chart(const std::string& data) {
  return "new Chart(c, {data: {labels: ['a, b', \"c\"], datasets: [{label: 'Sales', " + data + "}]}});";
}

}  // namespace

TEST_CASE("a chart's series is read where it is listed outright") {
  CHECK(series_in("<script>" + chart("data: [1.5, -2], fill: f(1, 2)") + "</script>") ==
        "Sales: a, b|c = 1.5|-2\n");
  CHECK(series_in("<SCRIPT> let data = [1, 2]; data = [3, null]; " + chart("data") + "</SCRIPT>") ==
        "Sales: a, b|c = 3|null\n");
}

TEST_CASE("a series that is computed, commented out or cut short is not read") {
  for (const std::string& script :
       {chart("data: [1, 2].map(v => v / 10)"), " const x = [1, 2]; " + chart("data: x.map(f)"),
        chart("data: [1]"), "// " + chart("data: [1, 2]"), "/* " + chart("data: [1, 2]"),
        chart("data: [1, 2]").substr(0, 76), std::string("datasets")})
    CHECK(series_in("<script>" + script).empty());
  CHECK(series_in("<!-- <script>" + chart("data: [1, 2]") + "</script> -->").empty());
  CHECK(series_in("<p>" + chart("data: [1, 2]") + "</p>").empty());
}

}  // namespace rl::test
