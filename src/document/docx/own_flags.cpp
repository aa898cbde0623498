#include "document/docx/own_flags.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "document/docx/markup.hpp"
#include "document/docx/package.hpp"
#include "document/docx/xml.hpp"
#include "document/flags.hpp"
#include "text/strings.hpp"

namespace rl::docx {
namespace {

using Comments = std::map<std::string, OwnFlag, std::less<>>;  // by id

bool is_our_bookmark(const Xml& xml, Node node) {
  return xml.name(node) == "bookmarkStart" && attribute_of(node, "name").starts_with(bookmark_stem);
}

// The last part of "_reportlint_note_1_3fa2c1"; empty for "_reportlint_note_1".
std::string_view seal_in(Node bookmark) {
  const std::vector<std::string_view> parts = split(attribute_of(bookmark, "name"), '_');
  return parts.size() == 5 ? parts.back() : "";
}

// Word keeps a comment's author when someone else types in it. With no seal, it must at least be one
// paragraph.
bool is_as_written(const Xml& xml, Node comment, std::string_view text) {
  const Node paragraph = xml.child(comment, "p");
  const Node bookmark = paragraph.find_child([&](Node node) { return is_our_bookmark(xml, node); });
  return bookmark ? seal_in(bookmark) == seal_of(text) : trim(text) == trim(xml.text_of(paragraph));
}

void add_package_entries(const Source& source, OwnFlags& found) {
  for (const std::size_t part : {relationships_part, content_types_part}) {
    const Xml xml(source, source.parts[part]);
    for (const Node node : xml.root().children()) {
      if (attribute_of(node, "Id") == created_link ||
          attribute_of(node, "PartName") == "/" + source.parts[comments_part].name) {
        found.spans.push_back(xml.span(node));
      }
    }
  }
}

Comments find_comments(const Source& source, OwnFlags& found) {
  const SourcePart& part = source.parts[comments_part];
  const Xml xml(source, part);
  Comments ours;
  bool others = false;
  for (const Node node : xml.root().children()) {
    if (xml.name(node) != "comment") continue;
    std::string text = xml.text_of(node);
    if (attribute_of(node, "author") == author && has_flag_title(text) && is_as_written(xml, node, text)) {
      ours.emplace(attribute_of(node, "id"), OwnFlag{xml.span(node), std::move(text)});
      found.spans.push_back(xml.span(node));
    } else {
      others = true;
    }
  }
  if (!ours.empty() && !others && contains(part.span.of(source.text), created_mark) &&
      contains(source.parts[relationships_part].span.of(source.text), created_link)) {
    found.spans = {part.span};
    add_package_entries(source, found);
  }
  return ours;
}

// The run of a comment's reference, unless something else shares it.
Node reference_run(const Xml& xml, Node reference) {
  for (const Node sibling : reference.parent().children()) {
    if (sibling != reference && sibling.type() == pugi::node_element && xml.name(sibling) != "rPr")
      return reference;
  }
  return reference.parent();
}

// Of what Word and LibreOffice put in a paragraph or a run, what shows nothing.
bool is_clutter(const Xml& xml, Node node) {
  const std::string_view name = xml.name(node);
  if (name == "r") return !node.find_child([&](Node child) { return !is_clutter(xml, child); });
  return node.type() != pugi::node_element || name == "pPr" || name == "rPr" || name == "proofErr" ||
         name == "lastRenderedPageBreak" || name.starts_with("bookmark") ||
         (name == "t" && !node.first_child());
}

bool is_text_run(const Xml& xml, Node node) {
  return xml.name(node) == "r" &&
         !node.find_child([&](Node child) { return xml.name(child) != "t" && !is_clutter(xml, child); });
}

struct FlagParts {
  std::vector<Node> nodes;  // its bookmark and its runs
  std::string text;
};

// A bookmark drifts to a neighbour when its text is deleted, and grows when a person types in it. So a flag
// is the runs that still read as we wrote them; no nodes if there are none.
FlagParts flag_at(const Xml& xml, Node bookmark, bool note) {
  constexpr int most_nodes = 256;
  const std::string_view seal = seal_in(bookmark);
  FlagParts read{{bookmark}};
  FlagParts whole;
  Node node = bookmark.next_sibling();
  for (int seen = 0; node && seen < most_nodes && !is_our_bookmark(xml, node);
       node = node.next_sibling(), ++seen) {
    if (xml.name(node) == "bookmarkEnd" && attribute_of(node, "id") == attribute_of(bookmark, "id")) {
      whole.nodes.push_back(node);
      break;
    }
    if (!is_text_run(xml, node)) continue;
    if (seal.empty() && !equals_ignoring_case(xml.value(xml.child(node, "rPr"), "color"), flag_ink)) continue;
    read.nodes.push_back(node);
    read.text += xml.text_of(node);
    if (seal.empty() ? note || read.text.find(']') + 1 == read.text.size() : seal == seal_of(read.text))
      whole = read;
  }
  const bool opens_as_flag = whole.text.starts_with(note ? flag_sign.substr(0, 3) : " [") &&
                             has_flag_title(whole.text.substr(0, 32));
  return opens_as_flag ? whole : FlagParts{};
}

// Whether the paragraph can go with the flag: it holds nothing else, and ends neither a section nor a cell.
bool holds_only(const Xml& xml, Node paragraph, std::span<const Node> flag) {
  const auto is_foreign = [&](Node node) {
    return !is_clutter(xml, node) && std::ranges::count(flag, node) == 0;
  };
  return !paragraph.find_child(is_foreign) && !xml.child(xml.child(paragraph, "pPr"), "sectPr") &&
         xml.name(paragraph.parent()) != "tc";
}

void add_bookmarked_flag(const Xml& xml, Node bookmark, OwnFlags& found) {
  const Node paragraph = bookmark.parent();
  const bool note = contains(attribute_of(bookmark, "name"), "_note");
  const auto [nodes, text] = flag_at(xml, bookmark, note);
  if (xml.name(paragraph) != "p" || nodes.empty()) return;
  if (note && holds_only(xml, paragraph, nodes)) {
    found.flags.push_back({xml.span(paragraph), text});
    found.spans.push_back(xml.span(paragraph));
    return;
  }
  found.flags.push_back({{xml.start(bookmark), xml.end(nodes.back())}, std::string(trim(text))});
  for (const Node node : nodes) found.spans.push_back(xml.span(node));
  const Node shading = xml.child(xml.child(paragraph, "pPr"), "shd");
  if (note && equals_ignoring_case(attribute_of(shading, "fill"), flag_fill))
    found.spans.push_back(xml.span(shading));
}

void find_in_body(const Source& source, Comments& comments, OwnFlags& found) {
  const Xml xml(source, source.parts[main_part]);
  for (Node node = xml.root(); node; node = next_within(node, xml.root())) {
    const std::string_view name = xml.name(node);
    if (is_our_bookmark(xml, node)) {
      add_bookmarked_flag(xml, node, found);
    } else if (name.starts_with("comment")) {
      const auto comment = comments.find(attribute_of(node, "id"));
      if (comment == comments.end()) continue;
      comment->second.span = xml.span(name == "commentReference" ? reference_run(xml, node) : node);
      found.spans.push_back(comment->second.span);
    }
  }
}

}  // namespace

bool OwnFlags::cover(std::size_t offset) const {
  const auto span = std::ranges::upper_bound(spans, offset, {}, &SourceSpan::end);
  return span != spans.end() && span->contains(offset);
}

OwnFlags find_own_flags(const Source& source) {
  OwnFlags found;
  if (!contains(source.text, author)) return found;
  Comments comments = find_comments(source, found);
  find_in_body(source, comments, found);
  for (auto& [id, comment] : comments) found.flags.push_back(std::move(comment));
  std::ranges::sort(found.flags, {}, [](const OwnFlag& flag) { return flag.span.start; });
  std::ranges::sort(found.spans, {}, &SourceSpan::start);
  // One may lie inside another: a comment of ours on a flag of ours.
  std::vector<SourceSpan> outermost;
  for (const SourceSpan span : found.spans) {
    if (outermost.empty() || outermost.back().end <= span.start) outermost.push_back(span);
  }
  found.spans = std::move(outermost);
  return found;
}

}  // namespace rl::docx
