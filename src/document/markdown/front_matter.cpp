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
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos || (colon + 1 < line.size() && !is_blank(line[colon + 1]))) return {};
  const std::string_view key = line.substr(0, colon);
  return key.find_first_of("*`#>|[<") == std::string_view::npos ? trim(key) : std::string_view();
}

// The top-level keys, each with its first line as text. Nothing if a line is neither a key nor part of one:
// then the dashes were rules around ordinary Markdown.
std::optional<Value> read_keys(std::string_view yaml) {
  Value keys;
  std::uint32_t number = 2;
  for (std::size_t start = next_line(yaml, 0); start < yaml.size();
       start = next_line(yaml, start), ++number) {
    const std::string_view line = yaml.substr(start, line_end(yaml, start) - start);
    if (trim(line).empty() || line[0] == '#') continue;
    if (keys.is_object() && (is_blank(line[0]) || contains("-]}", line.substr(0, 1)))) continue;
    const std::string_view key = key_of(line);
    if (key.empty()) return std::nullopt;
    std::string_view value = trim(line.substr(line.find(':') + 1));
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
  std::optional<Value> keys = read_keys(yaml);
  if (!keys) return;
  // "title: Acme: a review" is not YAML, but must not cost the report its `data:` key.
  std::optional<Value> parsed = parse_yaml(yaml, name);
  document.front_matter = std::move(parsed && parsed->is_object() ? *parsed : *keys);
  document.front_matter_source = {0, line_end(text, close)};
}

}  // namespace rl::markdown
