#include "binding/tree_nodes.hpp"

#include <vector>

namespace rl {
namespace {

constexpr int deepest_tree = 64;

// "4:7 -120 35" gives -120 if the fifth feature is at most 7, and otherwise 35.
bool read_tree(std::string_view& text, std::vector<TreeNode>& nodes, int depth) {
  const std::size_t at = nodes.size();
  if (depth > deepest_tree || !take_integer(text, nodes.emplace_back().content)) return false;
  if (!text.starts_with(':')) return true;
  text.remove_prefix(1);
  if (!take_integer(text, nodes[at].most) || !read_tree(text, nodes, depth + 1) ||
      nodes.size() - at > UINT8_MAX)
    return false;
  nodes[at].upper = static_cast<std::uint8_t>(nodes.size() - at);
  return read_tree(text, nodes, depth + 1);
}

}  // namespace

std::optional<std::string> pack_trees(std::string_view model) {
  constexpr std::string_view opening = "tree ";
  std::vector<TreeNode> nodes;
  while (!model.empty()) {
    std::string_view line = model.substr(0, model.find('\n'));
    model.remove_prefix(std::min(model.size(), line.size() + 1));
    if (!line.starts_with(opening)) continue;
    line.remove_prefix(opening.size());
    if (!read_tree(line, nodes, 0)) return std::nullopt;
  }
  const auto* const bytes = reinterpret_cast<const char*>(nodes.data());
  return std::string(bytes, bytes + nodes.size() * sizeof(TreeNode));
}

}  // namespace rl
