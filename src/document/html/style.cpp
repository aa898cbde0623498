#include "document/html/style.hpp"

#include <algorithm>

#include "data/embedded.hpp"
#include "text/strings.hpp"

namespace rl::html {
namespace {

constexpr std::size_t npos = std::string_view::npos;

// Removes and returns what precedes the first separator.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

std::string_view after_last(std::string_view text, std::string_view separators) {
  return text.substr(text.find_last_of(separators) + 1);
}

std::string_view without_leading_comment(std::string_view text) {
  const std::size_t end = text.rfind("*/");
  return trim(end == npos ? text : text.substr(end + 2));
}

Display display_named(std::string_view value) {
  if (value == "flex" || value == "grid") return Display::row;
  return value == "block" ? Display::block : Display::normal;
}

void declare(Style& style, std::string_view property, std::string_view value) {
  const auto is = [&](std::string_view name) { return equals_ignoring_case(property, name); };
  const auto says = [&](std::string_view word) { return equals_ignoring_case(value, word); };
  if (is("display")) {
    if (style.display != Display::column) style.display = display_named(value);
    if (says("none")) style.display = Display::none;
    style.spaced |= value.starts_with("inline-");
  } else if (is("visibility") && says("hidden")) {
    style.display = Display::none;
  } else if (is("flex-direction") && says("column") && style.display != Display::none) {
    style.display = Display::column;
  } else if (is("margin-left") || is("margin-right") || is("padding") || is("padding-left") || is("float")) {
    style.spaced |= !says("0");
  } else if (is("font-weight") && (says("bold") || (value.size() == 3 && value >= "600" && value <= "900"))) {
    style.mark = style.mark.value_or(MarkKind::strong);
  } else if ((is("vertical-align") && says("super")) ||
             (is("top") && value.starts_with('-') && value.ends_with("pt"))) {
    style.mark = MarkKind::superscript;
  } else if (is("text-decoration") && contains(value, "line-through")) {
    style.mark = MarkKind::struck;
  }
}

Style parse_declarations(std::string_view declarations) {
  Style style;
  while (!declarations.empty()) {
    std::string_view value = take_until(declarations, ';');
    const std::string_view property = without_leading_comment(take_until(value, ':'));
    declare(style, property, trim(take_until(value, '!')));
  }
  return style;
}

// A row at any screen width counts as a row.
void merge(Style& style, const Style& other) {
  style.display = std::max(style.display, other.display);
  style.spaced |= other.spaced;
  if (other.mark) style.mark = other.mark;
}

bool names_badge(std::string_view name) {
  static const std::vector<std::string> badges = embedded_value("document/html/words.toml")["badges"].texts();
  while (!name.empty()) {
    if (std::ranges::find(badges, take_until(name, '-')) != badges.end()) return true;
  }
  return false;
}

// Tailwind's and Bootstrap's, whose style sheets are never in the file.
void apply_utility(Style& style, std::string_view name) {
  name = after_last(name, ":");
  if (name.starts_with("d-")) name.remove_prefix(2);
  style.display = std::max(style.display, display_named(name));
  for (const std::string_view prefix : {"ml-", "mr-", "mx-", "ms-", "me-", "px-", "pl-", "pr-", "inline-"}) {
    style.spaced |= name.starts_with(prefix);
  }
  if (name == "line-through") style.mark = MarkKind::struck;
  style.icon |= contains(name, "icon") || contains(name, "logo") || contains(name, "emoji") ||
                (name.size() == 3 && name.starts_with("h-") && is_digit(name[2]));
  style.badge |= names_badge(name);
}

}  // namespace

StyleSheet::StyleSheet(std::span<const std::string_view> sheets) {
  for (std::string_view sheet : sheets) {
    while (!sheet.empty()) {
      const std::string_view rule = take_until(sheet, '}');
      const std::size_t brace = rule.rfind('{');
      if (brace != npos) add_rule(after_last(rule.substr(0, brace), "{;"), rule.substr(brace + 1));
    }
  }
}

void StyleSheet::add_rule(std::string_view selectors, std::string_view declarations) {
  Style style = parse_declarations(declarations);
  // What a sheet hides, a script or a print rule may show: a tab, say.
  if (style.display == Display::none) style.display = Display::normal;
  if (style.display == Display::normal && !style.spaced) return;
  style.mark.reset();
  selectors = without_leading_comment(selectors);
  while (!selectors.empty()) {
    const std::string_view selector = trim(take_until(selectors, ','));
    const std::string_view subject = after_last(selector, " \t\n>+~");
    if (std::ranges::count(subject, '.') == 1) {
      merge(by_class_[after_last(subject, ".")], style);
    } else if (std::ranges::all_of(selector, is_alnum)) {
      merge(by_tag_[tag_key(selector)], style);
    }
  }
}

const Style& StyleSheet::class_style(std::string_view classes) {
  const auto [entry, is_new] = by_attribute_.try_emplace(classes);
  Style& style = entry->second;
  if (!is_new) return style;
  style.classed = true;
  for (std::string_view rest = classes; !rest.empty();) {
    const std::string_view name = trim(take_until(rest, ' '));
    apply_utility(style, name);
    if (const auto rule = by_class_.find(name); rule != by_class_.end()) merge(style, rule->second);
  }
  if (contains(classes, "flex-col") && !contains(classes, "flex-row")) style.display = Display::column;
  return style;
}

Style StyleSheet::style_of(TagKey tag, std::string_view classes, std::string_view declarations) {
  Style style = classes.empty() ? Style{} : class_style(classes);
  if (const auto rule = by_tag_.find(tag); rule != by_tag_.end()) merge(style, rule->second);
  if (declarations.empty()) return style;
  const Style own = parse_declarations(declarations);
  merge(style, own);
  if (own.display != Display::normal) style.display = own.display;
  return style;
}

}  // namespace rl::html
