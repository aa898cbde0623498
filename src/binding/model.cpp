#include "binding/model.hpp"

#include <algorithm>
#include <cstring>
#include <span>

#include "data/embedded.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace rl {
namespace {

constexpr Score hopeless = -20'000;
constexpr const char* remedy = "write it again with scripts/train";

std::size_t end_of_tree(std::span<const TreeNode> nodes, std::size_t root) {
  while (nodes[root].upper != 0) root += nodes[root].upper;
  return root + 1;
}

// A model's file numbers the features in its own order, which is most likely ours.
std::int16_t place_of_feature(std::string_view name, std::size_t likeliest, std::string_view file) {
  const std::vector<std::string>& names = feature_names();
  if (likeliest < names.size() && names[likeliest] == name) return static_cast<std::int16_t>(likeliest);
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw Error(file, "this version has no feature " + std::string(name), remedy);
  return static_cast<std::int16_t>(found - names.begin());
}

bool renumber_features(std::span<TreeNode> nodes, std::span<const std::int16_t> places) {
  for (TreeNode& node : nodes) {
    if (node.upper == 0) continue;
    if (static_cast<std::size_t>(node.content) >= places.size()) return false;
    node.content = places[static_cast<std::size_t>(node.content)];
  }
  return true;
}

}  // namespace

Model::Model(std::string_view file, std::string_view text, std::optional<std::string_view> packed_trees) {
  if (!packed_trees) throw Error(file, "it is not a model", remedy);
  nodes_.resize(packed_trees->size() / sizeof(TreeNode));
  if (!nodes_.empty()) std::memcpy(nodes_.data(), packed_trees->data(), packed_trees->size());
  std::vector<std::int16_t> features;
  Trees* trees = &question_;
  std::size_t next_root = 0;
  for (const std::string_view line : split(text, '\n')) {
    const std::string_view word = line.substr(0, line.find(' '));
    std::string_view rest = line.substr(std::min(line.size(), word.size() + 1));
    bool is_read = true;
    if (word == "tree" && !rest.empty()) {
      trees->roots.push_back(next_root);
      next_root = end_of_tree(nodes_, next_root);
    } else if (word == "feature") {
      features.push_back(place_of_feature(rest, features.size(), file));
    } else if (word == "exit") {
      is_read = take_integer(rest, trees->exits.emplace_back(Exit{.trees = trees->roots.size()}).floor);
    } else if (word == "question") {
      is_read = take_integer(rest, questioned_from);
    } else if (word == "tie") {
      trees = &tie_;
      is_read = take_integer(rest, tied_from) && take_integer(rest, traced_from);
    } else {
      is_read = word.empty() || word == "#";
    }
    if (!is_read) throw Error(file, "it is not a model", remedy);
  }
  if (!renumber_features(nodes_, features)) throw Error(file, "it is not a model", remedy);
  if (question_.roots.empty() || tie_.roots.empty()) throw Error(file, "it is not a whole model", remedy);
}

Score Model::score(const Trees& trees, const Features& features) const {
  Score sum = 0;
  auto exit = trees.exits.begin();
  for (std::size_t tree = 0; tree < trees.roots.size(); ++tree) {
    if (exit != trees.exits.end() && exit->trees == tree && sum < (exit++)->floor) return hopeless;
    const TreeNode* node = &nodes_[trees.roots[tree]];
    while (node->upper != 0)
      node += features[static_cast<std::size_t>(node->content)] <= node->most ? 1 : node->upper;
    sum += node->content;
  }
  return sum;
}

const Model& Model::built_in() {
  static const EmbeddedFile& file = embedded_file("binding/model.txt");
  static const Model model("the built-in model", file.text, file.packed);
  return model;
}

}  // namespace rl
