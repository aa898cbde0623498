// analysis-result.json: its price, key metrics and scenarios, and the figures of an earnings note.
#include <algorithm>
#include <cmath>

#include "data/embedded.hpp"
#include "data/inspect.hpp"
#include "facts/company.hpp"
#include "facts/readers.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

const Value& layout() { return embedded_value("facts/analysis.toml"); }

// One figure of `holder`, whose unit and tag it shares. `seed` has the holder's path.
std::optional<Fact> figure(const Value& holder, std::string_view name, std::string key, Fact seed,
                           DataReading& reading) {
  if (holder[name].is_null()) return std::nullopt;
  const bool fraction = key.ends_with('/');
  if (fraction) key.pop_back();
  const Fields fields(seed.path.empty() ? holder[name] : holder, Level::entry, reading.where(seed.path));
  seed.key = std::move(key);
  seed.path = path_of(seed.path, name);
  const std::string unit = unit_in_key(seed.key).kind == Kind::percent ? "" : fields.text(Field::unit);
  auto fact = valued(described(std::move(seed), fields, reading), holder[name], unit, reading);
  if (!fact || !fact->value) return std::nullopt;
  if (fraction && fact->kind != Kind::percent && std::abs(*fact->value) <= 1) turn_to_points(*fact);
  if (fraction) fact->kind = Kind::percent;
  if (holder.has("actual") && name != "actual") fact->tag.clear();  // the tag is that of the reported figure
  return fact;
}

void read_figures(const Value& root, Fact seed, DataReading& reading) {
  for (const auto& [path, key] : layout()["figures"].members()) {
    const std::size_t dot = path.rfind('.');
    seed.path = dot == std::string::npos ? "" : path.substr(0, dot);
    auto fact = figure(value_at(root, seed.path), path.substr(dot + 1), key.text(), seed, reading);
    if (fact) reading.found.facts.push_back(std::move(*fact));
  }
}

std::string key_in_row(std::string key, const Value& row) {
  const std::size_t star = key.find('*');
  if (star == std::string::npos) return key;
  const std::string& metric = row["metric"].text();
  const Value& plainer = layout()["row_metrics"][metric];
  return key.replace(
      star, 1,
      normal_key(to_lower(row["segment"].text()) + " " + (plainer.is_null() ? metric : plainer.text())));
}

void read_lists(const Value& root, Fact seed, DataReading& reading) {
  for (const auto& [path, columns] : layout()["rows"].members()) {
    for (std::size_t i = 0; const Value& row : value_at(root, path).items()) {
      seed.path = path_of(path, i++, row);
      for (const auto& [name, key] : columns.members()) {
        auto fact = figure(row, name, key_in_row(key.text(), row), seed, reading);
        // A row that says neither when nor what it is would pass for the current figure.
        if (fact && (!fact->period.empty() || row.has("segment")))
          reading.found.facts.push_back(std::move(*fact));
      }
    }
  }
}

void collect_texts(const Value& value, const std::string& path, std::vector<AnalysisText>& texts) {
  constexpr std::size_t shortest_text = 24;
  if (value.text().size() >= shortest_text && std::ranges::any_of(value.text(), is_digit))
    texts.push_back({path, value.text()});
  for (const auto& [key, member] : value.members()) {
    if (!member.is_number() && !lists(layout()["unprinted"], key))
      collect_texts(member, path_of(path, key), texts);
  }
  for (std::size_t i = 0; const Value& item : value.items())
    collect_texts(item, path_of(path, i++, item), texts);
}

void read_scenarios(const Value& scenarios, const Fact& seed, DataReading& reading) {
  std::vector<Fact>& facts = reading.found.facts;
  std::vector<FactId> probabilities;
  double sum = 0;
  for (const auto& [name, scenario] : scenarios.members()) {
    Fact holder = seed;
    holder.path = path_of(seed.path, name);
    for (const Member& member : scenario.members()) {
      const std::string& part = layout()["scenario"][normal_key(member.key)].text();
      auto fact = part.empty() ? std::nullopt
                               : figure(scenario, member.key, normal_key(name) + "_" + part, holder, reading);
      if (!fact) continue;
      if (part == "probability" && fact->kind != Kind::percent) {
        probabilities.push_back(facts.size());
        sum += fact->value.value_or(0);
        fact->kind = Kind::percent;
        fact->scale = 1;
      }
      facts.push_back(std::move(*fact));
    }
  }
  if (sum > 2) return;  // in points already
  for (const FactId id : probabilities) turn_to_points(facts[id]);
}

}  // namespace

void read_analysis(const Value& root, DataReading& reading) {
  const Fields fields(root, Level::company, reading.file);
  Fact seed{.company = read_company(root, fields, {}, reading), .origin = Origin::analysis};
  const auto part = [&](std::string path) {
    Fact fact = seed;
    fact.path = std::move(path);
    return fact;
  };
  if (!root["key_metrics"].is_null()) read_metrics(root["key_metrics"], part("key_metrics"), reading);
  read_price(fields, seed, reading);
  read_scenarios(root["scenarios"], part("scenarios"), reading);
  read_exclusions(root["data_quality_used"]["exclusions"], part("data_quality_used.exclusions"), reading);
  read_figures(root, seed, reading);
  read_lists(root, seed, reading);
  read_printed(root, seed.company, reading);
  Company& company = reading.found.companies[seed.company];
  company.verdict = root["verdict"].text();
  collect_texts(root, {}, company.texts);
}

}  // namespace rl
