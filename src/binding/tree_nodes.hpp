// The model's trees as bytes that need no parsing. The build packs the built-in ones.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rl {

// In prefix order, so a split's lower branch follows it.
struct TreeNode {
  std::uint8_t most = 0;     // that takes the lower branch
  std::uint8_t upper = 0;    // how far on the upper branch starts; 0 in a leaf
  std::int16_t content = 0;  // a split's feature, or a leaf's score
};

// The nodes of every "tree" line of a model's text, end to end. Nothing if one is no tree.
std::optional<std::string> pack_trees(std::string_view model);

// Takes a whole number from the start of `text`.
template <class Integer>
bool take_integer(std::string_view& text, Integer& number) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  text = {end, text.data() + text.size()};
  return failure == std::errc();
}

}  // namespace rl
