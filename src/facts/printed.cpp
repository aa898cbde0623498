// The figures of printed.toml, as facts.
#include <algorithm>
#include <cmath>

#include "data/embedded.hpp"
#include "facts/readers.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t most_items = 64;  // of one list; no renderer prints more

// How far a walk along one entry's path has come.
struct Position {
  const Value* value = nullptr;
  const Value* holder = nullptr;
  const Value* item = nullptr;  // of the last list
  std::string_view key;         // that "*" last stood for
  std::string path;
};

std::string row_of(const Value& layout, const Position& at) {
  std::vector<std::string> parts;
  for (std::string_view field : split(layout["row"].text(), ' ')) {
    if (field.size() < 2) continue;
    field = field.substr(1, field.size() - 2);
    parts.emplace_back(field == "*" ? at.key : (*at.item)[field].text());
    if (parts.back().empty()) return {};
  }
  return join(parts, " ");
}

std::optional<Fact> fact_of(const Value& layout, const Position& at) {
  const auto written = parse_quantity(trim(at.value->text()));
  Fact fact{.key = at.path,
            .value = written ? written->value() : at.value->number(),
            .scale = layout["scale"].number(),
            .origin = Origin::printed,
            .path = at.path};
  if (!fact.value) return std::nullopt;
  const std::string& kind = layout["kind"].text();
  if (kind == "amount" || kind == "price") fact.kind = Kind::money;
  if (kind == "percent" || kind == "fraction") fact.kind = Kind::percent;
  if (kind == "points") fact.kind = Kind::points;
  if (kind == "fraction" && !written && std::abs(*fact.value) <= 1) turn_to_points(fact);
  if (const auto unit = parse_unit((*at.holder)["unit"].text()); unit && unit->scale && kind == "amount")
    fact.scale = unit->scale;
  if (written || (!fact.scale && kind != "amount")) fact.scale = 1;
  return fact;
}

class Walker {
 public:
  Walker(const Value& layout, std::size_t company, std::vector<Fact>& facts)
      : layout_(layout), steps_(split(layout["path"].text(), '.')), company_(company), facts_(facts) {}

  void walk(const Position& at, std::size_t step = 0) {
    if (at.value->is_null()) return;
    if (step == steps_.size()) return add(at);
    const std::string_view name = steps_[step];
    if (name == "*") {
      for (const auto& [key, member] : at.value->members())
        walk({&member, at.value, at.item, key, path_of(at.path, key)}, step + 1);
    } else if (name.ends_with("[]")) {
      const std::string_view key = name.substr(0, name.size() - 2);
      const auto items = (*at.value)[key].items();
      for (std::size_t i = 0; const Value& item : items.first(std::min(items.size(), most_items)))
        walk({&item, at.value, &item, at.key, path_of(path_of(at.path, key), i++, item)}, step + 1);
    } else if (at.value->has(name)) {
      walk({&(*at.value)[name], at.value, at.item, at.key, path_of(at.path, name)}, step + 1);
    }
  }

 private:
  void add(const Position& at) {
    std::string row = row_of(layout_, at);
    if (row.empty() && layout_.has("row")) return;
    auto fact = std::ranges::find(facts_, at.path, &Fact::path);
    if (fact == facts_.end()) {
      std::optional<Fact> added = fact_of(layout_, at);
      if (!added) return;
      added->company = company_;
      fact = facts_.insert(facts_.end(), std::move(*added));
    }
    if (fact->kind == Kind::plain && layout_["kind"].text() == "amount") fact->kind = Kind::money;
    fact->layout = &layout_;
    fact->row = std::move(row);
  }

  const Value& layout_;
  std::vector<std::string_view> steps_;
  std::size_t company_;
  std::vector<Fact>& facts_;
};

}  // namespace

void read_printed(const Value& root, std::size_t company, DataReading& reading) {
  for (const Value& layout : embedded_value("facts/printed.toml")["figures"].items())
    Walker(layout, company, reading.found.facts).walk({&root, &root, &root});
}

}  // namespace rl
