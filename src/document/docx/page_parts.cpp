#include "document/docx/page_parts.hpp"

#include <map>
#include <utility>

#include "document/docx/styles.hpp"

namespace rl::docx {

std::set<std::string> unshown_page_parts(const Package& package, const Xml& main, const Xml& settings) {
  if (package.source.parts.size() == fixed_parts) return {};
  const bool has_even_pages = is_on(settings.child(settings.root(), "evenAndOddHeaders"));
  // A section keeps those of the section before unless it names its own.
  std::map<std::pair<std::string_view, std::string_view>, std::string_view> current;
  std::set<std::string_view> shown;
  for (Node node = main.root(); node; node = next_within(node, main.root())) {
    if (main.name(node) != "sectPr" || main.name(node.parent()) == "sectPrChange") continue;
    for (const Node child : node.children()) {
      const std::string_view name = main.name(child);
      const std::string_view type = attribute_of(child, "type");
      if (name == "headerReference" || name == "footerReference")
        current[{name, type == "first" || type == "even" ? type : ""}] = attribute_of(child, "id");
    }
    const bool has_first_page = is_on(main.child(node, "titlePg"));
    for (const auto& [place, id] : current) {
      if (place.second.empty() || (place.second == "first" ? has_first_page : has_even_pages))
        shown.insert(id);
    }
  }
  std::set<std::string> unshown;
  for (const auto& [part, id] : package.ids) unshown.insert(part);
  for (const auto& [part, id] : package.ids) {
    if (shown.contains(id)) unshown.erase(part);
  }
  return unshown;
}

}  // namespace rl::docx
