// What each HTML element is to a reader. Elements go by name, since gumbo's numbering varies by release.
#pragma once

#include <cstdint>
#include <string_view>

#include "document/document.hpp"

namespace rl::html {

enum class Role : std::uint8_t {
  // Parts of a line.
  text,
  comment,
  unseen,
  line_break,
  phrase,
  picture,
  drawing,
  // Blocks.
  division,
  section,
  article,
  quotation,
  list,
  item,
  term,
  paragraph,
  heading,
  caption,
  code,
  rule,
  table,
  row_group,
  row,
  cell,
};

constexpr bool is_block(Role role) { return role >= Role::division; }

// `raw` content is text up to the end tag, and an `optional` end tag may be left out.
enum class Ending : std::uint8_t { tag, optional, none, raw };

// A tag's name as a number, whatever its case.
using TagKey = std::uint64_t;

constexpr TagKey tag_key(std::string_view name) {
  TagKey key = 0;
  for (const char c : name) key = key * 131 + (static_cast<unsigned char>(c) | 0x20U);
  return key;
}

struct Element {
  TagKey key = 0;
  Role role = Role::phrase;
  Ending ending = Ending::tag;
  MarkKind mark = MarkKind::element;
};

// An unknown element is a phrase.
Element element_named(std::string_view name);

// The name in the start or end tag that `markup` opens with.
std::string_view tag_name(std::string_view markup);

}  // namespace rl::html
