#include "document/html/attributes.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <memory>

#include "text/strings.hpp"

namespace rl::html {

std::optional<std::string_view> attribute(const GumboElement& element, std::string_view name) {
  for (unsigned i = 0; i < element.attributes.length; ++i) {
    const auto& found = item_at<GumboAttribute>(element.attributes, i);
    if (found.name[0] == name[0] && found.name == name) return found.value;
  }
  return std::nullopt;
}

std::string_view value_of(const GumboElement& element, std::string_view name) {
  return attribute(element, name).value_or("");
}

std::optional<unsigned> leading_number(std::string_view text) {
  text = trim(text);
  unsigned number = 0;
  const auto result = std::from_chars(text.data(), text.data() + text.size(), number);
  return result.ec == std::errc() ? std::optional(number) : std::nullopt;
}

std::uint16_t span_of(const GumboElement& cell, std::string_view name) {
  constexpr unsigned most = std::numeric_limits<std::uint16_t>::max();
  const unsigned span = leading_number(value_of(cell, name)).value_or(1);
  if (span == 0) return static_cast<std::uint16_t>(name == "rowspan" ? most : 1);
  return static_cast<std::uint16_t>(std::min(span, most));
}

bool is_small(const GumboElement& picture) {
  constexpr unsigned largest_icon = 48;  // pixels
  const std::string_view width = value_of(picture, "width");
  if (!width.empty()) return !width.ends_with('%') && leading_number(width).value_or(0) <= largest_icon;
  const std::string_view box = value_of(picture, "viewBox");
  return !box.empty() && leading_number(box.substr(box.rfind(' ') + 1)).value_or(0) <= largest_icon / 2;
}

bool is_hidden(const GumboElement& element, const Node& node) {
  if (node.style.display == Display::none || attribute(element, "hidden")) return true;
  if (node.tag == tag_key("dialog")) return !attribute(element, "open");
  return element.tag_namespace == GUMBO_NAMESPACE_SVG &&
         (node.tag == tag_key("defs") || node.tag == tag_key("desc") || node.tag == tag_key("metadata"));
}

Region landmark_of(TagKey tag, std::string_view role) {
  if (tag == tag_key("nav") || role == "navigation") return Region::navigation;
  if (tag == tag_key("header") || role == "banner") return Region::header;
  if (tag == tag_key("footer") || role == "contentinfo") return Region::footer;
  return role == "doc-footnote" || role == "doc-endnotes" ? Region::footnote : Region::body;
}

// As pandoc, KaTeX and MathJax name a formula that they have set in ordinary elements.
bool is_math_class(std::string_view classes) {
  const std::string_view first = classes.substr(0, classes.find(' '));
  return first == "math" || first == "katex" || first == "MathJax";
}

// By its role, or by the anchors that Markdown converters and Word give to footnotes.
bool leads_to_note(std::string_view role, std::string_view target) {
  if (role == "doc-noteref") return true;
  if (!target.starts_with('#') || contains(target, "ref")) return false;
  return std::ranges::any_of(std::array{"#fn", "#footnote", "#_ftn", "#_edn", "#user-content-fn"},
                             [&](std::string_view start) { return target.starts_with(start); });
}

std::string_view language_of(std::string_view classes) {
  constexpr std::string_view prefix = "language-";
  const std::size_t start = classes.find(prefix);
  if (start == std::string_view::npos) return {};
  classes.remove_prefix(start + prefix.size());
  return classes.substr(0, classes.find(' '));
}

std::string attribute_in(std::string_view start_tag, std::string_view name) {
  // As the root's, since the parser drops a cell that stands in no table.
  const std::string html = "<html" + std::string(start_tag.substr(1 + tag_name(start_tag).size()));
  const auto destroy = [](GumboOutput* output) { gumbo_destroy_output(&kGumboDefaultOptions, output); };
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const std::unique_ptr<GumboOutput, decltype(destroy)> output(
      gumbo_parse_with_options(&options, html.data(), html.size()));
  return std::string(value_of(output->root->v.element, name));
}

}  // namespace rl::html
