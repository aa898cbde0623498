// Walks any JSON: objects, lists of records, lists along an axis of dates, and the tables that pandas writes.
#include <algorithm>
#include <set>
#include <utility>

#include "data/loose_json.hpp"
#include "facts/company.hpp"
#include "facts/json/place.hpp"
#include "facts/json/shapes.hpp"
#include "facts/readers.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl::json {
namespace {

constexpr std::size_t longest_name = 300;

bool is_row(const Value& value) {
  return value.is_array() && std::ranges::none_of(value.items(), &Value::is_object);
}

// A heading with several levels becomes the key that pandas gives it elsewhere.
std::string heading_of(const Value& head) {
  if (!head.is_array()) return head.is_number() ? show_number(*head.number()) : head.text();
  std::vector<std::string> levels;
  for (const Value& level : head.items()) levels.push_back(heading_of(level));
  return "('" + join(levels, "', '") + "')";
}

class Walker {
 public:
  explicit Walker(DataReading& reading) : reading_(reading), records_(names_, reading) {}

  void read_file(const Value& root) {
    read(root, {}, {});
    records_.mark_peers();
    if (!providers_.empty()) reading_.format = join(std::vector(providers_.begin(), providers_.end()), ", ");
    settle_figures(std::move(figures_), reading_);
  }

 private:
  void read(const Value& value, const std::string& path, Place place) {
    if (value.is_bool()) return;
    if (is_sequence(value)) return read_sequence(elements_of(value, path), path, std::move(place));
    if (value.is_object()) return read_object(value, path, std::move(place), false);
    if (value.text().starts_with("{\"") || value.text().starts_with("[{\"")) {
      return reading_.attempt(path,
                              [&] { read(parse_loose_json(value.text(), reading_.file), path, place); });
    }
    add(value, path, place);
  }

  void add(const Value& value, const std::string& path, const Place& place) {
    if (place.is_bookkeeping) return reading_.pass_over(path, "about the file, not the company");
    reading_.attempt(path, [&] { add_figures(value, path, place, figures_, reading_); });
    if (figures_.size() > limits::numbers) throw too_many_facts(reading_.file);
  }

  void read_object(const Value& object, const std::string& path, Place place, bool needs_name) {
    if (object.has("validated_metrics"))
      return read_validated(object, path, reading_.found.companies[place.company].ticker, reading_);
    if (object.has("raw") && object.has("fmt"))
      return read(object["raw"], path_of(path, "raw"), std::move(place));
    if (object["columns"].is_array() && object["data"].is_array())
      return read_split_table(object, path, place);
    std::vector<Cell> cells;
    for (const Member& member : object.members())
      cells.push_back({&names_[member.key], member.key, &member.value, path_of(path, member.key)});
    if (is_dart_row(object)) {
      if (object.has("stock_code") && !is_blank_text(object["stock_code"].text()))
        records_.enter_company({.ticker = plain_ticker(object["stock_code"].text())}, place);
      return add_dart_figures(object, path, place, figures_, reading_);
    }
    find_provider(cells, place);
    if (!is_entry(object, place) || path.empty())
      return read_record(std::move(cells), std::move(place), needs_name);
    records_.open(std::move(cells), place, false);
    add(object, path, place);
  }

  void find_provider(std::span<const Cell> cells, Place& place) {
    std::vector<std::string_view> keys;
    for (const Cell& cell : cells) keys.push_back(cell.key);
    set_provider(provider_of(keys), place);
  }

  void set_provider(const Provider* provider, Place& place) {
    if (provider == nullptr) return;
    place.provider = provider;
    place.is_bookkeeping = false;
    providers_.insert(provider->name());
  }

  void read_record(std::vector<Cell> cells, Place place, bool needs_name) {
    cells = records_.open(std::move(cells), place, needs_name);
    const std::vector<Axis> axes = take_axes(cells);
    if (!axes.empty()) place.axes = axes;
    const std::vector<bool> tickers =
        find_tickers(cells, place, reading_.found.companies[place.company].ticker, names_);
    for (std::size_t at = 0; at < cells.size(); ++at) read_cell(cells[at], place, tickers[at]);
  }

  void read_cell(const Cell& cell, Place place, bool is_company) {
    if (cell.key.size() > longest_name)
      return reading_.pass_over(std::string(first_bytes(cell.path, longest_name)), "its name is too long");
    const Field field = field_named(cell.key, Level::company);
    if (field == Field::exclusions && place.steps.empty())
      return read_exclusions(*cell.value, {.company = place.company, .path = cell.path}, reading_);
    if (field < Field::metrics && is_scalar(*cell.value) && !cell.value->is_number()) return;
    const auto known =
        place.provider == nullptr ? std::nullopt : place.provider->field(cell.name->text, false);
    if (known && known->stored == Stored::skipped)
      return reading_.pass_over(cell.path, "not about the company's figures");

    if (place.provider == nullptr && read_range(cell, place)) return;
    const std::vector<std::string> levels = levels_of(cell.key);
    for (const std::string& level : levels)
      enter(level, has_shape_of_ticker(level) && !BuiltInVocabulary::lexicon().knows(level), place);
    if (levels.empty()) enter(std::string(cell.key), is_company, place);
    place.in_list = false;
    read(*cell.value, cell.path, std::move(place));
  }

  // A "range" of two figures is a low and a high.
  bool read_range(const Cell& cell, const Place& place) {
    const std::string& name = cell.name->range_of;
    if (name.empty()) return false;
    const std::vector<Value> written = range_ends(cell.value->text(), reading_.mark);
    const std::span<const Value> ends = cell.value->is_array() ? cell.value->items() : written;
    if (ends.size() != 2 || !std::ranges::all_of(ends, is_scalar)) return false;
    for (const bool is_low : {true, false}) {
      Place inner = place;
      inner.enter(names_[name + (is_low ? "_low" : "_high")]);
      add(is_low ? ends.front() : ends.back(), cell.path, inner);
    }
    return true;
  }

  void enter(const std::string& key, bool is_company, Place& place) {
    if (!is_company) return place.enter(names_[key]);
    place.in_list = true;
    records_.enter_company({.ticker = plain_ticker(key)}, place);
  }

  // Takes out the lists that say what the others run along.
  std::vector<Axis> take_axes(std::vector<Cell>& cells) {
    std::vector<Axis> axes;
    if (cells.size() < 2) return axes;
    std::erase_if(cells, [&](const Cell& cell) {
      if (!is_sequence(*cell.value)) return false;
      Axis axis{cell.name};
      for (const Element& element : elements_of(*cell.value, {})) axis.values.push_back(element.value);
      const auto is_period = [](const Value* value) { return value->is_string() && period_in_field(*value); };
      if (axis.values.empty() ||
          !std::ranges::all_of(axis.values, [](const Value* value) { return is_scalar(*value); }))
        return false;
      if (cell.name->says == Says::nothing && !std::ranges::all_of(axis.values, is_period)) return false;
      if (cell.name->says == Says::nothing) axis.name = &names_["period"];
      axes.push_back(std::move(axis));
      return true;
    });
    return axes;
  }

  void read_sequence(const std::vector<Element>& elements, const std::string& path, Place place) {
    if (elements.empty()) return;
    const auto all = [&](auto test) {
      return std::ranges::all_of(elements, [&](const Element& element) { return test(*element.value); });
    };
    if (all(is_scalar)) return read_along_axes(elements, path, place);
    if (all(is_row)) return read_rows(elements, path, place);
    std::vector<std::string_view> labels;
    for (const Element& element : elements)
      labels.push_back((*element.value)[element.value->has("index") ? "index" : "metric"].text());
    set_provider(provider_of(labels), place);
    place.in_list = true;
    for (const auto& [value, own_path] : elements) {
      if (value->is_object()) read_object(*value, own_path, place, elements.size() > 1);
      if (value->is_array() && path.empty()) read(*value, own_path, place);
    }
  }

  void read_along_axes(const std::vector<Element>& elements, const std::string& path, Place place) {
    std::vector<const Axis*> axes;
    for (const Axis& axis : place.axes) {
      if (axis.values.size() == elements.size()) axes.push_back(&axis);
    }

    if (axes.empty()) {
      return reading_.pass_over(path, elements.front().value->is_number()
                                          ? "a list with no periods or names beside it"
                                          : "not a figure");
    }
    place.in_list = true;
    for (std::size_t at = 0; at < elements.size(); ++at) {
      std::vector<Cell> cells;
      for (const Axis* axis : axes) cells.push_back({axis->name, axis->name->text, axis->values[at]});
      // The list's own name is the field of each record, so it comes after the record's.
      Place inner = place;
      if (!inner.steps.empty()) inner.steps.pop_back();
      records_.open(std::move(cells), inner, false);
      if (!place.steps.empty()) inner.steps.push_back(place.steps.back());
      if (place.unit_depth == place.steps.size()) inner.unit_depth = inner.steps.size();
      if (!elements[at].value->is_bool()) add(*elements[at].value, elements[at].path, inner);
    }
  }

  // A header over rows, or pairs of a date or a name and a figure.
  void read_rows(const std::vector<Element>& rows, const std::string& path, const Place& place) {
    const std::span<const Value> first = rows.front().value->items();
    const auto heads = [](const Value& value) {
      return value.is_string() && (!parse_quantity(value.text()) || period_in_field(value));
    };
    if (first.size() > 1 && std::ranges::all_of(first, heads))
      return read_table(first, {}, std::span(rows).subspan(1), place);
    if (first.size() != 2 || (!first.front().is_string() && !period_in_field(first.front())))
      return reading_.pass_over(path, "a table with no header");
    const std::vector<Value> header = {"name", "value"};
    read_table(header, {}, rows, place);
  }

  void read_split_table(const Value& table, const std::string& path, const Place& place) {
    read_table(table["columns"].items(), table["index"].items(),
               elements_of(table["data"], path_of(path, "data")), place);
  }

  void read_table(std::span<const Value> header, std::span<const Value> index, std::span<const Element> rows,
                  Place place) {
    std::vector<std::string> keys;
    for (const Value& head : header) keys.push_back(heading_of(head));
    if (!keys.empty() && keys.front().empty()) keys.front() = "index";
    std::vector<std::string_view> names(keys.begin(), keys.end());
    for (const Value& label : index) names.push_back(label.text());
    set_provider(provider_of(names), place);
    place.in_list = true;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const std::vector<Element> values = elements_of(*rows[row].value, rows[row].path);
      std::vector<Cell> cells;
      if (row < index.size()) {
        for (const Value& level : index[row].is_array() ? index[row].items() : index.subspan(row, 1))
          cells.push_back({&names_["index"], "index", &level});
      }
      for (std::size_t at = 0; at < std::min(values.size(), keys.size()); ++at)
        cells.push_back({&names_[keys[at]], keys[at], values[at].value, values[at].path});
      read_record(std::move(cells), place, rows.size() > 1);
    }
  }

  DataReading& reading_;
  Names names_;
  Records records_;
  std::vector<Figure> figures_;
  std::set<std::string> providers_;
};

}  // namespace
}  // namespace rl::json

namespace rl {

void read_any_json(const Value& root, DataReading& reading) {
  read_file_company(root, reading);
  json::Walker(reading).read_file(root);
}

}  // namespace rl
