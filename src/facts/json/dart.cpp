// A row of OpenDART's statements holds one account for up to three periods, which the report's code names.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "facts/json/place.hpp"
#include "facts/xbrl/items.hpp"
#include "text/strings.hpp"

namespace rl::json {
namespace {

const Value& table() { return provider_table()["opendart"]; }

std::string text_of(const Value& value) {
  return value.is_number() ? show_number(*value.number()) : tidy(value.text());
}

// "ifrs-full_Revenue" has one name in every filing, where the account's own varies.
std::string key_of_row(const Value& row) {
  const std::string& id = row["account_id"].text();
  const auto named = xbrl::common_name(id.substr(id.find('_') + 1));
  std::string key = named ? std::string(named->key) : tidy(row["account_nm"].text());
  if (const std::string& plainer = table()["accounts"][key].text(); !plainer.empty()) key = plainer;
  return row["fs_div"].text() == "OFS" ? "standalone_" + key : key;
}

}  // namespace

bool is_dart_row(const Value& object) { return object.has("thstrm_amount") && object.has("account_nm"); }

void add_dart_figures(const Value& row, const std::string& path, const Place& place,
                      std::vector<Figure>& figures, DataReading& reading) {
  reading.format = table()["name"].text();
  const std::string& statement = row["sj_div"].text();
  if (lists(table()["skipped_statements"], statement)) return reading.pass_over(path, "a movement of equity");
  const Value& report = table()["reports"][text_of(row["reprt_code"])];
  const int year = std::atoi(text_of(row["bsns_year"]).substr(0, 4).c_str());
  if (report.is_null() || year == 0)
    return reading.lose(path, "the row names no period; keep its reprt_code and bsns_year");

  const std::string& layout = table()["statements"][statement].text();
  for (const auto& [column, meaning] : table()["columns"][layout.empty() ? "flows" : layout].members()) {
    const Value& amount = row[column];
    if (amount.is_null() || (amount.is_string() && is_blank_text(amount.text()))) continue;
    const std::string& span = meaning["span"].text();
    const std::string part = span == "year" ? "FY" : report[span].text();
    const bool is_to_date = part == "9M";
    Fact seed{.company = place.company,
              .key = key_of_row(row) + (is_to_date ? "_ytd" : ""),
              .path = path_of(path, column)};
    const std::string own_year =
        std::to_string(year - static_cast<int>(meaning["years_back"].number().value_or(0)));
    seed.period =
        part == "FY" ? part + own_year : (is_to_date ? report["last"].text() : part) + " " + own_year;
    reading.attempt(seed.path, [&] {
      auto fact = valued(seed, amount, {}, reading);
      if (!fact) return;
      fact->kind = Kind::money;
      fact->scale = 1;
      fact->currency =
          row.has("currency") ? read_currency(row["currency"].text()) : table()["currency"].text();
      figures.push_back({.fact = std::move(*fact),
                         .spare = {tidy(row["sj_nm"].text())},
                         .depth = layout == "income" ? 0U : 1U});
    });
  }
}

}  // namespace rl::json
