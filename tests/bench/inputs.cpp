// Usage: bench_inputs FOLDER html|md|facts [SETTING=NUMBER...]
// Writes seeded reports about invented companies, each with its own data file. See Recipe for the settings.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <random>
#include <span>

#include "bench/markup.hpp"

namespace rl::bench {
namespace {

struct Recipe {
  std::size_t reports = 1;
  std::size_t kilobytes = 60;  // before the long table
  std::size_t rows = 0;        // of one long table of segments
  std::size_t facts = 36;      // how many segments the data has
  std::size_t wrong = 1;       // in how many of a hundred sections a figure is wrong
  std::size_t one_line = 0;
};

struct Metric {
  std::string key;
  std::string label;
  std::string unit;
  double value = 0;
};

const std::vector<Metric> metrics = {{"revenue", "Revenue", "billions", 48},
                                     {"net_income", "Net income", "billions", 6},
                                     {"pe_ratio", "P/E", "x", 22},
                                     {"operating_margin", "Operating margin", "percent", 18},
                                     {"market_cap", "Market cap", "billions", 130},
                                     {"free_cash_flow", "Free cash flow", "billions", 7},
                                     {"ev_ebitda", "EV/EBITDA", "x", 14},
                                     {"gross_margin", "Gross margin", "percent", 41},
                                     {"ebitda", "EBITDA", "billions", 11},
                                     {"capex", "Capex", "billions", 3},
                                     {"pb_ratio", "P/B", "x", 4},
                                     {"roe", "ROE", "percent", 19},
                                     {"total_debt", "Total debt", "billions", 15},
                                     {"total_assets", "Total assets", "billions", 72},
                                     {"forward_pe", "Forward P/E", "x", 19},
                                     {"dividend_yield", "Dividend yield", "percent", 2}};

constexpr std::array remarks = {
    "Orders from industrial customers held up through the winter, and the backlog is longer than a year ago.",
    "Management has moved two plants to a shared schedule, which lowers overtime and shortens delivery.",
    "The service business renews most of its contracts, so it steadies earnings when equipment sales slow.",
    "Steel and freight cost less than they did, but wages have taken back much of the gain.",
    "A rival has cut list prices in the south, and dealers there are holding less stock as a result.",
    "The board prefers small acquisitions to buybacks while borrowing stays dear."};

std::string invented_word(std::size_t number) {
  constexpr std::array syllables = {"vel", "mor", "tas", "quin", "dro", "pel", "zar", "nim", "kor", "lus"};
  std::string word;
  for (const char digit : fmt::format("{:03}", number))
    word += syllables.at(static_cast<std::size_t>(digit - '0'));
  word.front() = static_cast<char>(word.front() - 'a' + 'A');
  return word;
}

std::string written(double value, const std::string& unit) {
  if (unit == "billions") return fmt::format("${:.1f}B", value);
  return fmt::format("{:.1f}{}", value, unit == "x" ? "x" : "%");
}

class Company {
 public:
  Company(const Recipe& recipe, Markup markup, std::size_t seed)
      : recipe_(recipe), markup_(markup), random_(seed), name_(invented_word(seed) + " Tools") {
    for (const Metric& metric : metrics) add(metric);
    for (std::size_t i = 0; i < std::max(recipe.facts, recipe.rows); ++i) {
      const std::string segment = invented_word(i);
      add({segment + "_revenue", segment + " revenue", "billions", 2});
    }
  }

  std::string data() const {
    std::string entries = R"(    "price": {"value": 41.5, "unit": "USD", "grade": "B", "tag": "[Portal]"})";
    for (const Metric& fact : std::span(facts_).first(metrics.size() + recipe_.facts)) {
      entries += fmt::format(R"(,
    "{}": {{
      "value": {:.1f},
      "unit": "{}",
      "grade": "A",
      "tag": "[Filing]",
      "sources": [
        "Annual report, consolidated statements",
        "Quarterly release, supplementary tables"
      ],
      "notes": "The two sources agree within the tolerance, and the filing's figure is the one kept."
    }})",
                             fact.key, fact.value, fact.unit);
    }
    return fmt::format(R"({{
  "ticker": "ACME", "company_name": "{}", "currency": "USD", "analysis_date": "2031-02-03",
  "validated_metrics": {{
{}
  }}
}}
)",
                       name_, entries);
  }

  std::string report() {
    std::string body = markup_.paragraph("Price: $41.50" + markup_.tag("Portal") + " as of 2031-02-03");
    for (std::size_t i = 0; body.size() < recipe_.kilobytes * 1000; ++i) body += section(i);
    if (recipe_.rows > 0) body += markup_.section("Segments", table(metrics.size(), recipe_.rows));
    body += markup_.section("Disclaimer", markup_.paragraph("This report is not investment advice."));
    std::string page = markup_.page(name_ + " (ACME)", body);
    if (recipe_.one_line != 0) std::ranges::replace(page, '\n', ' ');
    return page;
  }

 private:
  // Not a distribution of <random>, whose numbers differ between libraries.
  std::size_t below(std::size_t limit) { return random_() % limit; }

  void add(Metric metric) {
    metric.value *= 0.9 + static_cast<double>(below(200)) / 1000;
    facts_.push_back(std::move(metric));
  }

  std::string stated(const Metric& fact, bool wrong = false) const {
    return written(fact.value * (wrong ? 1.2 : 1), fact.unit) + markup_.tag("Filing");
  }

  std::string remark() { return remarks.at(below(remarks.size())); }

  std::string table(std::size_t first, std::size_t count) {
    std::vector<Row> rows;
    for (const Metric& fact : std::span(facts_).subspan(first, count)) {
      rows.push_back({fact.label, stated(fact), "A", remark().substr(0, 24)});
    }
    return markup_.table({"Metric", "Value", "Grade", "Comment"}, rows);
  }

  std::string prose() {
    const Metric& fact = facts_[below(metrics.size())];
    std::string text = fact.label + " is " + stated(fact) + ". " + remark();
    text += fmt::format(" The group runs {} depots. ", 20 + below(60));
    text += remark();
    return markup_.paragraph(text + " " + remark());
  }

  // Only one metric is ever wrong: were many, the data would be doubted and nothing fixed.
  std::string section(std::size_t number) {
    const bool wrong = number % 100 < recipe_.wrong;
    std::vector<Row> tiles;
    for (std::size_t i = 0; i < 4; ++i)
      tiles.push_back({facts_[i].label, stated(facts_[i], wrong && i == 2)});
    std::string body = markup_.tiles(tiles);
    for (int i = 0; i < 3; ++i) body += prose();
    body += table(below(metrics.size() + recipe_.facts - 6), 6);
    return markup_.section(number % 2 == 0 ? "Valuation" : "Financial summary", body);
  }

  const Recipe& recipe_;
  Markup markup_;
  std::mt19937 random_;
  std::string name_;
  std::vector<Metric> facts_;
};

// As the SEC lays them out: each quarter's figure, filed in its own year and again in the next.
std::string company_facts(std::size_t kilobytes) {
  constexpr std::array<std::array<const char*, 2>, 4> quarters = {
      {{"01-01", "03-31"}, {"04-01", "06-30"}, {"07-01", "09-30"}, {"01-01", "12-31"}}};
  std::mt19937 random(0);
  std::string concepts;
  for (std::size_t number = 0; concepts.size() < kilobytes * 1000; ++number) {
    std::string entries;
    for (std::size_t period = 0; period < 4 * quarters.size(); ++period) {
      const std::size_t year = 2026 + period / 4;
      const auto [start, end] = quarters.at(period % 4);
      const auto value = random() % 900'000 * 1000;
      for (const std::size_t filed : {year, year + 1}) {
        entries += fmt::format(R"({}
            {{
              "start": "{}-{}",
              "end": "{}-{}",
              "val": {},
              "accn": "0000000001-{}-{:06}",
              "fy": {},
              "fp": "{}",
              "form": "10-Q",
              "filed": "{}-02-20"
            }})",
                               entries.empty() ? "" : ",", year, start, year, end, value, filed % 100, period,
                               filed, period % 4 == 3 ? "FY" : fmt::format("Q{}", period % 4 + 1), filed + 1);
      }
    }
    concepts += fmt::format(
        R"({}"PaymentsFor{}AssetsNet": {{"description": "{}", "units": {{"USD": [{}]}}}})",
        number == 0 ? "" : ",\n", invented_word(number), remarks.at(number % remarks.size()), entries);
  }
  return R"({"cik": 1, "entityName": "Acme Tools", "facts": {"us-gaap": {)" + concepts + "}}}";
}

Recipe recipe_of(std::span<char*> words) {
  Recipe recipe;
  const std::map<std::string, std::size_t*> settings = {
      {"reports", &recipe.reports}, {"kilobytes", &recipe.kilobytes}, {"rows", &recipe.rows},
      {"facts", &recipe.facts},     {"wrong", &recipe.wrong},         {"one_line", &recipe.one_line}};
  for (const std::string word : words) {
    const std::size_t equals = word.find('=');
    *settings.at(word.substr(0, equals)) = std::stoul(word.substr(equals + 1));
  }
  return recipe;
}

bool write(const std::string& path, const std::string& text) {
  return (std::ofstream(path, std::ios::binary) << text).flush().good();
}

}  // namespace
}  // namespace rl::bench

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  const std::string format = argv[2];
  const auto recipe = rl::bench::recipe_of({argv + 3, argv + argc});
  if (format == "facts") {
    return rl::bench::write(std::string(argv[1]) + "/facts.json", rl::bench::company_facts(recipe.kilobytes))
               ? 0
               : 2;
  }
  for (std::size_t seed = 0; seed < recipe.reports; ++seed) {
    rl::bench::Company company(recipe, {.html = format == "html"}, seed);
    const std::string stem = fmt::format("{}/{}", argv[1], seed);
    if (!rl::bench::write(stem + ".validated-data.json", company.data())) return 2;
    if (!rl::bench::write(stem + "." + format, company.report())) return 2;
  }
  return 0;
}
