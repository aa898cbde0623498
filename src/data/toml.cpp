#include "data/toml.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "text/error.hpp"
#include "text/limits.hpp"

namespace rl {
namespace {

struct TooDeep {};

// The offset of the last character of the string that opens at `start`.
std::size_t string_end(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string triple(3, quote);
  const std::size_t quotes = text.substr(start).starts_with(triple) ? 3 : 1;
  std::size_t at = start + quotes;
  while (at < text.size() && text.compare(at, quotes, triple, 0, quotes) != 0) {
    at += quote == '"' && text[at] == '\\' ? 2U : 1U;
  }
  return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
}

// toml++ bounds the nesting of brackets, but recurses without limit on the parts of a dotted key.
void check_key_depth(std::string_view text) {
  std::size_t dots = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"' || c == '\'') at = string_end(text, at);
    if (c == '#') at = std::min(text.find('\n', at), text.size()) - 1;
    if (c == '\n' || c == '=' || c == ',') dots = 0;
    if (c == '.' && ++dots >= limits::data_depth) throw TooDeep{};
  }
}

Value to_value(const toml::node& node, std::size_t depth);

Value table_to_value(const toml::table& table, std::size_t depth) {
  std::vector<std::pair<const toml::key*, const toml::node*>> entries;
  for (const auto& [key, child] : table) entries.emplace_back(&key, &child);
  std::ranges::sort(entries, [](const auto& a, const auto& b) {
    return a.first->source().begin < b.first->source().begin;
  });
  Value object = Value::object();
  for (const auto& [key, child] : entries)
    object.append(std::string(key->str()), to_value(*child, depth + 1));
  return object;
}

Value content_of(const toml::node& node, std::size_t depth) {
  if (const auto* table = node.as_table()) return table_to_value(*table, depth);
  if (const auto* array = node.as_array()) {
    Value items = Value::array();
    for (const toml::node& item : *array) items.push(to_value(item, depth + 1));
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

Value to_value(const toml::node& node, std::size_t depth) {
  if (depth > limits::data_depth) throw TooDeep{};
  Value value = content_of(node, depth);
  value.set_line(node.source().begin.line);
  return value;
}

}  // namespace

Value parse_toml(std::string_view text, std::string_view name) {
  try {
    check_key_depth(text);
    return to_value(toml::parse(text), 0);
  } catch (const TooDeep&) {
    throw Error(name, "TOML is nested more than " + std::to_string(limits::data_depth) + " deep",
                "flatten it");
  } catch (const toml::parse_error& error) {
    throw Error(std::string(name) + ":" + std::to_string(error.source().begin.line),
                "not valid TOML (" + std::string(error.description()) + ")", "correct that line");
  }
}

}  // namespace rl
