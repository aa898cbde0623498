#include "document/markdown/inline_text.hpp"

#include <gumbo.h>

#include <algorithm>
#include <utility>

#include "document/block_text.hpp"
#include "document/fact_spans.hpp"
#include "document/html/tree.hpp"
#include "document/markdown/lines.hpp"
#include "text/strings.hpp"

namespace rl::markdown {
namespace {

using Kind = Token::Kind;
using Gap = BlockText::Gap;

constexpr std::size_t most_open_tags = 64;

// CommonMark leaves the asterisks of "**12.4%**를" as text. Its author meant bold.
void pair_stars(std::vector<Token>& tokens) {
  const auto shows = [](const Token& token, bool at_start) {
    if (token.kind == Kind::soft_break || token.kind == Kind::hard_break) return false;
    return token.text.empty() || !is_space(at_start ? token.text.front() : token.text.back());
  };
  Token* opener = nullptr;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind != Kind::stars) continue;
    if (opener != nullptr && shows(tokens[i - 1], false)) {
      *std::exchange(opener, nullptr) = {Kind::open, MarkKind::strong};
      tokens[i] = {Kind::close, MarkKind::strong};
    } else if (i + 1 < tokens.size() && shows(tokens[i + 1], true)) {
      opener = &tokens[i];
    }
  }
}

struct Tag {
  std::string name;
  std::string attributes;  // in lower case, each run of white space one space
  bool closing = false;
};

Tag read_tag(std::string_view html) {
  Tag tag{.closing = html.starts_with("</")};
  html.remove_prefix(tag.closing ? 2 : 1);
  const std::size_t end = html.find_first_of(" \t\r\n/>");
  tag.name = to_lower(html.substr(0, end));
  for (const char c : html.substr(end, html.size() - end - 1)) {
    if (!is_space(c) || !(tag.attributes.ends_with(' ') || tag.attributes.ends_with(':'))) {
      tag.attributes += is_space(c) ? ' ' : to_lower(c);
    }
  }
  return tag;
}

bool hides(const Tag& tag) {
  return is_among(tag.name, {"script", "style", "template"}) || tag.attributes.ends_with(" hidden") ||
         tag.attributes.starts_with(" hidden") || contains(tag.attributes, "display:none") ||
         contains(tag.attributes, "visibility:hidden");
}

MarkKind mark_of(std::string_view name) {
  if (is_among(name, {"b", "strong"})) return MarkKind::strong;
  if (is_among(name, {"i", "em"})) return MarkKind::emphasis;
  if (is_among(name, {"code", "kbd", "samp", "tt"})) return MarkKind::code;
  if (is_among(name, {"s", "del", "strike"})) return MarkKind::struck;
  if (name == "sup") return MarkKind::superscript;
  if (name == "q") return MarkKind::quotation;
  if (name == "math") return MarkKind::math;
  return name == "a" ? MarkKind::link : MarkKind::element;
}

// "<PRICE>" and "<company name>" are placeholders: no element has the name, and nothing closes it.
bool is_placeholder(const Tag& tag, bool any_closed) {
  return !tag.closing && !any_closed && !contains(tag.attributes, "=") && !tag.attributes.ends_with('/') &&
         gumbo_tag_enum(tag.name.c_str()) == GUMBO_TAG_UNKNOWN;
}

struct OpenTag {
  std::string name;
  std::string fact;
  std::size_t start = 0;  // in the block's text
};

class InlineReader {
 public:
  InlineReader(Block& block, Document& document) : block_(block), text_(block), document_(document) {}

  bool read(const std::vector<Token>& tokens) {
    unknown_closed_ = std::ranges::any_of(tokens, [](const Token& token) {
      return token.kind == Kind::html && token.text.starts_with("</") &&
             gumbo_tag_enum(read_tag(token.text).name.c_str()) == GUMBO_TAG_UNKNOWN;
    });
    for (const Token& token : tokens) {
      if (token.kind == Kind::html) {
        html(token);
      } else if (hidden_depth_ == 0) {
        markdown(token);
      }
    }
    close_tags(0);
    text_.finish();
    return image_;
  }

 private:
  void markdown(const Token& token) {
    switch (token.kind) {
      case Kind::soft_break:
        return text_.add_gap(Gap::soft_break, token.source);
      case Kind::hard_break:
        return text_.add_gap(Gap::hard_break, token.source);
      case Kind::open:
        return text_.open(token.mark);
      case Kind::close:
        return text_.close(token.mark);
      case Kind::image:
        image_ = true;
        return;
      default:
        return text_.add(token.text, token.source, token.exact);
    }
  }

  void html(const Token& token) {
    if (token.text.starts_with("<!--")) {
      const std::string_view text = token.text.substr(4, std::max<std::size_t>(token.text.size(), 7) - 7);
      document_.comments.push_back({std::string(trim(text)), token.source, document_.blocks.size() + 1});
    }
    if (at(token.text, 1) == '!' || at(token.text, 1) == '?') return;
    const Tag tag = read_tag(token.text);
    if (hidden_depth_ > 0) {
      if (tag.name == hidden_name_) hidden_depth_ += tag.closing ? -1 : 1;
    } else if (is_among(tag.name, {"img", "input", "wbr", "source"}) ||
               (tag.attributes.ends_with('/') && tag.name != "br")) {
      image_ = image_ || tag.name == "img";
    } else if (is_among(tag.name, {"br", "hr", "p", "div", "li", "ul", "ol", "table", "tr", "td", "th"})) {
      if (tag.name != "br" && tag.name != "hr" && !hides(tag)) follow_ties(tag, token.text);
      text_.add_gap(Gap::hard_break);
      if (!tag.closing && hides(tag) && tag.name != "br" && tag.name != "hr") hide(tag);
    } else if (!tag.closing && hides(tag)) {
      hide(tag);
    } else if (is_placeholder(tag, unknown_closed_)) {
      text_.add(token.text, token.source, true);
    } else if (tag.closing) {
      follow_ties(tag, token.text);
      text_.close(mark_of(tag.name));
    } else {
      follow_ties(tag, token.text);
      text_.open(mark_of(tag.name));
    }
  }

  void follow_ties(const Tag& tag, std::string_view markup) {
    if (tag.closing) {
      const auto last = std::find_if(open_.rbegin(), open_.rend(),
                                     [&](const OpenTag& open) { return open.name == tag.name; });
      if (last != open_.rend()) close_tags(static_cast<std::size_t>(open_.rend() - last) - 1);
      return;
    }
    std::string fact =
        contains(tag.attributes, fact_attribute) ? html::attribute_in(markup, fact_attribute) : "";
    if ((!fact.empty() || !open_.empty()) && open_.size() < most_open_tags)
      open_.push_back({tag.name, std::move(fact), block_.text.size()});
  }

  void close_tags(std::size_t kept) {
    for (; open_.size() > kept; open_.pop_back())
      add_fact_span(document_, block_, document_.blocks.size(), open_.back().start, open_.back().fact);
  }

  void hide(const Tag& tag) {
    hidden_name_ = tag.name;
    hidden_depth_ = 1;
  }

  const Block& block_;
  BlockText text_;
  Document& document_;
  std::vector<OpenTag> open_;  // from the outermost that names a fact
  std::string hidden_name_;
  int hidden_depth_ = 0;
  bool unknown_closed_ = false;
  bool image_ = false;
};

}  // namespace

bool set_inline_text(Block& block, std::vector<Token>& tokens, Document& document) {
  pair_stars(tokens);
  return InlineReader(block, document).read(tokens);
}

}  // namespace rl::markdown
