// What the attributes of one of gumbo's elements say to a reader.
#pragma once

#include <gumbo.h>

#include <cstdint>
#include <optional>
#include <string_view>

#include "document/html/tree.hpp"

namespace rl::html {

template <class Item>
const Item& item_at(const GumboVector& vector, unsigned index) {
  return *static_cast<const Item*>(vector.data[index]);
}

std::optional<std::string_view> attribute(const GumboElement& element, std::string_view name);
std::string_view value_of(const GumboElement& element, std::string_view name);  // empty if it has none
std::optional<unsigned> leading_number(std::string_view text);

// `name` is "colspan" or "rowspan". Zero rows means all that are left.
std::uint16_t span_of(const GumboElement& cell, std::string_view name);

bool is_small(const GumboElement& picture);
bool is_hidden(const GumboElement& element, const Node& node);
Region landmark_of(TagKey tag, std::string_view role);
bool is_math_class(std::string_view classes);
bool leads_to_note(std::string_view role, std::string_view target);
std::string_view language_of(std::string_view classes);

}  // namespace rl::html
