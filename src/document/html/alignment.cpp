#include "document/html/alignment.hpp"

#include <algorithm>

#include "document/html/scan.hpp"
#include "text/strings.hpp"

namespace rl::html {
namespace {

bool is_hex_digit(char c) { return is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'f'); }

std::size_t numeric_reference_size(std::string_view source) {
  const bool hex = source.size() > 2 && to_lower(source[2]) == 'x';
  const std::size_t digits = hex ? 3 : 2;
  std::size_t size = digits;
  while (size < source.size() && (hex ? is_hex_digit(source[size]) : is_digit(source[size]))) ++size;
  if (size == digits) return 0;
  return source.substr(size).starts_with(';') ? size + 1 : size;
}

// The size of the character reference that `source` opens with, or 0 if its "&" is only an ampersand.
// gumbo has decoded it already, so `text` tells which, and no table of names is needed.
std::size_t reference_size(std::string_view source, std::string_view text) {
  if (source.starts_with("&#")) return numeric_reference_size(source);
  if (source.starts_with("&amp") || source.starts_with("&AMP"))
    return source.substr(4).starts_with(';') ? 5 : 4;
  if (text.starts_with('&')) return 0;
  std::size_t end = 1;
  while (end < source.size() && is_alnum(source[end])) ++end;
  const bool closed = source.substr(end).starts_with(';');
  const std::string_view following = text.substr(character_at(text, 0).size);
  // A few old names need no semicolon, so "&nbsp5" is a space and a five.
  constexpr std::size_t longest_old_name = 7;
  for (std::size_t size = 3; size < end && size <= longest_old_name; ++size) {
    if (following.starts_with(source.substr(size, end - size + (closed ? 1 : 0)))) return size;
  }
  return closed ? end + 1 : end;
}

// How much source spells the next character of `text` in other bytes than its own, or 0.
std::size_t respelled_size(std::string_view source, std::string_view text) {
  if (source[0] == '&') return reference_size(source, text);
  if (source[0] == '\r' && text[0] == '\n') return source.starts_with("\r\n") ? 2 : 1;
  const bool replaced = text.starts_with("\uFFFD") && !source.starts_with("\uFFFD");
  return replaced ? character_at(source, 0).size : 0;
}

}  // namespace

TextMap align(std::string_view text, std::string_view html, SourceSpan source) {
  // A node that opens with CRLF starts at the LF.
  if (source.start > 0 && html.substr(source.start - 1).starts_with("\r\n")) --source.start;
  html = html.substr(0, source.end);
  TextMap map;
  std::size_t from = source.start;
  for (std::size_t at = 0; at < text.size();) {
    if (from >= html.size()) return {};
    const std::size_t size = character_at(text, at).size;
    if (html[from] == '<' && opens_markup(html, from)) {
      if (html.substr(from).starts_with("<![CDATA[")) return {};
      from = measure_markup(html, from).end;
    } else if (const std::size_t spelled = respelled_size(html.substr(from), text.substr(at)); spelled > 0) {
      map.add({{at, at + size}, {from, from + spelled}, false});
      at += size;
      from += spelled;
    } else if (html.substr(from, size) == text.substr(at, size)) {
      map.add({{at, at + size}, {from, from + size}});
      at += size;
      from += size;
    } else if (html[from] == '\0') {
      ++from;
    } else {
      return {};
    }
  }
  return map;
}

TextMap compose(const TextMap& inner, const TextMap& outer) {
  TextMap map;
  for (const TextPiece& piece : inner.pieces) {
    const TextSpan middle{piece.source.start, piece.source.end};
    if (!piece.exact) {
      const std::vector<SourceSpan> ranges = outer.spelling(middle);
      if (ranges.size() == 1) map.add({piece.text, ranges.front(), false});
      continue;
    }
    auto next = std::ranges::partition_point(
        outer.pieces, [&](const TextPiece& candidate) { return candidate.text.end <= middle.start; });
    for (; next != outer.pieces.end() && next->text.start < middle.end; ++next) {
      if (!next->exact && !middle.contains(next->text)) continue;
      const TextSpan part{std::max(middle.start, next->text.start), std::min(middle.end, next->text.end)};
      const std::size_t start = piece.text.start + (part.start - middle.start);
      map.add({{start, start + part.size()}, outer.enclosing(part, {}), next->exact});
    }
  }
  return map;
}

}  // namespace rl::html
