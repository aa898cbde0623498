// The little that the reader needs to know of an element's look: from its style attribute, from the page's
// class rules, and from the utility classes of the common CSS frameworks.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>

#include "document/html/elements.hpp"

namespace rl::html {

// `row` is a grid or a flex row, whose children stand side by side; `column` stacks them.
enum class Display : std::uint8_t { normal, none, block, column, row };

struct Style {
  Display display = Display::normal;
  bool classed = false;
  bool spaced = false;  // a margin or padding sets it off from its neighbours
  bool badge = false;
  bool icon = false;
  std::optional<MarkKind> mark;
};

class StyleSheet {
 public:
  explicit StyleSheet(std::span<const std::string_view> sheets);

  Style style_of(TagKey tag, std::string_view classes, std::string_view declarations);

 private:
  void add_rule(std::string_view selectors, std::string_view declarations);
  const Style& class_style(std::string_view classes);

  std::unordered_map<std::string_view, Style> by_class_;
  std::unordered_map<TagKey, Style> by_tag_;
  std::unordered_map<std::string_view, Style> by_attribute_;  // pages repeat a few lists of classes
};

}  // namespace rl::html
