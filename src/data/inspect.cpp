#include "data/inspect.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "text/strings.hpp"

namespace rl {

bool is_unfilled(const Value& value) {
  return !value.is_number() && !value.is_true() && trim(value.text()).empty() && value.items().empty() &&
         value.members().empty();
}

bool lists(const Value& list, std::string_view text) {
  return std::ranges::any_of(list.items(),
                             [&](const Value& item) { return item.is_string() && item.text() == text; });
}

std::vector<std::string> keys_of(const Value& object) {
  std::vector<std::string> keys;
  for (const Member& member : object.members()) keys.push_back(member.key);
  return keys;
}

const Value& value_at(const Value& root, std::string_view path) {
  const Value* value = &root;
  if (path.empty()) return root;
  for (const std::string_view key : split(path, '.')) value = &(*value)[key];
  return *value;
}

std::string show_number(double number) {
  std::string text = fmt::format("{:.4f}", number);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

double round_to(double number, int decimals) {
  const double factor = std::pow(10.0, decimals);
  return std::round(number * factor) / factor;
}

}  // namespace rl
