#include "document/markdown/front_matter.hpp"

#include "data/yaml.hpp"
#include "document/markdown/lines.hpp"
#include "text/strings.hpp"

namespace rl::markdown {
namespace {

bool is_fence(std::string_view text, std::size_t line, std::string_view fence) {
  return text.substr(line).starts_with(fence) && ends_line(text, line + fence.size());
}

// The key of a "key: value" line, or empty.
std::string_view key_of(std::string_view line) {
  std::size_t colon = line.find(':');
  while (colon < line.size() - 1 && !is_blank(line[colon + 1])) colon = line.find(':', colon + 1);
  if (colon == std::string_view::npos) return {};
  const std::string_view key = line.substr(0, colon);
  const bool is_quoted = key.size() > 1 && key.front() == key.back() && contains("\"'", key.substr(0, 1));
  return is_quoted || key.find_first_of("*`#>|[<") == std::string_view::npos ? trim(key) : std::string_view();
}

// From the start of a key's line to that of the next key.
std::string_view entry_at(std::string_view yaml, std::size_t start) {
  std::size_t end = next_line(yaml, start);
  while (end < yaml.size() && contains(" \t\r\n#-]}", yaml.substr(end, 1))) end = next_line(yaml, end);
  return yaml.substr(start, end - start);
}

// The top-level keys, each read on its own, or else with its first line as text. Nothing if a line is neither
// a key nor part of one: then the dashes were rules around ordinary Markdown.
std::optional<Value> read_keys(std::string_view yaml, std::string_view name) {
  Value keys;
  std::uint32_t number = 2;
  for (std::size_t start = next_line(yaml, 0); start < yaml.size();
       start = next_line(yaml, start), ++number) {
    const std::string_view line = yaml.substr(start, line_end(yaml, start) - start);
    if (trim(line).empty() || line[0] == '#') continue;
    if (keys.is_object() && (is_blank(line[0]) || contains("-]}", line.substr(0, 1)))) continue;
    const std::string_view key = key_of(line);
    if (key.empty()) return std::nullopt;
    if (const auto entry = parse_yaml(entry_at(yaml, start), name); entry && entry->members().size() == 1) {
      keys.append(entry->members().front().key, entry->members().front().value).set_line(number);
      continue;
    }
    std::string_view value = trim(line.substr(line.find(':', key.size()) + 1));
    if (value.size() > 1 && value.front() == value.back() && contains("\"'", value.substr(0, 1))) {
      value = value.substr(1, value.size() - 2);
    }
    keys.append(std::string(key), value).set_line(number);
  }
  return keys.is_object() ? std::optional(keys) : std::nullopt;
}

}  // namespace

void read_front_matter(Document& document, std::string_view text, std::string_view name) {
  if (!is_fence(text, 0, "---")) return;
  std::size_t close = next_line(text, 0);
  while (close < text.size() && !is_fence(text, close, "---") && !is_fence(text, close, "...")) {
    close = next_line(text, close);
  }
  if (close >= text.size()) return;
  const std::string_view yaml = text.substr(0, close);
  const std::size_t second = next_line(yaml, 0);
  // Where prose follows the dashes, they are a rule.
  const bool opens_with_key = !key_of(yaml.substr(second, line_end(yaml, second) - second)).empty();
  std::optional<Value> keys = opens_with_key ? parse_yaml(yaml, name) : std::nullopt;
  // "title: Acme: a review" is not YAML, but must not cost the report its `data:` key.
  if (!keys || !keys->is_object()) keys = read_keys(yaml, name);
  if (!keys) return;
  document.front_matter = std::move(*keys);
  document.front_matter_source = {0, line_end(text, close)};
}

}  // namespace rl::markdown
