#include "data/xml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "text/error.hpp"
#include "text/limits.hpp"

namespace rl {
namespace {

struct DepthLimit : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& /*node*/) override {
    return static_cast<std::size_t>(depth()) <= limits::nesting_depth;
  }
};

}  // namespace

pugi::xml_node child_named(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node node) { return local_name(node) == name; });
}

std::string_view attribute_of(pugi::xml_node node, std::string_view name) {
  return node.find_attribute([&](pugi::xml_attribute each) { return unprefixed(each.name()) == name; })
      .value();
}

pugi::xml_node next_within(pugi::xml_node node, pugi::xml_node root) {
  if (node.first_child()) return node.first_child();
  while (node != root && !node.next_sibling()) node = node.parent();
  return node == root ? pugi::xml_node() : node.next_sibling();
}

void limit_tags(std::string_view xml, std::string_view part, std::string_view name) {
  if (xml.size() > limits::xml_tags && std::cmp_greater(std::ranges::count(xml, '<'), limits::xml_tags))
    throw Error(name, fmt::format("{} has more than {} tags", part, limits::xml_tags), "split the file");
}

void limit_nesting(pugi::xml_document& tree, std::string_view name, std::string_view remedy) {
  if (DepthLimit limit; !tree.traverse(limit)) {
    throw Error(name, fmt::format("its elements are nested more than {} deep", limits::nesting_depth),
                remedy);
  }
}

}  // namespace rl
