#include "document/docx/xml.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <utility>

#include "data/office.hpp"
#include "document/docx/markup.hpp"
#include "text/encoding.hpp"
#include "text/references.hpp"

namespace rl::docx {
namespace {

// With no other flags a text node equals its source, and with these no node is left out.
constexpr unsigned parse_flags =
    pugi::parse_cdata | pugi::parse_ws_pcdata | pugi::parse_comments | pugi::parse_pi;

}  // namespace

Xml::Xml(std::string_view text, std::size_t start, std::string_view part, std::string_view file)
    : text_(text), start_(start) {
  if (text.empty()) return;
  limit_tags(text, part, file);
  if (!is_valid_utf8(text) ||
      !tree_.load_buffer(text.data(), text.size(), parse_flags, pugi::encoding_utf8)) {
    refuse_damaged(file, std::string(part) + " is not well-formed XML in UTF-8");
  }
  limit_nesting(tree_, file);
  const std::string_view name = root().name();
  prefix_ = name.substr(0, name.find(':') + 1);
}

std::string_view Xml::name(Node node) const {
  const std::string_view name = node.name();
  return node.type() == pugi::node_element && name.starts_with(prefix_) ? name.substr(prefix_.size()) : "";
}

Node Xml::child(Node parent, std::string_view name) const {
  Node node = parent.first_child();
  while (node && this->name(node) != name) node = node.next_sibling();
  return node;
}

std::size_t Xml::start(Node node) const {
  return start_ + static_cast<std::size_t>(node.offset_debug()) - (node.type() == pugi::node_element ? 1 : 0);
}

// pugixml records no ends, but an element closes straight after its last child.
std::size_t Xml::end(Node node) const {
  if (const Node last = node.last_child()) return start_ + text_.find('>', end(last) - start_) + 1;
  const std::size_t from = start(node) - start_;
  switch (node.type()) {
    case pugi::node_element: {
      const Tag tag = tag_at(text_, from);
      return start_ + (tag.kind == Tag::Kind::empty ? tag.span.end : text_.find('>', tag.span.end) + 1);
    }
    case pugi::node_cdata:
      return start_ + text_.find("]]>", from) + 3;
    case pugi::node_comment:
      return start_ + text_.find("-->", from) + 3;
    case pugi::node_pi:
      return start_ + text_.find("?>", from) + 2;
    default:
      return start_ + text_.find('<', from);
  }
}

std::string Xml::text_of(Node node) const {
  std::string text;
  for (Node inner = node; inner; inner = next_within(inner, node)) {
    if (name(inner) == "p" && !text.empty()) text += ' ';
    if (name(inner) == "t") text += resolve_references(inner.child_value());
  }
  return text;
}

std::size_t to_count(std::string_view text, std::size_t fallback) {
  std::uint32_t count = 0;
  return std::from_chars(text.data(), text.data() + text.size(), count).ec == std::errc() ? count : fallback;
}

}  // namespace rl::docx
