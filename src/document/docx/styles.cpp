#include "document/docx/styles.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl::docx {
namespace {

constexpr std::size_t longest_chain = 16;
constexpr std::size_t body_outline_level = 9;

struct Settings {
  ParagraphFormat format;
  std::size_t outline = body_outline_level;
  std::size_t list = 0;
  std::size_t list_level = 0;
  bool title = false;
};

// Word stores the names of its built-in styles in English, whatever its language; only their ids vary.
void apply_name(std::string_view given, Settings& settings) {
  std::string name = to_lower(given);
  std::erase(name, ' ');
  if (name.size() == 8 && name.starts_with("heading") && name[7] >= '1' && name[7] <= '9') {
    settings.outline = static_cast<std::size_t>(name[7] - '1');
  }
  if (name == "title" || name == "subtitle") settings.title = name == "title";
  if (name == "caption") settings.format.kind = BlockKind::caption;
  if (name == "sourcecode" || name == "htmlpreformatted") settings.format.kind = BlockKind::code;
  if (name == "quote" || name == "intensequote" || name == "blocktext") settings.format.quoted = true;
  if (name.starts_with("toc") || name == "tableoffigures") settings.format.contents = true;
}

void apply_properties(const Xml& xml, Node properties, Settings& settings) {
  settings.outline = to_count(xml.value(properties, "outlineLvl"), settings.outline);
  const Node list = xml.child(properties, "numPr");
  settings.list = to_count(xml.value(list, "numId"), settings.list);
  settings.list_level = to_count(xml.value(list, "ilvl"), settings.list_level);
}

void apply_run_properties(const Xml& xml, Node properties, RunFormat& format) {
  for (const Node node : properties.children()) {
    const std::string_view name = xml.name(node);
    if (name == "b") format.bold = is_on(node);
    if (name == "i") format.italic = is_on(node);
    if (name == "strike") format.struck = is_on(node);
    if (name == "dstrike") format.struck = format.struck || is_on(node);
    if (name == "vanish") format.hidden = is_on(node);
    if (name == "rFonts" && !attribute_of(node, "ascii").empty())
      format.symbol_font = attribute_of(node, "ascii") == "Symbol";
    if (name == "vertAlign") format.superscript = attribute_of(node, "val") == "superscript";
  }
}

}  // namespace

bool is_on(Node toggle) {
  const std::string_view value = attribute_of(toggle, "val");
  return toggle && value != "0" && value != "false" && value != "off";
}

Styles::Styles(const Package& package) : xml_(package.styles, 0, "its list of styles", package.source.name) {
  for (const Node node : xml_.root().children()) {
    if (xml_.name(node) == "style") by_id_.emplace(attribute_of(node, "styleId"), node);
  }
  read_numbering(package);
}

void Styles::read_numbering(const Package& package) {
  constexpr std::size_t levels = 9;
  const Xml xml(package.numbering, 0, "its numbering", package.source.name);
  std::map<std::pair<std::string_view, std::size_t>, Numbering> counting;
  std::size_t counts = 0;
  for (const Node definition : xml.root().children()) {
    if (xml.name(definition) != "abstractNum") continue;
    ++counts;
    for (const Node level : definition.children()) {
      const std::string_view format = xml.value(level, "numFmt");
      if (format.empty() || format == "bullet" || format == "none") continue;
      counting[{attribute_of(definition, "abstractNumId"), to_count(attribute_of(level, "ilvl"))}] = {
          counts, to_count(xml.value(level, "start"), 1)};
    }
  }
  for (const Node list : xml.root().children()) {
    for (std::size_t level = 0; level < levels && xml.name(list) == "num"; ++level) {
      const auto defined = counting.find({xml.value(list, "abstractNumId"), level});
      if (defined == counting.end()) continue;
      Numbering& numbering = numbered_[{to_count(attribute_of(list, "numId")), level}] = defined->second;
      for (const Node change : list.children()) {
        const std::string_view start = xml.value(change, "startOverride");
        if (!start.empty() && to_count(attribute_of(change, "ilvl")) == level)
          numbering = {++counts, to_count(start)};
      }
    }
  }
}

std::vector<Node> Styles::chain(std::string_view id) const {
  std::vector<Node> styles;
  while (!id.empty() && styles.size() < longest_chain) {
    const auto found = by_id_.find(id);
    if (found == by_id_.end()) break;
    styles.insert(styles.begin(), found->second);
    id = xml_.value(found->second, "basedOn");
  }
  return styles;
}

ParagraphFormat Styles::paragraph_format(const Xml& xml, Node properties) const {
  Settings settings;
  const std::string_view id = xml.value(properties, "pStyle");
  if (!by_id_.contains(id)) apply_name(id, settings);
  for (const Node style : chain(id)) {
    apply_name(xml_.value(style, "name"), settings);
    apply_properties(xml_, xml_.child(style, "pPr"), settings);
    apply_run_properties(xml_, xml_.child(style, "rPr"), settings.format.run);
  }
  apply_properties(xml, properties, settings);

  ParagraphFormat format = settings.format;
  if (settings.title || settings.outline < body_outline_level) {
    format.kind = BlockKind::heading;
    format.level = settings.title ? 1 : std::min(static_cast<int>(settings.outline) + 1, 6);
    format.title = settings.title;
  } else if (settings.list != 0) {
    format.kind = BlockKind::list_item;
    format.level = static_cast<int>(std::min(settings.list_level, body_outline_level)) + 1;
    if (const auto found = numbered_.find({settings.list, settings.list_level}); found != numbered_.end()) {
      format.numbered = true;
      format.count = found->second.count;
      format.start = found->second.start;
    }
  }
  return format;
}

RunFormat Styles::run_format(const Xml& xml, Node properties, RunFormat inherited) const {
  for (const Node style : chain(xml.value(properties, "rStyle"))) {
    const std::string_view name = xml_.value(style, "name");
    inherited.code = inherited.code || name == "Verbatim Char" || name == "HTML Code";
    apply_run_properties(xml_, xml_.child(style, "rPr"), inherited);
  }
  apply_run_properties(xml, properties, inherited);
  return inherited;
}

}  // namespace rl::docx
