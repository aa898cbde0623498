#include "document/docx/own_flags.hpp"

#include <algorithm>
#include <map>

#include "document/docx/markup.hpp"
#include "document/docx/package.hpp"
#include "document/docx/xml.hpp"
#include "document/flags.hpp"
#include "text/strings.hpp"

namespace rl::docx {
namespace {

using Comments = std::map<std::string, OwnFlag, std::less<>>;  // by id

void add_package_entries(const Source& source, OwnFlags& found) {
  for (const std::size_t part : {relationships_part, content_types_part}) {
    const Xml xml(source, source.parts[part]);
    for (const Node node : xml.root().children()) {
      if (xml.attribute(node, "Id") == created_link ||
          xml.attribute(node, "PartName") == "/" + source.parts[comments_part].name) {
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
    if (xml.attribute(node, "author") == author && contains(text, flag_title)) {
      ours.emplace(xml.attribute(node, "id"), OwnFlag{xml.span(node), std::move(text)});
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

// A bookmark drifts to a neighbour when its text is deleted, so the text must be a flag's too.
std::optional<OwnFlag> bookmarked_flag(const Xml& xml, Node bookmark) {
  constexpr int most_runs = 64;
  const Node paragraph = bookmark.parent();
  if (xml.name(paragraph) != "p") return std::nullopt;
  if (contains(xml.attribute(bookmark, "name"), "_note")) {
    std::string text = xml.text_of(paragraph);
    const bool ours = text.starts_with(flag_sign.substr(0, 3)) && contains(text.substr(0, 32), flag_title) &&
                      !xml.child(xml.child(paragraph, "pPr"), "sectPr") &&
                      xml.name(paragraph.parent()) != "tc";
    return ours ? std::optional(OwnFlag{xml.span(paragraph), std::move(text)}) : std::nullopt;
  }
  std::string text;
  Node node = bookmark.next_sibling();
  for (int seen = 0; node && seen < most_runs; node = node.next_sibling(), ++seen) {
    text += xml.text_of(node);
    if (xml.name(node) != "bookmarkEnd" || xml.attribute(node, "id") != xml.attribute(bookmark, "id"))
      continue;
    if (!text.starts_with(" [" + std::string(flag_title)) || text.find(']') != text.size() - 1) break;
    return OwnFlag{{xml.start(bookmark), xml.end(node)}, std::string(trim(text))};
  }
  return std::nullopt;
}

void find_in_body(const Source& source, Comments& comments, OwnFlags& found) {
  const Xml xml(source, source.parts[main_part]);
  for (Node node = xml.root(); node; node = next_within(node, xml.root())) {
    const std::string_view name = xml.name(node);
    if (name == "bookmarkStart" && xml.attribute(node, "name").starts_with(bookmark_stem)) {
      if (std::optional<OwnFlag> flag = bookmarked_flag(xml, node)) {
        found.spans.push_back(flag->span);
        found.flags.push_back(std::move(*flag));
      }
    } else if (name.starts_with("comment")) {
      const auto comment = comments.find(xml.attribute(node, "id"));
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
