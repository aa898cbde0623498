#include "rules/reading/topics.hpp"

#include "rules/reading/phrases.hpp"
#include "text/strings.hpp"

namespace rl {

std::vector<Passage> find_topic(Lines lines, const Value& topic, const Value& topics) {
  Names rivals;
  for (const Value& other : topics.items()) {
    if (&other == &topic) continue;
    for (std::string& key : name_keys(other["names"])) rivals.push_back(std::move(key));
  }
  return find_sections(lines, name_keys(topic["names"]), &rivals);
}

const Value* topic_named(const Value& name, const Value& topics) {
  if (!name.is_string()) return nullptr;
  for (const Value& topic : topics.items()) {
    if (equals_ignoring_case(first_name(topic["names"]), name.text())) return &topic;
  }
  return nullptr;
}

std::string first_name(const Value& names) {
  const std::string& text = names.items().empty() ? names.text() : names.items().front().text();
  return std::string(trim(std::string_view(text).substr(0, text.find('|'))));
}

}  // namespace rl
