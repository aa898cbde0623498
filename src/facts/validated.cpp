// validated-data.json in each of its shapes.
#include <algorithm>
#include <map>

#include "facts/company.hpp"
#include "facts/key_words.hpp"
#include "facts/readers.hpp"
#include "quantity/date.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

Fact at(Fact seed, std::string key, std::string path) {
  seed.key = std::move(key);
  seed.path = std::move(path);
  return seed;
}

Fact inside(const Fact& seed, const Member& member) {
  return at(seed, tidy(member.key), path_of(seed.path, member.key));
}

[[noreturn]] void refuse(const DataReading& reading, std::string_view path, const Value& value,
                         std::string_view wanted) {
  throw Error(reading.where(path),
              "found " + std::string(value.type_name()) + " where " + std::string(wanted) + " should be",
              "correct the file or write it again");
}

std::size_t company_of_row(const Fields& row, const Fact& seed, DataReading& reading) {
  Company company{.ticker = plain_ticker(row.text(Field::ticker))};
  if (const std::string name = row.text(Field::company); !name.empty()) company.names = {name};
  company.analysis_date = read_date(row.text(Field::analysis_date), reading.where(seed.path));
  if (is_nameless(company) && company.analysis_date.empty()) return seed.company;
  if (is_nameless(company)) company.ticker = reading.found.companies[seed.company].ticker;
  reading.found.companies.push_back(std::move(company));
  return reading.found.companies.size() - 1;
}

void read_rows(const Value& rows, const Fact& seed, DataReading& reading) {
  const auto identity = [](const Fields& row) {
    return normal_key(row.text(Field::metric)) + '\n' + row.text(Field::ticker) + '\n' +
           row.text(Field::company) + '\n' + row.text(Field::period) + row.text(Field::year) +
           row.text(Field::period_end);
  };
  std::map<std::string, std::size_t> counts;
  std::vector<std::pair<std::string, const Value*>> sound;
  for (std::size_t i = 0; const Value& row : rows.items()) {
    const std::string path = path_of(seed.path, i++, row);
    reading.attempt(path, [&] {
      ++counts[identity(Fields(row, Level::entry, reading.where(path)))];
      sound.emplace_back(path, &row);
    });
  }

  const auto read_row = [&](Fact fact, const Value& row) {
    if (!row.is_object()) refuse(reading, fact.path, row, "an object with a metric and a value");
    const Fields fields(row, Level::entry, reading.where(fact.path));
    fact.key = fields.text(Field::metric);
    if (fact.key.empty()) throw Error(reading.where(fact.path), "this entry names no metric", "give it one");
    fact.company = company_of_row(fields, fact, reading);
    // A date is only when a figure was read, unless it is all that tells two rows apart.
    if (counts[identity(fields)] > 1)
      fact.period_end = read_date(fields.text(Field::as_of), reading.where(fact.path));
    read_entry(fact, row, reading);
  };
  for (const auto& row : sound)
    reading.attempt(row.first, [&] { read_row(at(seed, {}, row.first), *row.second); });
}

void read_quarters(const Value& quarters, Fact seed, DataReading& reading) {
  seed.origin = Origin::detail;
  const auto read_quarter = [&](const std::string& path, const Value& row) {
    const Fields fields(row, Level::entry, reading.where(path));
    Fact quarter = described(at(seed, {}, path), fields, reading);
    if (quarter.period_end.empty())
      quarter.period_end = read_date(fields.text(Field::as_of), reading.where(path));
    if (quarter.period.empty() && quarter.period_end.empty())
      return reading.pass_over(path, "it names no period");
    for (const Member& member : row.members()) {
      if (field_named(member.key, Level::entry) != Field::none || member.value.is_null()) continue;
      read_entry(inside(quarter, member), member.value, reading);
    }
  };
  for (std::size_t i = 0; const Value& row : quarters.items()) {
    const std::string path = path_of(seed.path, i++, row);
    reading.attempt(path, [&] { read_quarter(path, row); });
  }
}

// An entry, or a list of them by period.
bool is_entry(const Value& entry) {
  if (!entry.is_object())
    return std::ranges::all_of(entry.items(), [](const Value& item) { return item.has("value"); });
  return std::ranges::any_of(entry.members(), [](const Member& member) {
    const Field field = field_named(member.key, Level::entry);
    return field == Field::value || field == Field::grade;
  });
}

bool is_row(const Value& row) {
  return is_entry(row) && std::ranges::any_of(row.members(), [](const Member& member) {
           return field_named(member.key, Level::entry) == Field::metric;
         });
}

}  // namespace

void read_metrics(const Value& metrics, const Fact& seed, DataReading& reading) {
  if (metrics.is_array()) return read_rows(metrics, seed, reading);
  if (!metrics.is_object()) refuse(reading, seed.path, metrics, "an object of metrics");
  for (const Member& member : metrics.members()) read_entry(inside(seed, member), member.value, reading);
}

void read_price(const Fields& fields, const Fact& seed, DataReading& reading) {
  if (!fields.has(Field::price)) return;
  const std::vector<Fact>& facts = reading.found.facts;
  for (auto fact = facts.rbegin(); fact != facts.rend() && fact->company >= seed.company; ++fact) {
    if (field_named(fact->key, Level::company) == Field::price) return;
  }
  read_entry(inside(seed, *fields.member(Field::price)), fields[Field::price], reading);
}

void read_exclusions(const Value& exclusions, const Fact& seed, DataReading& reading) {
  const auto add_excluded = [&](Fact fact) {
    exclude(fact);
    reading.found.facts.push_back(std::move(fact));
  };
  if (exclusions.is_number() || exclusions.is_bool())
    refuse(reading, seed.path, exclusions, "a list of metrics");
  if (!is_blank_text(exclusions.text())) add_excluded(at(seed, tidy(exclusions.text()), seed.path));
  for (const Member& member : exclusions.members()) add_excluded(inside(seed, member));
  for (std::size_t i = 0; const Value& item : exclusions.items()) {
    const std::string path = path_of(seed.path, i++, item);
    const Fields fields(item, Level::entry, reading.where(path));
    const std::string key = item.is_string() ? tidy(item.text()) : fields.text(Field::metric);
    if (key.empty())
      throw Error(reading.where(path), "this exclusion names no metric",
                  R"(write it as {"metric": "ev_ebitda"})");
    Fact fact = described(at(seed, key, path), fields, reading);
    fact.company = company_of_row(fields, fact, reading);
    add_excluded(std::move(fact));
  }
}

bool is_validated_data(const Value& object) {
  bool has_metrics = false;
  bool has_more = false;
  for (const auto& [key, value] : object.members()) {
    if (!value.is_object() && !value.is_array() && key != "validated_metrics") continue;
    if (normal_key(key) == "validated_metrics") return true;
    const Field field = field_named(key, Level::company);
    const bool is_list = field == Field::metrics && std::ranges::all_of(value.items(), is_row) &&
                         std::ranges::all_of(value.members(), [](const Member& member) {
                           return is_entry(member.value) &&
                                  (member.value.is_object() || split_camel_case(member.key) == member.key);
                         });
    has_metrics |= is_list;
    has_more |= !is_list && (field == Field::none || field == Field::metrics || field == Field::market);
  }
  const auto is_loose_figure = [](const Member& member) {
    return member.value.is_number() && field_named(member.key, Level::company) == Field::none;
  };
  return has_metrics && !has_more && std::ranges::none_of(object.members(), is_loose_figure);
}

void read_validated(const Value& object, const std::string& path, std::string ticker, DataReading& reading) {
  const Fields fields(object, Level::company, reading.where(path));
  const Fact seed{.company = read_company(object, fields, path, reading), .path = path};
  if (std::string& own = reading.found.companies.back().ticker; own.empty()) own = std::move(ticker);
  const auto part = [&](Field field) { return inside(seed, *fields.member(field)); };

  read_metrics(fields[Field::metrics], part(Field::metrics), reading);
  read_price(fields, seed, reading);
  if (fields.has(Field::exclusions))
    read_exclusions(fields[Field::exclusions], part(Field::exclusions), reading);
  if (fields.has(Field::quarters)) read_quarters(fields[Field::quarters], part(Field::quarters), reading);
}

}  // namespace rl
