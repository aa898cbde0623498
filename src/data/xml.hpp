// Walking XML whose writers differ in their namespace prefixes, and the limits on its size.
#pragma once

#include <pugixml.hpp>
#include <string_view>

namespace rl {

// "p" for "w:p".
inline std::string_view unprefixed(std::string_view name) { return name.substr(name.rfind(':') + 1); }
inline std::string_view local_name(pugi::xml_node node) { return unprefixed(node.name()); }

// By local name. Null or empty if there is none.
pugi::xml_node child_named(pugi::xml_node parent, std::string_view name);
std::string_view attribute_of(pugi::xml_node node, std::string_view name);

// The node after `node` in document order, within `root`; null at the end.
pugi::xml_node next_within(pugi::xml_node node, pugi::xml_node root);

// Each throws Error, naming `name`, past its limit.
void limit_tags(std::string_view xml, std::string_view part, std::string_view name);
void limit_nesting(pugi::xml_document& tree, std::string_view name,
                   std::string_view remedy = "flatten its nested tables");

}  // namespace rl
