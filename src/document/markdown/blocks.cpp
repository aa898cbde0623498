#include "document/markdown/blocks.hpp"

#include <cmark-gfm.h>

#include <algorithm>

#include "document/markdown/anchors.hpp"
#include "document/markdown/columns.hpp"
#include "document/markdown/front_matter.hpp"
#include "document/markdown/leaves.hpp"
#include "document/markdown/lines.hpp"
#include "document/markdown/tree.hpp"
#include "document/tex.hpp"
#include "text/error.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl::markdown {
namespace {

// Blank lines cut an HTML element into several Markdown blocks. This counts the elements still open.
struct OpenElements {
  std::size_t containers = 0;
  std::size_t closed_to_notes = 0;  // those in which a paragraph may not stand

  void count(std::string_view html) {
    for (std::size_t start = html.find('<'); start != html.npos; start = html.find('<', start + 1)) {
      if (html.substr(start).starts_with("<!--")) {
        start = html.find("-->", start);
        if (start == html.npos) return;
        continue;
      }
      const bool closing = at(html, start + 1) == '/';
      const std::string_view rest = html.substr(start + (closing ? 2 : 1), 12);
      const std::string name = to_lower(rest.substr(0, rest.find_first_of(" \t\n/>")));
      const auto step = [&](std::size_t& open, std::initializer_list<std::string_view> names) {
        if (!is_among(name, names)) return;
        open = closing ? std::max<std::size_t>(open, 1) - 1 : open + 1;
      };
      step(closed_to_notes, {"table", "ul", "ol", "dl", "svg"});
      step(containers, {"div", "section", "figure", "header", "footer", "details"});
    }
  }
};

// These run to their closing text, so one that has none swallows whatever we would add after it.
bool is_unclosed_html(std::string_view literal) {
  const std::string html = to_lower(trim(literal));
  for (const auto& [opener, closer] : {std::pair<std::string_view, std::string_view>{"<!--", "-->"},
                                       {"<?", "?>"},
                                       {"<![cdata[", "]]>"},
                                       {"<!", ">"},
                                       {"<script", "</script>"},
                                       {"<pre", "</pre>"},
                                       {"<style", "</style>"},
                                       {"<textarea", "</textarea>"}}) {
    if (html.starts_with(opener)) return !contains(html, closer);
  }
  return false;
}

bool is_a(cmark_node* node, cmark_node_type type) {
  return node != nullptr && cmark_node_get_type(node) == type;
}

class BlockReader {
 public:
  BlockReader(Document& document, std::string_view text, const Prepared& prepared, std::string_view name)
      : document_(document), text_(text), name_(name), leaves_(document, text, prepared, name) {}

  void read(cmark_node* root) {
    std::size_t safe_end = document_.front_matter_source.end;
    BlockId placed = 0;
    bool swallowing = false;
    for (cmark_node* node = cmark_node_first_child(root); node != nullptr; node = cmark_node_next(node)) {
      std::size_t last = read_node(node, {}, 0);
      // cmark moves footnotes to the end, wherever they were written.
      if (is_a(node, CMARK_NODE_FOOTNOTE_DEFINITION)) continue;
      cmark_node* next = cmark_node_next(node);
      const bool at_end = next == nullptr || is_a(next, CMARK_NODE_FOOTNOTE_DEFINITION);
      swallowing = at_end && ((is_a(node, CMARK_NODE_CODE_BLOCK) && leaves_.unclosed_fence()) ||
                              (is_a(node, CMARK_NODE_HTML_BLOCK) && is_unclosed_html(literal_of(node))));
      if (swallowing || open_.closed_to_notes > 0) continue;
      while (last > 1 && ends_line(text_, leaves_.line(last).start)) --last;
      safe_end = leaves_.line(last).end;
      for (; placed < document_.blocks.size(); ++placed) document_.blocks[placed].note_offset = safe_end;
    }
    document_.cut_off = document_.cut_off || swallowing || leaves_.unclosed_fence();
    document_.append_offset = swallowing ? safe_end : content_end();
    for (; placed < document_.blocks.size(); ++placed) {
      document_.blocks[placed].note_offset = document_.append_offset;
    }
  }

 private:
  std::size_t content_end() const {
    const std::size_t last = text_.find_last_not_of(" \t\r\n");
    return last == std::string_view::npos ? 0 : line_end(text_, last);
  }

  std::size_t read_children(cmark_node* parent, Surroundings around, std::size_t depth) {
    if (depth > 2 * limits::nesting_depth) {
      throw Error(name_, "lists or quotations are nested too deeply", "flatten them");
    }
    std::size_t last = first_line_of(parent);
    for (cmark_node* node = cmark_node_first_child(parent); node != nullptr; node = cmark_node_next(node)) {
      last = std::max(last, read_node(node, around, depth + 1));
      if (is_a(node, CMARK_NODE_ITEM)) ++around.ordinal;
    }
    return last;
  }

  std::size_t read_box(cmark_node* node, Surroundings around, std::size_t depth) {
    const std::size_t box = document_.boxes.size();
    document_.boxes.push_back({around.box, document_.blocks.size()});
    around.box = box;
    const std::size_t last = read_children(node, around, depth);
    document_.boxes[box].end = document_.blocks.size();
    if (document_.boxes[box].first == document_.blocks.size()) document_.boxes.resize(box);
    return std::max(last, static_cast<std::size_t>(cmark_node_get_end_line(node)));
  }

  // Moves `node` to the last block of the element that it opens.
  std::size_t read_html(cmark_node*& node, const Surroundings& around) {
    cmark_node* const first = node;
    open_.count(literal_of(node));
    while (open_.containers + open_.closed_to_notes > 0 &&
           is_a(cmark_node_next(node), CMARK_NODE_HTML_BLOCK)) {
      node = cmark_node_next(node);
      open_.count(literal_of(node));
    }
    return leaves_.html(first, node, around);
  }

  // Returns the node's last line.
  std::size_t read_node(cmark_node*& node, Surroundings around, std::size_t depth) {
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_PARAGRAPH:
        return leaves_.paragraph(node, around);
      case CMARK_NODE_HEADING:
        return leaves_.heading(node, around);
      case CMARK_NODE_CODE_BLOCK:
        return leaves_.code(node, around);
      case CMARK_NODE_HTML_BLOCK:
        return read_html(node, around);
      case CMARK_NODE_BLOCK_QUOTE:
        ++around.quotes;
        return read_box(node, around, depth);
      case CMARK_NODE_LIST:
        ++around.list_depth;
        around.numbered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST;
        around.ordinal = static_cast<std::size_t>(cmark_node_get_list_start(node));
        return read_box(node, around, depth);
      case CMARK_NODE_FOOTNOTE_DEFINITION:
        around.region = Region::footnote;
        return read_children(node, around, depth);
      default:
        return is_extension(node, "table") ? leaves_.table(node, around) : read_children(node, around, depth);
    }
  }

  Document& document_;
  std::string_view text_;
  std::string_view name_;
  LeafReader leaves_;
  OpenElements open_;
};

// The lines inside a "markdown" fence that wraps the whole text, as a model's answer often is; else all of
// it.
SourceSpan unwrapped(std::string_view text) {
  const std::string_view whole = trim(text);
  const std::size_t fence = whole.find_first_not_of('`');
  if (fence < 3 || fence == std::string_view::npos) return {0, text.size()};
  const auto start = static_cast<std::size_t>(whole.data() - text.data());
  const std::string info = to_lower(trim(whole.substr(fence, line_end(whole, 0) - fence)));
  const std::size_t last = line_start(whole, whole.size());
  if ((info != "markdown" && info != "md") || whole.substr(last) != whole.substr(0, fence))
    return {0, text.size()};
  return {next_line(text, start), start + last};
}

}  // namespace

Document read_blocks(std::string_view text, std::string_view name) {
  const SourceSpan content = unwrapped(text);
  text = text.substr(0, content.end);
  Document document;
  read_front_matter(document, text, name);
  const SourceSpan front = document.front_matter_source;
  std::size_t start = front.empty() ? content.start : skip_newline(text, front.end);
  // A second BOM, as joined files have: cmark would skip it and miscount that line's columns.
  while (text.substr(start).starts_with("\xEF\xBB\xBF")) start += 3;
  Prepared prepared = prepare(text, start, name);
  const Tree tree(std::string_view(prepared.text).substr(start), name);
  BlockReader(document, text, prepared, name).read(tree.root());
  mark_tex(document, text);
  protect_columns(document, text, prepared.lines);
  protect_anchors(document, text);
  document.link_labels = std::move(prepared.link_labels);
  return document;
}

}  // namespace rl::markdown
