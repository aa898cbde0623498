#include "data/loose_json.hpp"

#include <algorithm>

#include "data/json.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

std::size_t string_size(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2U : 1U;
  return std::min(at + 1, text.size());
}

// Of the comment or fence line that `text` begins with, or 0.
std::size_t aside_size(std::string_view text) {
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  const bool to_line_end = text.starts_with("//") || text.starts_with('#') || text.starts_with("```");
  return to_line_end ? std::min(text.find_first_of("\r\n"), text.size()) : 0;
}

std::size_t non_number_size(std::string_view text) {
  for (const std::string_view word : {"NaN", "Infinity", "-Infinity"}) {
    if (text.starts_with(word)) return word.size();
  }
  return 0;
}

// Line ends are kept, so that a message gives the right line.
std::string made_strict(std::string_view text) {
  std::string strict;
  std::size_t last_token = std::string::npos;
  for (std::size_t size = 0; !text.empty(); text.remove_prefix(size)) {
    size = aside_size(text);
    if (size > 0) {
      strict.append(static_cast<std::size_t>(std::ranges::count(text.substr(0, size), '\n')), '\n')
          .append(" ");
      continue;
    }
    const bool closes = text[0] == '}' || text[0] == ']';
    if (closes && last_token != std::string::npos && strict[last_token] == ',') strict[last_token] = ' ';
    if (!is_space(text[0])) last_token = strict.size();
    const std::size_t non_number = non_number_size(text);
    size = text[0] == '"' ? string_size(text) : std::max<std::size_t>(non_number, 1);
    strict += non_number > 0 ? "null" : text.substr(0, size);
  }
  return strict;
}

// JSON Lines, a record on each, as the list that it stands for.
std::string with_lines_joined(std::string text) {
  if (!text.starts_with('{') || !contains(text, "\n{")) return text;
  std::string list = "[";
  for (const std::string_view line : split(text, '\n')) {
    const std::string_view record = trim(line);
    if (!record.empty() && (!record.starts_with('{') || !record.ends_with('}'))) return text;
    list.append(list.size() > 1 && !record.empty() ? "," : "").append(record).append("\n");
  }
  return list + "]";
}

}  // namespace

Value parse_loose_json(std::string_view text, std::string_view name) {
  try {
    return parse_json(text, name);
  } catch (const Error&) {
    return parse_json(with_lines_joined(made_strict(text)), name);
  }
}

}  // namespace rl
