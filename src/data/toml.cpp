#include "data/toml.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "text/error.hpp"

namespace rl {
namespace {

Value to_value(const toml::node& node);

Value table_to_value(const toml::table& table) {
  std::vector<std::pair<const toml::key*, const toml::node*>> entries;
  for (const auto& [key, child] : table) entries.emplace_back(&key, &child);
  std::ranges::sort(entries, [](const auto& a, const auto& b) {
    return a.first->source().begin < b.first->source().begin;
  });
  Value object = Value::object();
  for (const auto& [key, child] : entries) object.append(std::string(key->str()), to_value(*child));
  return object;
}

Value content_of(const toml::node& node) {
  if (const auto* table = node.as_table()) return table_to_value(*table);
  if (const auto* array = node.as_array()) {
    Value items = Value::array();
    for (const toml::node& item : *array) items.push(to_value(item));
    return items;
  }
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* integer = node.as_integer()) return integer->get();
  if (const auto* real = node.as_floating_point()) return real->get();
  if (const auto* boolean = node.as_boolean()) return boolean->get();
  std::ostringstream date;
  date << toml::toml_formatter(node);
  return date.str();
}

Value to_value(const toml::node& node) {
  Value value = content_of(node);
  value.set_line(node.source().begin.line);
  return value;
}

}  // namespace

Value parse_toml(std::string_view text, std::string_view name) {
  try {
    return to_value(toml::parse(text));
  } catch (const toml::parse_error& error) {
    throw Error(std::string(name) + ":" + std::to_string(error.source().begin.line),
                "not valid TOML (" + std::string(error.description()) + ")", "correct that line");
  }
}

}  // namespace rl
