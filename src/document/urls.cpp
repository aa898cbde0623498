#include "document/urls.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl {
namespace {

bool is_address_part(char c) { return c > ' ' && is_ascii(c) && !contains("<>\"[]|`", {&c, 1}); }

std::size_t address_end(std::string_view text, std::size_t start) {
  std::size_t end = start;
  std::size_t open_parentheses = 0;
  for (; end < text.size() && is_address_part(text[end]); ++end) {
    if (text[end] == '(') ++open_parentheses;
    if (text[end] == ')' && open_parentheses-- == 0) break;
  }
  while (contains(".,;:!?'*", text.substr(end - 1, 1))) --end;
  return end;
}

}  // namespace

void mark_urls(Block& block) {
  const std::string_view text = block.text;
  if (!contains(text, "://") && !contains(text, "www.")) return;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    const bool opens = rest.starts_with("http://") || rest.starts_with("https://") ||
                       rest.starts_with("ftp://") || rest.starts_with("www.");
    if (!opens || (at > 0 && is_alnum(text[at - 1]))) continue;
    block.marks.push_back({MarkKind::url, {at, address_end(text, at)}});
    at = block.marks.back().span.end;
  }
  std::ranges::stable_sort(block.marks, {}, [](const Mark& mark) { return mark.span.start; });
}

}  // namespace rl
