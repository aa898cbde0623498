#include "document/markdown/anchors.hpp"

#include <unicode/uchar.h>

#include <charconv>
#include <set>

#include "document/markdown/lines.hpp"
#include "text/strings.hpp"

namespace rl::markdown {
namespace {

constexpr std::size_t longest_target = 600;

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const char* const digits = text.data() + i + 1;
    const bool escaped = text[i] == '%' && i + 2 < text.size() &&
                         std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    decoded += escaped ? static_cast<char>(byte) : text[i];
    if (escaped) i += 2;
  }
  return decoded;
}

// Renderers differ in the punctuation and leading numbers that they keep, so a key has neither.
std::string key_of(std::string_view text) {
  std::string key;
  for (std::size_t i = 0; i < text.size(); i += character_at(text, i).size) {
    const auto code = static_cast<UChar32>(character_at(text, i).code);
    if ((key.empty() ? u_isalpha(code) : u_isalnum(code)) != 0)
      append_character(key, static_cast<char32_t>(u_tolower(code)));
  }
  return key;
}

// What follows "#" in "](#a)", "](note.md#a)", "]: #a", "href='#a'" and "[[#A b]]".
std::set<std::string> link_targets(std::string_view source) {
  std::set<std::string> keys;
  for (std::size_t hash = source.find('#'); hash != std::string_view::npos;
       hash = source.find('#', hash + 1)) {
    const std::string_view rest = source.substr(hash + 1, longest_target);
    const bool wiki = source.substr(0, hash).ends_with("[[");
    const std::string_view target = rest.substr(0, rest.find_first_of(wiki ? "]|\r\n" : "#)\"'> \t\r\n"));
    keys.insert(key_of(percent_decoded(target)));
    // A repeated heading is numbered.
    const std::size_t dash = target.find_last_not_of("0123456789");
    if (at(target, dash) == '-') keys.insert(key_of(percent_decoded(target.substr(0, dash))));
  }
  keys.erase("");
  return keys;
}

}  // namespace

void protect_anchors(Document& document, std::string_view source) {
  const std::set<std::string> targets = link_targets(source);
  for (Block& block : document.blocks) {
    if (block.kind != BlockKind::heading || block.embedded) continue;
    if (block.text.ends_with('}') && contains(block.text, "{#")) {
      block.leeway = Leeway::no_flag;
    } else if (!targets.empty() && targets.contains(key_of(block.text))) {
      block.leeway = Leeway::none;
    }
  }
}

}  // namespace rl::markdown
