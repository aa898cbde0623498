#include "document/markdown/leaves.hpp"

#include <cmark-gfm.h>

#include <algorithm>

#include "document/html/reader.hpp"
#include "document/markdown/drawn_table.hpp"
#include "document/markdown/inline_text.hpp"
#include "document/markdown/lines.hpp"
#include "document/markdown/tree.hpp"
#include "text/strings.hpp"

namespace rl::markdown {
namespace {

Block block_in(const Surroundings& around, BlockKind kind) {
  return {.kind = kind, .region = around.region, .quoted = around.quotes > 0, .box = around.box};
}

std::size_t count_lines(std::string_view literal) {
  return static_cast<std::size_t>(std::ranges::count(literal, '\n'));
}

// cmark gives no position to a paragraph straight above a table, and gives the table the paragraph's.
bool lost_to_table(cmark_node* node) {
  return cmark_node_get_start_line(node) == 0 && cmark_node_next(node) != nullptr;
}

// 0 if no block follows.
std::size_t next_block_line(cmark_node* node) {
  while (node != nullptr && cmark_node_next(node) == nullptr) node = cmark_node_parent(node);
  return node == nullptr ? 0 : first_line_of(cmark_node_next(node));
}

SourceSpan trimmed(std::string_view text, SourceSpan span) {
  while (!span.empty() && is_space(text[span.start])) ++span.start;
  while (!span.empty() && is_space(text[span.end - 1])) --span.end;
  return span;
}

}  // namespace

std::size_t first_line_of(cmark_node* node) {
  return static_cast<std::size_t>(
      cmark_node_get_start_line(lost_to_table(node) ? cmark_node_next(node) : node));
}

SourceSpan LeafReader::line(std::size_t number) const {
  return number - 1 < prepared_.lines.size() ? prepared_.lines[number - 1]
                                             : SourceSpan{source_.size(), source_.size()};
}

std::size_t LeafReader::start_of(cmark_node* node) const {
  const SourceSpan first = line(first_line_of(node));
  const int column = cmark_node_get_start_column(lost_to_table(node) ? cmark_node_next(node) : node);
  return std::min(first.start + static_cast<std::size_t>(std::max(column, 1) - 1), first.end);
}

std::size_t LeafReader::line_at(std::size_t offset) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(prepared_.lines, offset, {}, &SourceSpan::start) -
                                  prepared_.lines.begin());
}

std::size_t LeafReader::header_line(cmark_node* table, const Surroundings& around) const {
  if (cmark_node* body = cmark_node_next(cmark_node_first_child(table))) return first_line_of(body) - 2;
  std::size_t header = first_line_of(table);
  for (; header < prepared_.lines.size(); ++header) {
    const SourceSpan next = line(header + 1);
    if (is_delimiter_row(SourceSpan{skip_prefix(source_, next.start, around.quotes), next.end}.of(source_)))
      break;
  }
  return header;
}

// Returns where the content ends. Link definitions may precede it, so later lines are tried too.
std::size_t LeafReader::add_prose(cmark_node* node, Block block, std::size_t start, std::size_t last_line,
                                  const Surroundings& around) {
  const bool atx = block.kind == BlockKind::heading && last_line == first_line_of(node);
  const bool may_define = !atx && at(source_, start) == '[';
  InlineSource input{prepared_.text, source_, start, around.quotes, lost_to_table(node)};
  const auto uses_up = [&](std::size_t end) {
    if (!atx && block.kind == BlockKind::paragraph && line_at(end) != last_line) return false;
    while (is_blank(at(source_, end)) || (atx && at(source_, end) == '#')) ++end;
    return ends_line(prepared_.text, end);
  };
  std::optional<std::size_t> end;
  for (std::size_t number = line_at(start); number <= last_line; ++number) {
    end = replay(node, input, tokens_);
    if (end && !uses_up(*end)) end.reset();
    if (end || !may_define) break;
    input.start = skip_prefix(source_, line(number + 1).start, around.quotes);
  }
  if (!end) unplaced_tokens(node, tokens_);
  block.source =
      end ? SourceSpan{input.start, *end} : SourceSpan{start, std::max(start, line(last_line).end)};

  const std::size_t comments = document_.comments.size();
  const bool image = set_inline_text(block, tokens_, document_);
  const SourceSpan source = block.source;
  if (block.text.empty()) {
    for (std::size_t i = comments; i < document_.comments.size(); ++i) --document_.comments[i].next_block;
  } else {
    document_.blocks.push_back(std::move(block));
  }
  if (image) document_.blocks.emplace_back(block_in(around, BlockKind::image)).source = source;
  return source.end;
}

std::size_t LeafReader::paragraph(cmark_node* node, const Surroundings& around) {
  const bool opens_item =
      cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_ITEM && cmark_node_previous(node) == nullptr;
  Block block = block_in(around, opens_item ? BlockKind::list_item : BlockKind::paragraph);
  if (opens_item) {
    block.level = around.list_depth;
    block.numbered = around.numbered;
    block.ordinal = around.numbered ? around.ordinal : 0;
  }
  const std::size_t last_line = lost_to_table(node) ? header_line(cmark_node_next(node), around) - 1
                                                    : static_cast<std::size_t>(cmark_node_get_end_line(node));
  add_prose(node, std::move(block), start_of(node), last_line, around);
  return last_line;
}

std::size_t LeafReader::heading(cmark_node* node, const Surroundings& around) {
  Block block = block_in(around, BlockKind::heading);
  block.level = cmark_node_get_heading_level(node);
  const std::size_t start = start_of(node);
  std::size_t marks_end = start;
  while (at(source_, marks_end) == '#') ++marks_end;
  const bool spaced = is_blank(at(prepared_.text, marks_end)) || ends_line(source_, marks_end);
  if (spaced && marks_end - start == static_cast<std::size_t>(block.level)) {
    add_prose(node, std::move(block), skip_blanks(prepared_.text, marks_end), first_line_of(node), around);
    return first_line_of(node);
  }
  // An underlined heading's own end is a line late, unless the file ends there.
  const auto bound = static_cast<std::size_t>(cmark_node_get_end_line(node));
  return std::min(bound, line_at(add_prose(node, std::move(block), start, bound, around)) + 1);
}

// Returns whether the row's source has every cell and a closing pipe.
bool LeafReader::add_row(cmark_node* row, SourceSpan span, Table& table, const Surroundings& around) {
  std::size_t start = at(source_, span.start) == '|' ? span.start + 1 : span.start;
  std::size_t column = 0;
  for (cmark_node* cell = cmark_node_first_child(row); cell != nullptr; cell = cmark_node_next(cell)) {
    std::size_t end = std::min(start, span.end);
    while (end < span.end && (source_[end] != '|' || source_[end - 1] == '\\')) ++end;
    Block block = block_in(around, BlockKind::cell);
    block.source = trimmed(prepared_.text, {std::min(start, end), end});
    block.table = document_.tables.size();
    block.row = table.rows;
    block.column = column++;
    const InlineSource input{std::string_view(prepared_.text).substr(0, block.source.end), source_,
                             block.source.start, 0, true};
    if (replay(cell, input, tokens_) != block.source.end) unplaced_tokens(cell, tokens_);
    set_inline_text(block, tokens_, document_);
    table.grid.push_back(document_.blocks.size());
    document_.blocks.push_back(std::move(block));
    start = end + 1;
  }
  table.columns = column;
  ++table.rows;
  return start <= span.end;
}

std::size_t LeafReader::table(cmark_node* node, const Surroundings& around) {
  Table table{.header_rows = 1, .first = document_.blocks.size()};
  std::size_t number = header_line(node, around);
  bool all_whole = true;
  bool only_last_broken = false;
  for (cmark_node* row = cmark_node_first_child(node); row != nullptr; row = cmark_node_next(row)) {
    if (table.rows > 0) ++number;
    const std::size_t start = number == first_line_of(node)
                                  ? start_of(node)
                                  : skip_prefix(source_, line(number).start, around.quotes);
    const bool whole = add_row(row, {start, line(number).end}, table, around);
    only_last_broken = all_whole && !whole && table.rows > 1 && at(source_, start) == '|';
    all_whole = all_whole && whole;
    if (table.rows == 1) ++number;
  }
  if (only_last_broken && trim(source_.substr(line(number).end)).empty()) document_.cut_off = true;
  table.end = document_.blocks.size();
  document_.tables.push_back(std::move(table));
  return number;
}

// Each line of a literal is the end of a line of source, less its container marks and indentation.
void LeafReader::map_lines(std::string_view literal, std::size_t first_line, std::string& text,
                           TextMap& map) const {
  for (std::size_t number = first_line; !literal.empty(); ++number) {
    const std::string_view content = literal.substr(0, literal.find('\n'));
    const SourceSpan span = line(number);
    const std::string_view parsed = span.of(prepared_.text);
    const auto same = static_cast<std::size_t>(
        std::mismatch(content.rbegin(), content.rend(), parsed.rbegin(), parsed.rend()).first -
        content.rbegin());
    const SourceSpan spelt{span.end - same, span.end};
    text += content.substr(0, content.size() - same);
    if (same > 0) map.add({{text.size(), text.size() + same}, spelt});
    text += spelt.of(source_);
    if (at(source_, span.end) == '\n') map.add({{text.size(), text.size() + 1}, {span.end, span.end + 1}});
    text += '\n';
    literal.remove_prefix(std::min(content.size() + 1, literal.size()));
  }
}

std::size_t LeafReader::code(cmark_node* node, const Surroundings& around) {
  int length = 0;
  int offset = 0;
  char mark = 0;
  const bool fenced = cmark_node_get_fenced(node, &length, &offset, &mark) != 0;
  const std::string_view literal = literal_of(node);
  const std::size_t first = first_line_of(node) + (fenced ? 1 : 0);
  std::size_t last = first + count_lines(literal) - 1;
  // A fence also ends with its container, and the next line may then open another.
  const bool closed = fenced && next_block_line(node) != last + 1 &&
                      at(source_, skip_prefix(source_, line(last + 1).start, around.quotes)) == mark;
  if (closed) ++last;
  unclosed_fence_ = fenced && !closed && last >= prepared_.lines.size();

  std::string text;
  TextMap map;
  map_lines(literal, first, text, map);
  const std::string_view shown = trim(text);
  if (shown.empty()) return last;
  Block block = block_in(around, BlockKind::code);
  block.text = shown;
  const auto skipped = static_cast<std::size_t>(shown.data() - text.data());
  for (const TextPiece& piece : map.pieces) {
    const TextSpan kept{std::max(piece.text.start, skipped),
                        std::min(piece.text.end, skipped + shown.size())};
    if (kept.start >= kept.end) continue;
    block.map.add({{kept.start - skipped, kept.end - skipped}, map.enclosing(kept, piece.source)});
  }
  const std::string_view info = cmark_node_get_fence_info(node);
  block.info = to_lower(info.substr(0, info.find_first_of(" \t")));
  block.source = {start_of(node), line(last).end};
  if (!add_drawn_table(document_, block, name_)) document_.blocks.push_back(std::move(block));
  return last;
}

std::size_t LeafReader::html(cmark_node* first, cmark_node* last, const Surroundings& around) {
  std::string html;
  HtmlFragment fragment{.box = around.box, .region = around.region, .quoted = around.quotes > 0};
  for (cmark_node* node = first; node != cmark_node_next(last); node = cmark_node_next(node)) {
    map_lines(literal_of(node), first_line_of(node), html, fragment.map);
  }
  fragment.html = html;
  const BlockId start = document_.blocks.size();
  read_html_fragment(document_, fragment, name_);
  for (BlockId id = start; id < document_.blocks.size(); ++id) document_.blocks[id].embedded = true;
  return first_line_of(last) + std::max<std::size_t>(count_lines(literal_of(last)), 1) - 1;
}

}  // namespace rl::markdown
