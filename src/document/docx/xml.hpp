// One XML part as a tree whose nodes know their exact place in Source::text.
#pragma once

#include <string>
#include <string_view>

#include "data/xml.hpp"
#include "text/source.hpp"

namespace rl::docx {

using Node = pugi::xml_node;

class Xml {
 public:
  // `start` is where `text` lies in Source::text. Empty text has no root. Throws Error, naming `file`.
  Xml(std::string_view text, std::size_t start, std::string_view part, std::string_view file);
  Xml(const Source& source, const SourcePart& part)
      : Xml(part.span.of(source.text), part.span.start, part.name, source.name) {}

  Node root() const { return tree_.document_element(); }

  // An element's name in the root's namespace ("p" for <w:p>); empty for any other node.
  std::string_view name(Node node) const;
  Node child(Node parent, std::string_view name) const;

  // The w:val of a child: value(properties, "pStyle").
  std::string_view value(Node parent, std::string_view name) const {
    return attribute_of(child(parent, name), "val");
  }

  // Of an element, its start tag. Of text, its value, in which entities are still spelt out.
  std::size_t start(Node node) const;
  std::size_t end(Node node) const;
  SourceSpan span(Node node) const { return {start(node), end(node)}; }

  // The visible text below a node, with a space between paragraphs.
  std::string text_of(Node node) const;

 private:
  std::string_view text_;
  std::size_t start_;
  pugi::xml_document tree_;
  std::string_view prefix_;  // with its colon
};

// A whole number that is not negative; `fallback` for anything else.
std::size_t to_count(std::string_view text, std::size_t fallback = 0);

}  // namespace rl::docx
