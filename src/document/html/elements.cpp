#include "document/html/elements.hpp"

#include <algorithm>
#include <array>

#include "text/strings.hpp"

namespace rl::html {
namespace {

struct Family {
  std::string_view names;
  Role role = Role::phrase;
  Ending ending = Ending::tag;
  MarkKind mark = MarkKind::element;
};

constexpr auto families = std::to_array<Family>({
    {"b strong", Role::phrase, Ending::tag, MarkKind::strong},
    {"i em", Role::phrase, Ending::tag, MarkKind::emphasis},
    {"code kbd samp tt", Role::phrase, Ending::tag, MarkKind::code},
    {"s del strike", Role::phrase, Ending::tag, MarkKind::struck},
    {"sup", Role::phrase, Ending::tag, MarkKind::superscript},
    {"q", Role::phrase, Ending::tag, MarkKind::quotation},
    {"math", Role::phrase, Ending::tag, MarkKind::math},
    {"a", Role::phrase, Ending::optional, MarkKind::link},
    {"br", Role::line_break, Ending::none},
    {"script style title textarea noembed noframes", Role::unseen, Ending::raw},
    {"template noscript select datalist audio annotation", Role::unseen},
    {"option optgroup rt rp colgroup", Role::unseen, Ending::optional},
    {"area base basefont col frame input link meta param source track wbr", Role::unseen, Ending::none},
    {"img embed", Role::picture, Ending::none},
    {"canvas object video", Role::picture},
    {"iframe", Role::picture, Ending::raw},
    {"svg", Role::drawing},
    {"div center address hgroup", Role::division},
    {"html head body", Role::section, Ending::optional},
    {"main header footer nav form fieldset details dialog search", Role::section},
    {"article section aside figure", Role::article},
    {"blockquote", Role::quotation},
    {"ul ol dl menu", Role::list},
    {"li", Role::item, Ending::optional},
    {"dt dd", Role::term, Ending::optional},
    {"p", Role::paragraph, Ending::optional},
    {"summary legend", Role::paragraph},
    {"h1 h2 h3 h4 h5 h6", Role::heading, Ending::optional},
    {"caption figcaption", Role::caption},
    {"pre listing", Role::code},
    {"xmp", Role::code, Ending::raw},
    {"hr", Role::rule, Ending::none},
    {"table", Role::table},
    {"thead tbody tfoot", Role::row_group, Ending::optional},
    {"tr", Role::row, Ending::optional},
    {"td th", Role::cell, Ending::optional},
});

constexpr std::size_t slot_count = 509;

// A hash table, filled by the compiler.
constexpr auto elements = [] {
  std::array<Element, slot_count> slots{};
  for (const Family& family : families) {
    for (std::size_t start = 0; start < family.names.size();) {
      std::size_t end = start;
      while (end < family.names.size() && family.names[end] != ' ') ++end;
      const TagKey key = tag_key(family.names.substr(start, end - start));
      std::size_t slot = key % slot_count;
      while (slots[slot].key != 0) slot = (slot + 1) % slot_count;
      slots[slot] = {key, family.role, family.ending, family.mark};
      start = end + 1;
    }
  }
  return slots;
}();

}  // namespace

Element element_named(std::string_view name) {
  const TagKey key = tag_key(name);
  for (std::size_t slot = key % slot_count; elements[slot].key != 0; slot = (slot + 1) % slot_count) {
    if (elements[slot].key == key) return elements[slot];
  }
  return {.key = key};
}

std::string_view tag_name(std::string_view markup) {
  markup.remove_prefix(std::min<std::size_t>(markup.size(), markup.starts_with("</") ? 2 : 1));
  const auto end = std::ranges::find_if(markup, [](char c) { return is_space(c) || c == '/' || c == '>'; });
  return {markup.begin(), end};
}

}  // namespace rl::html
