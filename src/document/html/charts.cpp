#include "document/html/charts.hpp"

#include <algorithm>
#include <string>

#include "text/strings.hpp"

namespace rl::html {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t most_charts = 64;
constexpr std::size_t longest_script = 1U << 17U;  // a longer one is a library
constexpr std::size_t most_series = 16;            // of one chart

bool is_name_part(char c) { return is_alnum(c) || c == '_' || c == '$'; }
bool is_quote(char c) { return c == '"' || c == '\'' || c == '`'; }

// Past the string that opens at `at`.
std::size_t end_of_string(std::string_view code, std::size_t at) {
  const char quote = code[at++];
  while (at < code.size() && code[at] != quote) at += code[at] == '\\' ? 2U : 1U;
  return std::min(at + 1, code.size());
}

std::string without_comments(std::string_view script) {
  std::string code;
  for (std::size_t at = 0; at < script.size();) {
    const std::string_view rest = script.substr(at);
    if (rest.starts_with("//")) {
      at = script.find('\n', at);
    } else if (rest.starts_with("/*")) {
      at = std::min(script.find("*/", at + 2), script.size()) + 2;
    } else {
      const std::size_t end = is_quote(rest.front()) ? end_of_string(script, at) : at + 1;
      code += script.substr(at, end - at);
      at = end;
    }
  }
  return code;
}

// The items of the list or object that opens `code`; none if more than a comma or a bracket follows it.
std::vector<std::string_view> items_of(std::string_view code) {
  std::vector<std::string_view> items;
  if (!code.starts_with('[') && !code.starts_with('{')) return items;
  int depth = 0;
  for (std::size_t at = 0, start = 1; at < code.size();
       at = is_quote(code[at]) ? end_of_string(code, at) : at + 1) {
    if (contains("[{(", code.substr(at, 1))) ++depth;
    if (contains("]})", code.substr(at, 1))) --depth;
    if (depth > 1 || (depth == 1 && code[at] != ',')) continue;
    if (const std::string_view item = trim(code.substr(start, at - start)); !item.empty())
      items.push_back(item);
    start = at + 1;
    if (depth == 0) return trim(code.substr(start, 8)).starts_with('.') ? decltype(items)() : items;
  }
  return {};
}

std::string_view unquoted(std::string_view item) {
  return item.size() > 1 && is_quote(item.front()) && end_of_string(item, 0) == item.size()
             ? item.substr(1, item.size() - 2)
             : item;
}

// What follows the last `name` in `before` that has `sign` after it, to the end of `code`.
std::string_view last_given(std::string_view code, std::size_t before, std::string_view name, char sign) {
  for (std::size_t at = code.rfind(name, before); at != npos && at > 0; at = code.rfind(name, at - 1)) {
    const std::size_t next = code.find_first_not_of("\"' \t", at + name.size());
    if (!is_name_part(code[at - 1]) && code[at - 1] != '.' && next != npos && code[next] == sign)
      return trim(code.substr(next + 1));
  }
  return {};
}

// A list written in place, or the one last assigned to a name.
std::vector<std::string> list_of(std::string_view value, std::string_view code, std::size_t before) {
  const std::string_view name(value.begin(), std::ranges::find_if_not(value, is_name_part));
  const std::string_view rest = trim(value.substr(name.size()));
  if (!name.empty() && (rest.empty() || rest.starts_with(','))) value = last_given(code, before, name, '=');
  std::vector<std::string> list;
  if (!value.starts_with('[')) return list;
  for (const std::string_view item : items_of(value)) list.emplace_back(unquoted(item));
  return list;
}

std::string_view member_of(std::string_view object, std::string_view key) {
  for (const std::string_view member : items_of(object)) {
    const std::size_t colon = member.find(':');
    if (unquoted(trim(member.substr(0, colon))) == key)
      return colon == npos ? key : trim(member.substr(colon + 1));
  }
  return {};
}

void read_script(std::string_view script, std::vector<ChartSeries>& charts) {
  const std::string text = without_comments(script);
  const std::string_view code = text;
  constexpr std::string_view key = "datasets";
  std::size_t earlier = 0;
  for (std::size_t at = code.find(key), count = 0; at != npos && count < most_charts;
       earlier = at, at = code.find(key, at + 1), ++count) {
    const std::string_view own = code.substr(earlier);
    const std::vector<std::string> labels = list_of(last_given(own, at - earlier, "labels", ':'), code, at);
    const std::size_t open = code.find_first_not_of("\"': \t\r\n", at + key.size());
    std::vector<std::string_view> datasets = items_of(code.substr(std::min(open, code.size())));
    datasets.resize(std::min(datasets.size(), most_series));
    for (const std::string_view dataset : datasets) {
      std::vector<std::string> values = list_of(member_of(dataset, "data"), code, at);
      if (!values.empty() && values.size() == labels.size())
        charts.push_back({std::string(unquoted(member_of(dataset, "label"))), labels, std::move(values)});
    }
  }
}

}  // namespace

std::vector<ChartSeries> read_charts(std::string_view page) {
  std::vector<ChartSeries> charts;
  if (!contains(page, "datasets")) return charts;
  for (std::size_t at = page.find('<'); at != npos; at = page.find('<', at + 1)) {
    if (page.substr(at).starts_with("<!--")) {
      at = page.find("-->", at);
    } else if (equals_ignoring_case(page.substr(at, 7), "<script")) {
      const std::size_t start = std::min(page.find('>', at), page.size() - 1) + 1;
      at = page.find("</", start);
      while (at != npos && !equals_ignoring_case(page.substr(at, 8), "</script"))
        at = page.find("</", at + 1);
      const std::string_view script = page.substr(start, at - start);
      if (script.size() <= longest_script && charts.size() < most_charts) read_script(script, charts);
    }
    if (at == npos) break;
  }
  return charts;
}

}  // namespace rl::html
