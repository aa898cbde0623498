#include "document/html/tree.hpp"

#include <gumbo.h>

#include <algorithm>

#include "document/fact_spans.hpp"
#include "document/flags.hpp"
#include "document/html/abridged.hpp"
#include "document/html/arena.hpp"
#include "document/html/attributes.hpp"
#include "text/strings.hpp"

namespace rl::html {
namespace {

std::string_view view(const GumboStringPiece& piece) { return {piece.data, piece.length}; }

class TreeBuilder {
 public:
  TreeBuilder(std::string_view html, const Abridged& abridged, StyleSheet styles)
      : html_(html), abridged_(abridged), styles_(std::move(styles)) {}

  // Nothing if what was left out turns out to matter, as where the parser ignores a stray tag.
  std::optional<Tree> build(const GumboNode& document) {
    tree_.nodes.reserve(html_.size() / 24);
    tree_.nodes.push_back({.role = Role::section});
    open_.push_back({&document.v.document.children});
    while (!open_.empty()) {
      if (needs_whole_) return std::nullopt;
      Open& top = open_.back();
      if (top.next < top.children->length) {
        visit(item_at<GumboNode>(*top.children, top.next++));
      } else {
        tree_.nodes[top.id].end = next_id();
        open_.pop_back();
      }
    }
    std::ranges::sort(tree_.flags, {}, &SourceSpan::start);
    return std::move(tree_);
  }

 private:
  struct Open {
    const GumboVector* children = nullptr;
    NodeId id = 0;
    unsigned next = 0;
    std::uint32_t next_ordinal = 1;
  };

  NodeId next_id() const { return static_cast<NodeId>(tree_.nodes.size()); }

  SourceSpan span_in_source(const GumboStringPiece& piece) const { return abridged_.in_source(view(piece)); }

  void add(Node node) {
    node.parent = open_.back().id;
    node.end = next_id() + 1;
    tree_.nodes.push_back(node);
  }

  void visit(const GumboNode& node) {
    switch (node.type) {
      case GUMBO_NODE_ELEMENT:
      case GUMBO_NODE_TEMPLATE:
        add_element(node.v.element);
        break;
      case GUMBO_NODE_TEXT:
      case GUMBO_NODE_WHITESPACE:
      case GUMBO_NODE_CDATA:
        add_text(node.v.text, Role::text);
        break;
      case GUMBO_NODE_COMMENT:
        add_text(node.v.text, Role::comment);
        break;
      default:
        break;
    }
  }

  // It lasts only as long as gumbo's tree, unless the source spells it so.
  std::string_view text_of(const GumboText& text, SourceSpan source) {
    if (view(text.original_text) == text.text) return source.of(html_);
    if (source.size() != text.original_text.length) needs_whole_ = true;
    return text.text;
  }

  std::string_view only_text(const GumboElement& element) {
    if (element.children.length != 1) return {};
    const auto& child = item_at<GumboNode>(element.children, 0);
    if (child.type != GUMBO_NODE_TEXT) return {};
    return text_of(child.v.text, span_in_source(child.v.text.original_text));
  }

  void add_text(const GumboText& text, Role role) {
    const SourceSpan source = span_in_source(text.original_text);
    Node node{.text = text_of(text, source), .source = source, .role = role};
    if (node.text.data() == text.text) node.text = tree_.decoded.emplace_back(node.text);
    add(node);
  }

  bool is_as_written(const GumboElement& flag) {
    const std::optional<std::string_view> seal = attribute(flag, "data-reportlint-seal");
    // The parser reopens an unclosed <b> inside the flag.
    const GumboElement* inner = &flag;
    while (inner->children.length == 1 && item_at<GumboNode>(inner->children, 0).type == GUMBO_NODE_ELEMENT) {
      inner = &item_at<GumboNode>(inner->children, 0).v.element;
    }
    return !seal || seal == seal_of(only_text(*inner));
  }

  // An icon font draws a word such as "trending_up" as a symbol.
  bool is_icon_name(const GumboElement& element, const Node& node) {
    if (node.role != Role::phrase || element.tag_namespace == GUMBO_NAMESPACE_SVG ||
        (!node.style.icon && value_of(element, "aria-hidden") != "true"))
      return false;
    const std::string_view text = trim(only_text(element));
    return !text.empty() && std::ranges::all_of(text, [](char c) { return is_lower(c) || c == '_'; });
  }

  void add_element(const GumboElement& element) {
    const std::string_view name = element.tag == GUMBO_TAG_UNKNOWN ? tag_name(view(element.original_tag))
                                                                   : gumbo_normalized_tagname(element.tag);
    const Element kind = element_named(name);
    Node node{.tag = kind.key,
              .source = span_in_source(element.original_tag),
              .role = kind.role,
              .mark = kind.mark};
    if (attribute(element, "data-reportlint") && is_as_written(element) && add_flag(node.source, name))
      return;

    const std::string_view classes = classes_of(element, node.source);

    // An end that the parser supplied can carry another element's tag.
    const std::string_view end_tag = view(element.original_end_tag);
    if (!node.source.empty() && end_tag.starts_with("</") && tag_key(tag_name(end_tag)) == node.tag) {
      node.source.end = std::max(node.source.end, span_in_source(element.original_end_tag).end);
    }
    if (node.role == Role::heading) node.level = static_cast<std::uint8_t>(name.back() - '0');
    if (node.tag == tag_key("title") && element.tag_namespace == GUMBO_NAMESPACE_HTML &&
        tree_.title.empty()) {
      tree_.title = trim(only_text(element));
    }
    read_attributes(element, classes, node);
    read_ordinal(element, node);
    if (const std::optional<std::string_view> fact = attribute(element, fact_attribute)) {
      node.fact = static_cast<std::uint32_t>(tree_.facts.size());
      tree_.facts.emplace_back(*fact);
    }
    add(node);
    if (node.role != Role::unseen && node.role != Role::picture)
      open_.push_back({&element.children, next_id() - 1, 0, node.ordinal});
  }

  void read_ordinal(const GumboElement& element, Node& node) {
    if (node.role == Role::list) node.ordinal = leading_number(value_of(element, "start")).value_or(1);
    if (node.role != Role::item) return;
    node.ordinal = leading_number(value_of(element, "value")).value_or(open_.back().next_ordinal);
    open_.back().next_ordinal = node.ordinal + 1;
  }

  std::string_view classes_of(const GumboElement& element, SourceSpan tag) {
    const std::size_t left_out = tag.size() - element.original_tag.length;
    if (left_out == 0) return value_of(element, "class");
    const SourceSpan omitted = class_attribute_at(html_, tag.start + 1 + tag_name(tag.of(html_)).size());
    if (omitted.size() == left_out) return classes_in(omitted.of(html_));
    needs_whole_ = true;
    return {};
  }

  void read_attributes(const GumboElement& element, std::string_view classes, Node& node) {
    const std::string_view role = value_of(element, "role");
    node.style = styles_.style_of(node.tag, classes, value_of(element, "style"));
    node.landmark = landmark_of(node.tag, role);
    if (node.mark == MarkKind::code || node.role == Role::code) {
      if (const auto language = language_of(classes); !language.empty())
        node.text = tree_.decoded.emplace_back(language);
    } else if (node.mark == MarkKind::element) {
      node.mark = is_math_class(classes) ? MarkKind::math : node.style.mark.value_or(node.mark);
    } else if (node.mark == MarkKind::link && leads_to_note(role, value_of(element, "href"))) {
      node.mark = MarkKind::note_reference;
    }
    if (node.role == Role::cell) {
      node.columns = span_of(element, "colspan");
      node.rows = span_of(element, "rowspan");
    } else if (node.role == Role::picture || node.role == Role::drawing) {
      node.style.icon |= is_small(element) || value_of(element, "aria-hidden") == "true";
    } else if (node.role == Role::table && role == "presentation") {
      node.style.display = Display::row;
    }
    // A page that hides its whole body shows it once its scripts have run.
    const bool page = node.tag == tag_key("body") || node.tag == tag_key("html");
    if (!page && (is_hidden(element, node) || is_icon_name(element, node))) node.role = Role::unseen;
  }

  // Only what has the very form of a flag is ours: the attribute must not hide, or get deleted, anything
  // else.
  bool add_flag(SourceSpan tag, std::string_view name) {
    const bool note = name == "div";
    if (!note && name != "span") return false;
    const std::string_view end_tag = note ? "</div>" : "</span>";
    const std::size_t end = std::min(html_.find('<', tag.end), html_.size());
    if (!html_.substr(end).starts_with(end_tag) || !has_flag_title(html_.substr(tag.end, end - tag.end))) {
      return false;
    }
    tree_.flags.push_back({note ? start_of_own_line(tag.start) : tag.start, end + end_tag.size()});
    Node& before = tree_.nodes.back();
    if (before.role == Role::text && before.source.contains(tree_.flags.back().start)) {
      before.text = before.text.substr(0, before.text.rfind('\n'));
      before.source.end = tree_.flags.back().start;
    }
    return true;
  }

  // A note is written on a new line, which goes with it.
  std::size_t start_of_own_line(std::size_t offset) const {
    const std::size_t before = html_.substr(0, offset).find_last_not_of(" \t");
    if (before == std::string_view::npos || (html_[before] != '\n' && html_[before] != '\r')) return offset;
    return html_.substr(0, before + 1).ends_with("\r\n") ? before - 1 : before;
  }

  std::string_view html_;
  const Abridged& abridged_;
  StyleSheet styles_;
  bool needs_whole_ = false;
  Tree tree_;
  std::vector<Open> open_;
};

std::optional<Tree> parse_without(std::span<const SourceSpan> omissions, std::string_view html,
                                  const Scan& outline, std::string_view name) {
  const Abridged abridged(html, omissions);
  const std::string_view text = abridged.text();
  Arena arena(html.size(), name);
  GumboOptions options = kGumboDefaultOptions;
  options.userdata = &arena;
  options.allocator = [](void* userdata, std::size_t size) {
    return static_cast<Arena*>(userdata)->allocate(size);
  };
  options.deallocator = [](void*, void*) {};
  options.max_errors = 0;
  const GumboOutput* output =
      gumbo_parse_with_options(&options, text.empty() ? "" : text.data(), text.size());
  return TreeBuilder(html, abridged, StyleSheet(outline.style_sheets)).build(*output->document);
}

}  // namespace

Tree parse_tree(std::string_view html, const Scan& outline, std::string_view name) {
  std::optional<Tree> tree = parse_without(outline.omissions, html, outline, name);
  if (!tree) tree = parse_without({}, html, outline, name);
  return std::move(tree).value();
}

}  // namespace rl::html
