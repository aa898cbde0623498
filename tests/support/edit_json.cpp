#include "support/edit_json.hpp"

#include <stdexcept>

#include "data/json.hpp"
#include "text/strings.hpp"

namespace rl::test {

Value edited(Value value, const std::string& changes) {
  const Value parsed = parse_json(changes, "changes");
  for (const auto& [path, content] : parsed.members()) {
    const auto keys = split(path, '.');
    Value* holder = &value;
    for (const std::string_view key : std::span(keys).first(keys.size() - 1)) {
      holder = holder->has(key) ? holder->find(key) : &holder->set(key, {});
    }
    if (content == Value("absent")) {
      holder->erase(keys.back());
    } else {
      holder->set(keys.back(), content);
    }
  }
  return value;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  if (!contains(text, from)) throw std::invalid_argument("no " + std::string(from) + " to replace");
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace rl::test
