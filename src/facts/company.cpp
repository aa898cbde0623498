#include "facts/company.hpp"

#include <algorithm>
#include <utility>

#include "quantity/date.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::string ticker_in(const Fields& fields) { return plain_ticker(fields.text(Field::ticker)); }

// A peer table has a row for each peer, or a column.
void read_peers(const Value& table, Company& company) {
  const auto add = [&](const std::string& peer) {
    if (!peer.empty() && !contains(peer, "_") && peer != company.ticker) company.peers.push_back(peer);
  };
  for (const std::string& peer : table.texts()) add(tidy(peer));
  for (const Member& column : table.members()) {
    const Field field = field_named(column.key, Level::company);
    if (field == Field::ticker || field == Field::company) add(tidy(column.value.text()));
    if (field == Field::peers || column.value.is_array()) read_peers(column.value, company);
  }
  const bool by_column =
      table.has("metric") || std::ranges::all_of(table.members(), looks_like_ticker, &Member::key);
  for (const Member& column : table.members()) {
    if (by_column && looks_like_ticker(column.key)) add(column.key);
  }
  for (const Value& row : table.items()) {
    if (row.is_object()) read_peers(row, company);
  }
}

}  // namespace

std::size_t read_company(const Value& object, const Fields& fields, std::string_view path,
                         DataReading& reading) {
  Company company{.ticker = ticker_in(fields),
                  .currency = read_currency(fields.text(Field::currency)),
                  .output_mode = to_upper(fields.text(Field::output_mode)),
                  .data_mode = fields.text(Field::data_mode)};
  if (company.currency.empty())
    company.currency = field_words()["markets"][to_lower(fields.text(Field::market))].text();
  if (const std::string date = fields.text(Field::analysis_date); !date.empty()) {
    const std::string where = reading.where(path_of(path, fields.member(Field::analysis_date)->key));
    company.analysis_date = read_date(date, where);
    const bool demanded =
        field_named(fields.member(Field::analysis_date)->key, Level::entry) == Field::analysis_date;
    if (company.analysis_date.empty() && demanded)
      throw Error(where, "\"" + date + "\" is not a date", "write it as YYYY-MM-DD");
  }
  for (const Member& member : object.members()) {
    const Field field = field_named(member.key, Level::company);
    if (field == Field::peers) read_peers(member.value, company);
    if (field != Field::company) continue;
    for (const std::string& name : member.value.texts()) {
      if (!is_blank_text(name)) company.names.push_back(tidy(name));
    }
  }
  if (fields[Field::company].is_object()) {
    const Fields about(fields[Field::company], Level::company, reading.where(path));
    if (company.ticker.empty()) company.ticker = ticker_in(about);
    if (company.currency.empty()) company.currency = read_currency(about.text(Field::currency));
    if (!about.text(Field::company).empty()) company.names.push_back(about.text(Field::company));
  }
  read_peers(object["sections"]["peer_comparison"], company);
  reading.found.companies.push_back(std::move(company));
  return reading.found.companies.size() - 1;
}

void read_file_company(const Value& root, DataReading& reading) {
  const bool has_period = std::ranges::any_of(root.members(), [](const Member& member) {
    return field_named(member.key, Level::company) == Field::period;
  });
  Value about = Value::object();
  for (const auto& [key, value] : root.members()) {
    const Field field = field_named(key, Level::company);
    const bool is_column = value.is_object() || (value.is_array() && normal_key(key) == "name");
    const bool dates_figures = has_period && field_named(key, Level::entry) == Field::as_of;
    if (field == Field::peers || (field < Field::metrics && !is_column && !dates_figures))
      about.append(key, value);
  }
  reading.attempt({}, [&] { read_company(about, Fields(about, Level::company, reading.file), {}, reading); });
  if (reading.found.companies.empty()) reading.found.companies.emplace_back();
}

std::string plain_ticker(std::string_view written) {
  std::string ticker = to_upper(tidy(written));
  const std::size_t colon = ticker.find(':');
  if (colon != std::string::npos && field_words()["markets"].has(to_lower(ticker.substr(0, colon))))
    ticker = tidy(ticker.substr(colon + 1));
  ticker.erase(ticker.find_last_not_of(".,;") + 1);
  // Korean terminals put an "A" before a stock's code.
  const bool is_lettered_code =
      ticker.size() == 7 && ticker[0] == 'A' && std::all_of(ticker.begin() + 1, ticker.end(), is_digit);
  return ticker.starts_with('$') || is_lettered_code ? ticker.substr(1) : ticker;
}

std::string with_leading_zeros(std::string ticker) {
  constexpr std::size_t code_size = 6;
  if (!ticker.empty() && ticker.size() < code_size && std::ranges::all_of(ticker, is_digit))
    ticker.insert(0, code_size - ticker.size(), '0');
  return ticker;
}

}  // namespace rl
