// Whether the text on either side of a tag is one word or number, or two that only styling keeps apart.
#pragma once

#include <string_view>

#include "document/html/tree.hpp"

namespace rl::html {

// What is known of the elements that end or begin between two pieces of text.
struct Seam {
  bool present = false;
  bool classed = false;
  bool spaced = false;
  bool badge = false;
  bool raised = false;

  void cross(const Node& element);
};

// "$" and "4", "4" and ".5", "28.3" and "x".
bool continues_number(std::string_view left, std::string_view right, const Seam& seam);

// "01" and "Title", "30.0x" and a badge "C", "12.5" and "3.1%".
bool needs_space(std::string_view left, std::string_view right, const Seam& seam);

}  // namespace rl::html
