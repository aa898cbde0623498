#include "document/markdown/replay.hpp"

#include <cmark-gfm.h>

#include <utility>

#include "document/markdown/lines.hpp"
#include "document/markdown/link_target.hpp"
#include "document/markdown/tree.hpp"
#include "text/strings.hpp"

namespace rl::markdown {
namespace {

using Kind = Token::Kind;

constexpr std::size_t longest_entity = 34;

// Without recursion, since emphasis can nest without limit. Stops when a callback returns false.
template <class Enter, class Leave>
bool walk(cmark_node* block, Enter enter, Leave leave) {
  cmark_node* node = cmark_node_first_child(block);
  while (node != nullptr) {
    if (!enter(node)) return false;
    if (cmark_node* child = cmark_node_first_child(node)) {
      node = child;
      continue;
    }
    for (; node != block; node = cmark_node_parent(node)) {
      if (!leave(node)) return false;
      if (cmark_node_next(node) != nullptr) break;
    }
    node = node == block ? nullptr : cmark_node_next(node);
  }
  return true;
}

std::optional<MarkKind> mark_of(cmark_node* node) {
  switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
      return std::nullopt;
    case CMARK_NODE_EMPH:
      return MarkKind::emphasis;
    case CMARK_NODE_STRONG:
      return MarkKind::strong;
    case CMARK_NODE_CODE:
      return MarkKind::code;
    case CMARK_NODE_LINK:
      return MarkKind::link;
    case CMARK_NODE_FOOTNOTE_REFERENCE:
      return MarkKind::superscript;
    default:
      return is_extension(node, "strikethrough") ? std::optional(MarkKind::struck) : std::nullopt;
  }
}

std::size_t entity_size(std::string_view source) {
  std::size_t end = at(source, 1) == '#' ? 2 : 1;
  while (end < longest_entity && is_alnum(at(source, end))) ++end;
  return at(source, end) == ';' ? end + 1 : 0;
}

bool spells_ampersand(std::string_view entity) {
  if (equals_ignoring_case(entity, "&amp;")) return true;
  const bool hexadecimal = to_lower(at(entity, 2)) == 'x';
  const std::size_t digits = entity.find_first_not_of('0', hexadecimal ? 3 : 2);
  return entity[1] == '#' && entity.substr(digits) == (hexadecimal ? "26;" : "38;");
}

class Replayer {
 public:
  Replayer(const InlineSource& input, std::vector<Token>& tokens)
      : input_(input), text_(input.parsed), tokens_(tokens), cursor_(skip_blanks(text_, input.start)) {}

  std::size_t cursor() const { return cursor_; }

  bool enter(cmark_node* node) {
    if (const std::optional<MarkKind> mark = mark_of(node)) tokens_.push_back({Kind::open, *mark});
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_TEXT:
        return in_autolink_ || text(literal_of(node));
      case CMARK_NODE_SOFTBREAK:
        return line_break(Kind::soft_break);
      case CMARK_NODE_LINEBREAK:
        take("\\");
        return line_break(Kind::hard_break);
      case CMARK_NODE_CODE:
        return code();
      case CMARK_NODE_HTML_INLINE:
        return html(literal_of(node));
      case CMARK_NODE_FOOTNOTE_REFERENCE:
        return peek() == '[' && whole_through(']');
      case CMARK_NODE_LINK:
        return peek() == '<' ? autolink() : open_link("[");
      case CMARK_NODE_IMAGE:
        return open_link("![");
      default:
        return delimiter(node);
    }
  }

  bool leave(cmark_node* node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT) return true;
    const bool closed = type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE
                            ? std::exchange(in_autolink_, false) || close_link(type == CMARK_NODE_IMAGE)
                            : delimiter(node);
    if (const std::optional<MarkKind> mark = mark_of(node)) tokens_.push_back({Kind::close, *mark});
    return closed;
  }

 private:
  struct OpenLink {
    std::size_t token;
    std::size_t offset;
  };

  char peek(std::size_t ahead = 0) const { return at(text_, cursor_ + ahead); }
  std::string_view rest() const { return text_.substr(std::min(cursor_, text_.size())); }

  bool take(std::string_view syntax) {
    if (!rest().starts_with(syntax)) return false;
    cursor_ += syntax.size();
    return true;
  }

  bool take_line_end() {
    if (!is_line_end(peek())) return false;
    cursor_ = skip_prefix(text_, skip_newline(text_, cursor_), input_.quotes);
    return true;
  }

  void copy(std::size_t size, Kind kind = Kind::text, bool exact = true) {
    const SourceSpan span{cursor_, cursor_ + size};
    tokens_.push_back({.kind = kind, .text = span.of(input_.source), .source = span, .exact = exact});
    cursor_ = span.end;
  }

  void stand_for(std::string_view text, std::size_t size) {
    tokens_.push_back({.text = text, .source = {cursor_, cursor_ + size}, .exact = false});
    cursor_ += size;
  }

  bool delimiter(cmark_node* node) {
    const std::optional<MarkKind> mark = mark_of(node);
    if (mark == MarkKind::emphasis) return take("*") || take("_");
    if (mark == MarkKind::strong) return take("**") || take("__");
    return mark != MarkKind::struck || take("~~");
  }

  // The size of the escape or entity at the cursor that spells the start of `literal`, or 0.
  std::size_t respelling(std::string_view literal) const {
    if (peek() == '\\') {
      if (input_.in_table && rest().starts_with("\\\\|")) return 3;
      return is_punctuation(peek(1)) && peek(1) == literal[0] ? 2 : 0;
    }
    const std::size_t size = peek() == '&' ? entity_size(rest()) : 0;
    return size > 0 && (literal[0] != '&' || spells_ampersand(rest().substr(0, size))) ? size : 0;
  }

  bool text(std::string_view literal) {
    while (!literal.empty()) {
      std::size_t size = 1;
      if (const std::size_t spelt = respelling(literal)) {
        size = character_at(literal, 0).size;
        stand_for(literal.substr(0, size), spelt);
      } else if (literal[0] != peek()) {
        // cmark keeps a lazy line's indentation, which we have passed.
        if (!is_blank(literal[0]) || !is_blank(at(text_, cursor_ - 1))) return false;
      } else if (literal.starts_with("**") && peek(1) == '*') {
        size = 2;
        copy(size, Kind::stars);
      } else {
        const auto is_plain = [](char c) { return c != '\\' && c != '&' && c != '*'; };
        while (size < literal.size() && literal[size] == peek(size) && is_plain(literal[size])) ++size;
        copy(size);
      }
      literal.remove_prefix(size);
    }
    return true;
  }

  bool line_break(Kind kind) {
    const std::size_t start = cursor_;
    while (is_space(peek()) && !is_line_end(peek())) ++cursor_;
    if (!take_line_end()) return false;
    tokens_.push_back({.kind = kind, .source = {start, cursor_}, .exact = false});
    return true;
  }

  std::size_t backticks() const { return std::min(rest().find_first_not_of('`'), rest().size()); }

  bool code() {
    const std::size_t fence = backticks();
    cursor_ += fence;
    while (fence > 0 && cursor_ < text_.size()) {
      const std::size_t run = backticks();
      if (run == fence) {
        cursor_ += fence;
        return true;
      }
      if (run > 0) {
        copy(run);
      } else if (is_line_end(peek())) {
        line_break(Kind::soft_break);
      } else if (input_.in_table && rest().starts_with("\\|")) {
        stand_for("|", 2);
      } else {
        copy(std::min(rest().find_first_of("`\\\r\n", 1), rest().size()));
      }
    }
    return false;
  }

  bool html(std::string_view literal) {
    const std::size_t start = cursor_;
    for (std::size_t i = 0; i < literal.size(); ++i) {
      if (literal[i] == '\n') {
        if (!take_line_end()) return false;
        i = skip_blanks(literal, i + 1) - 1;
      } else if (!take(literal.substr(i, 1)) && !(literal[i] == '|' && take("\\|"))) {
        return false;
      }
    }
    const std::size_t size = cursor_ - start;
    cursor_ = start;
    copy(size, Kind::html);
    return true;
  }

  bool whole_through(char last) {
    const std::size_t end = rest().find(last);
    if (end == std::string_view::npos) return false;
    copy(end + 1, Kind::text, false);
    return true;
  }

  bool autolink() {
    in_autolink_ = true;
    const std::size_t end = rest().find('>');
    if (end == std::string_view::npos) return false;
    ++cursor_;
    copy(end - 1, Kind::text, false);
    return take(">");
  }

  bool open_link(std::string_view opener) {
    links_.push_back({tokens_.size(), cursor_});
    return take(opener);
  }

  bool close_link(bool image) {
    if (!take("]")) return false;
    const OpenLink link = links_.back();
    links_.pop_back();
    const std::size_t label_end = cursor_;
    const std::optional<std::size_t> target_end = link_target_end(text_, cursor_, input_.quotes);
    const bool text_is_label = !target_end || rest().starts_with("[]");
    cursor_ = target_end.value_or(label_end);
    if (!image && !text_is_label) return true;
    // "[Filing]" is still a tag when a definition makes it a link, and to edit part of it would break that.
    const SourceSpan span{link.offset, image ? cursor_ : label_end};
    tokens_.resize(link.token);
    tokens_.push_back({.kind = image ? Kind::image : Kind::text,
                       .text = span.of(input_.source),
                       .source = span,
                       .exact = false});
    return true;
  }

  const InlineSource& input_;
  std::string_view text_;
  std::vector<Token>& tokens_;
  std::size_t cursor_;
  std::vector<OpenLink> links_;
  bool in_autolink_ = false;
};

}  // namespace

std::optional<std::size_t> replay(cmark_node* block, const InlineSource& input, std::vector<Token>& tokens) {
  tokens.clear();
  Replayer replayer(input, tokens);
  const bool spelt = walk(
      block, [&](cmark_node* node) { return replayer.enter(node); },
      [&](cmark_node* node) { return replayer.leave(node); });
  return spelt ? std::optional(replayer.cursor()) : std::nullopt;
}

void unplaced_tokens(cmark_node* block, std::vector<Token>& tokens) {
  tokens.clear();
  const auto enter = [&](cmark_node* node) {
    if (const std::optional<MarkKind> mark = mark_of(node)) tokens.push_back({Kind::open, *mark});
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE) tokens.push_back({.text = literal_of(node)});
    if (type == CMARK_NODE_HTML_INLINE) tokens.push_back({.kind = Kind::html, .text = literal_of(node)});
    if (type == CMARK_NODE_SOFTBREAK) tokens.push_back({Kind::soft_break});
    if (type == CMARK_NODE_LINEBREAK) tokens.push_back({Kind::hard_break});
    return true;
  };
  walk(block, enter, [&](cmark_node* node) {
    if (const std::optional<MarkKind> mark = mark_of(node)) tokens.push_back({Kind::close, *mark});
    return true;
  });
}

}  // namespace rl::markdown
