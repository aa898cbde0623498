#include "text/references.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <utility>

#include "text/strings.hpp"

namespace rl {

Reference reference_at(std::string_view text) {
  if (!text.starts_with('&')) return {};
  const std::size_t size = text.substr(0, 12).find(';') + 1;
  const std::string_view spelt = text.substr(0, size);
  for (const auto& [name, code] : {std::pair<std::string_view, char32_t>{"&amp;", '&'},
                                   {"&lt;", '<'},
                                   {"&gt;", '>'},
                                   {"&quot;", '"'},
                                   {"&apos;", '\''}}) {
    if (spelt == name) return {code, size};
  }
  if (!spelt.starts_with("&#")) return {};
  const bool hexadecimal = spelt[2] == 'x';
  std::uint32_t code = 0;
  std::from_chars(spelt.data() + (hexadecimal ? 3 : 2), spelt.data() + size, code, hexadecimal ? 16 : 10);
  const bool valid = code > 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return {valid ? code : 0xFFFD, size};
}

std::string resolve_references(std::string_view text) {
  std::string resolved;
  while (!text.empty()) {
    const Reference reference = reference_at(text);
    if (reference.size == 0) {
      resolved += text.front();
    } else {
      append_character(resolved, reference.code);
    }
    text.remove_prefix(std::max<std::size_t>(reference.size, 1));
  }
  return resolved;
}

}  // namespace rl
