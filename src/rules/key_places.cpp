#include "rules/key_places.hpp"

#include <algorithm>

#include "facts/fields.hpp"
#include "language/phrases.hpp"
#include "text/strings.hpp"

namespace rl::rules {
namespace {

constexpr std::size_t longest_card = 80;
constexpr std::size_t longest_byline = 300;

bool is_heading(const Block& block) {
  return block.kind == BlockKind::heading && block.region != Region::navigation;
}

BlockId next_heading(const Document& document, BlockId from) {
  while (from < document.blocks.size() && !is_heading(document.blocks[from])) ++from;
  return from;
}

// The title's heading, or else the first line.
BlockId title_of(const Document& document) {
  constexpr BlockId most_lines_above = 3;
  const BlockId heading = next_heading(document, 0);
  if (heading < document.blocks.size()) {
    const Block& block = document.blocks[heading];
    if (heading == 0 || block.region == Region::header ||
        (block.level == 1 && (heading <= most_lines_above || document.traits.web_page)))
      return heading;
  }
  const auto first =
      std::ranges::find_if(document.blocks, [](const Block& block) { return block.region == Region::body; });
  return first == document.blocks.end() ? no_index : static_cast<BlockId>(first - document.blocks.begin());
}

// The first heading below the title, the page's header and any tiles.
BlockId first_section_heading(const Document& document, BlockId title) {
  BlockId heading = next_heading(document, title + 1);
  while (heading < document.blocks.size() &&
         (document.blocks[heading].region == Region::header || document.blocks[heading].tile != no_index)) {
    heading = next_heading(document, heading + 1);
  }
  return heading;
}

BlockId end_of_section(const Document& document, BlockId heading) {
  const auto section = std::ranges::find(document.sections, heading, &Section::heading);
  return section == document.sections.end() ? heading : section->end;
}

// In the order of the names, so that "Executive Summary" is preferred to "Scenario Summary".
const Section* section_named(const Document& document, const Value& names) {
  for (const Value& name : names.items()) {
    const std::string wanted = fold(name.text());
    for (const Section& section : document.sections) {
      if (section.heading != no_index && contains(fold(document.blocks[section.heading].text), wanted))
        return &section;
    }
  }
  return nullptr;
}

// "—", "N/A", and the same with the currency that a template left beside it: "$—", "—원".
bool is_gap(std::string_view text) {
  for (const std::string_view sign : {"$", "₩", "€", "£"}) {
    if (text.starts_with(sign)) text.remove_prefix(sign.size());
  }
  if (text.ends_with("원")) text.remove_suffix(std::string_view("원").size());
  return is_blank_text(text);
}

// The blank that `text` begins with, up to the next field of its line; nothing if it begins with a value.
std::optional<TextSpan> gap_at(std::string_view text, std::size_t at) {
  if (at < text.size() && text[at] == ' ') ++at;
  std::size_t end = text.size();
  for (const std::string_view border : {"|", "·", "•", "\n"}) end = std::min(end, text.find(border, at));
  const std::string_view field = text.substr(at, end - at);
  const std::size_t before_label = contains(field, ":") ? field.find(' ') : field.size();
  for (const std::size_t size : {field.size(), field.find_first_of("[(,;", 1), before_label}) {
    const std::string_view blank = trim(field.substr(0, size));
    if (is_gap(blank)) return TextSpan{at, at + blank.size()};
  }
  return std::nullopt;
}

bool starts_field(std::string_view text, std::size_t at) {
  const std::string_view before = at > 0 && text[at - 1] == ' ' ? text.substr(0, at - 1) : text.substr(0, at);
  return before.empty() || before.ends_with('|') || before.ends_with("·") || before.ends_with("•") ||
         before.ends_with('\n');
}

// The label is the whole block, so the value is the next one.
std::optional<Change> fill_next_block(const Document& document, BlockId id, const std::string& text) {
  const Block& label = document.blocks[id];
  const bool ends_box = label.box != no_index && document.boxes[label.box].end == id + 1;
  if (id + 1 < document.blocks.size() && !ends_box) {
    const Block& next = document.blocks[id + 1];
    const auto gap = next.text.empty() ? std::nullopt : gap_at(next.text, 0);
    const bool follows =
        label.kind != BlockKind::cell || (next.table == label.table && next.row == label.row);
    if (gap && !gap->empty() && follows) return ReplaceText{{id + 1, *gap}, text};
  }
  if (label.kind == BlockKind::cell || label.kind == BlockKind::heading || label.tile != no_index)
    return std::nullopt;
  return InsertText{document.whole(id), (label.text.ends_with(':') ? " " : ": ") + text};
}

// An empty field that ends its element is read as one with the next. Filling it would part them again.
bool borders_element(const Document& document, BlockId id, std::size_t at) {
  const Block& block = document.blocks[id];
  if (!document.traits.web_page || at + 2 > block.text.size()) return false;
  return block.map.enclosing({at - 1, at + 2}, {}).size() > std::string_view(": </span><span>").size();
}

std::optional<Change> fill_after(const Document& document, BlockId id, const std::string& label,
                                 const std::string& text) {
  std::string line = to_lower(document.blocks[id].text);
  if (line == label || line == label + ":") return fill_next_block(document, id, text);
  for (const Mark& mark : document.blocks[id].marks) {
    if (mark.kind == MarkKind::soft_break && mark.span.start < line.size()) line[mark.span.start] = '\n';
  }
  for (std::size_t at = line.find(label); at != std::string::npos; at = line.find(label, at + 1)) {
    const std::size_t colon = line.find_first_not_of(' ', at + label.size());
    if (colon == std::string::npos || line[colon] != ':') continue;
    const std::size_t end = colon + 1;
    const auto gap = starts_field(line, at) ? gap_at(line, end) : std::nullopt;
    if (!gap || (gap->empty() && borders_element(document, id, end))) continue;
    return gap->empty() ? Change(InsertText{{id, {at, end}}, " " + text})
                        : Change(ReplaceText{{id, *gap}, text});
  }
  return std::nullopt;
}

}  // namespace

bool KeyPlace::holds(const Document& document, BlockId block) const {
  if (also != nullptr && block >= also->heading && block < also->end) return true;
  if (block < first || block >= end) return false;
  const Block& held = document.blocks[block];
  return !cards_only || held.kind == BlockKind::cell || held.tile != no_index ||
         held.text.size() <= longest_card;
}

KeyPlace opening_of(const Document& document) {
  KeyPlace place{.name = "the verdict card", .anchor = title_of(document)};
  if (place.anchor == no_index) return place;
  place.end = first_section_heading(document, place.anchor);
  if (place.end == place.anchor + 1) place.end = end_of_section(document, place.end);
  return place;
}

KeyPlace verdict_card(const Document& document, const Value& options) {
  KeyPlace place = opening_of(document);
  const std::vector<std::string> names = name_keys(options["verdict_names"]);
  const auto named = std::ranges::find_if(document.sections, [&](const Section& section) {
    return section.heading != no_index && section.heading != place.anchor &&
           has_name(document.blocks[section.heading].text, names);
  });
  if (named != document.sections.end()) place.also = &*named;
  return place;
}

KeyPlace price_place(const Document& document, const Value& options) {
  KeyPlace place{.end = document.blocks.size(), .anchor = title_of(document)};
  if (place.anchor == no_index) return place;
  const std::string wanted = normal_key(options["place"].text());
  if (wanted == "verdict_card") return verdict_card(document, options);
  if (wanted == "header") {
    place.name = "the header or first section";
    place.end = end_of_section(document, first_section_heading(document, place.anchor));
  } else if (wanted == "comparison") {
    place.name = "a table or card";
    place.cards_only = true;
  } else if (const Section* summary =
                 wanted == "summary" ? section_named(document, options["summary_names"]) : nullptr) {
    place = {"the executive summary", summary->first, summary->end, summary->heading};
  }
  return place;
}

std::optional<Change> fill_gap(const Document& document, const KeyPlace& place, const Value& labels,
                               const std::string& text) {
  for (BlockId id = place.first; id < place.end; ++id) {
    const Block& block = document.blocks[id];
    if (block.text.size() > longest_byline || block.kind == BlockKind::code ||
        block.region == Region::graphic || block.region == Region::navigation) {
      continue;
    }
    for (const Value& label : labels.items()) {
      if (auto change = fill_after(document, id, to_lower(label.text()), text)) return change;
    }
  }
  return std::nullopt;
}

Change add_line(const KeyPlace& place, std::string text) {
  if (place.anchor == no_index) return AppendSection{.text = std::move(text)};
  return AddParagraph{place.anchor, std::move(text)};
}

}  // namespace rl::rules
