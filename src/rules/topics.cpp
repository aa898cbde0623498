#include "rules/topics.hpp"

#include "language/phrases.hpp"
#include "text/strings.hpp"

namespace rl {

std::vector<Names> topic_names(const Value& topics) {
  std::vector<Names> names;
  for (const Value& topic : topics.items()) names.push_back(name_keys(topic["names"]));
  return names;
}

std::vector<Passage> find_topic(Lines lines, std::size_t index, const std::vector<Names>& topics) {
  Names rivals;
  for (std::size_t other = 0; other < topics.size(); ++other) {
    if (other != index) rivals.insert(rivals.end(), topics[other].begin(), topics[other].end());
  }
  return find_sections(lines, topics[index], &rivals);
}

std::optional<std::size_t> topic_named(const Value& name, const Value& topics) {
  for (std::size_t index = 0; name.is_string() && index < topics.items().size(); ++index) {
    if (equals_ignoring_case(first_name(topics.items()[index]["names"]), name.text())) return index;
  }
  return std::nullopt;
}

std::string first_name(const Value& names) {
  const std::string& text = names.items().empty() ? names.text() : names.items().front().text();
  return std::string(trim(std::string_view(text).substr(0, text.find('|'))));
}

}  // namespace rl
