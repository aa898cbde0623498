#include "reading/lines.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl {
namespace {

constexpr std::size_t longest_label = 72;  // bytes
constexpr std::ptrdiff_t most_label_spaces = 7;

std::span<const Mark> marks_starting_at(const Block& block, std::size_t start) {
  const auto start_of = [](const Mark& mark) { return mark.span.start; };
  const auto found = std::ranges::equal_range(block.marks, start, {}, start_of);
  return {found.begin(), found.end()};
}

TextSpan colon_label_at(std::string_view text, std::size_t start) {
  const std::string_view head = text.substr(start, longest_label);
  std::size_t colon = head.find(':');
  while (colon != std::string_view::npos && colon + 1 < head.size() && !is_space(head[colon + 1])) {
    colon = head.find(':', colon + 1);
  }
  if (colon == std::string_view::npos) return {};
  const std::string_view label = trim(head.substr(0, colon));
  const bool ends_a_sentence = label.size() > 4 && contains(label.substr(4), ". ");
  if (label.empty() || ends_a_sentence || contains(label, "\n") || contains(label, " | ") ||
      std::ranges::count(label, ' ') > most_label_spaces) {
    return {};
  }
  const auto first = static_cast<std::size_t>(label.data() - text.data());
  return {first, first + label.size()};
}

bool spans_line_end(const Block& block, TextSpan span) {
  auto mark =
      std::ranges::lower_bound(block.marks, span.start, {}, [](const Mark& m) { return m.span.start; });
  for (; mark != block.marks.end() && mark->span.start < span.end; ++mark) {
    if (mark->kind == MarkKind::soft_break) return true;
  }
  return false;
}

bool opens_field(const Block& block, std::size_t start) {
  const TextSpan label = colon_label_at(block.text, start);
  return !label.empty() && !spans_line_end(block, label);
}

std::vector<std::size_t> line_starts(const Block& block) {
  const std::string_view text = block.text;
  std::vector<std::size_t> starts = {0};
  for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
    starts.push_back(at + 1);
  }
  if (block.kind == BlockKind::code) return starts;
  for (std::size_t at = text.find(" | "); at != std::string_view::npos; at = text.find(" | ", at + 1)) {
    if (opens_field(block, at + 3)) starts.push_back(at + 3);
  }
  for (const Mark& mark : block.marks) {
    if (mark.kind == MarkKind::soft_break && opens_field(block, mark.span.end))
      starts.push_back(mark.span.end);
    if (mark.kind != MarkKind::strong || mark.span.start < 4) continue;
    const TextSpan label = colon_label_at(text, mark.span.start);
    const bool is_bold_label = !label.empty() && label.end <= mark.span.end;
    const bool is_a_value = text.substr(mark.span.start - 2, 2) == ": ";
    if (is_bold_label && !is_a_value && opens_field(block, mark.span.start) &&
        std::ranges::any_of(text.substr(0, mark.span.start), is_alnum)) {
      starts.push_back(mark.span.start);
    }
  }
  std::ranges::sort(starts);
  starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
  return starts;
}

void set_label(Line& line, const Block& block) {
  const std::size_t offset = line.place.span.start;
  const TextSpan label = label_at(block, offset);
  if (label.empty() || label.start < offset || label.end > line.place.span.end) return;
  line.label = {label.start - offset, label.end - offset};
  std::string_view rest = trim(std::string_view(line.text).substr(line.label.end));
  for (const std::string_view separator : {":", "—", "–", "- "}) {
    if (rest.starts_with(separator)) rest = trim(rest.substr(separator.size()));
  }
  line.value_start = line.text.size() - rest.size();
}

// Word and plain HTML often have lists that are only typed.
void recognise_typed_item(Line& line) {
  const std::string_view text = line.text;
  const std::size_t start = text.starts_with('(') ? 1 : 0;
  const std::size_t end = std::min(text.find_first_not_of("0123456789", start), text.size());
  const std::string_view closer = text.substr(end, 2);
  line.numbered = end > start && end - start <= 2 && (closer == ". " || closer == ") ");
  if (line.numbered || text.starts_with("• ") || text.starts_with("- ")) {
    line.kind = LineKind::item;
    line.level = 1;
    line.continues = false;
  }
}

LineKind kind_of(const Block& block) {
  if (block.kind == BlockKind::list_item) return LineKind::item;
  if (block.kind == BlockKind::code) return LineKind::code;
  return block.kind == BlockKind::image ? LineKind::image : LineKind::text;
}

// A later paragraph of a list item.
bool continues_item(const Document& document, const Block& block) {
  if (block.kind != BlockKind::paragraph || block.box == no_index) return false;
  const Block& opening = document.blocks[document.boxes[block.box].first];
  return opening.kind == BlockKind::list_item && opening.box == block.box;
}

void add_block(std::vector<Line>& lines, const Document& document, BlockId id, int heading_level) {
  const Block& block = document.blocks[id];
  const std::vector<std::size_t> starts =
      heading_level > 0 ? std::vector<std::size_t>{0} : line_starts(block);
  const std::size_t first = lines.size();
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const std::size_t end = i + 1 < starts.size() ? starts[i + 1] : block.text.size();
    std::string_view text = trim(TextSpan{starts[i], end}.of(block.text));
    if (text.ends_with(" |")) text.remove_suffix(2);
    if (text.empty() && block.kind != BlockKind::image) continue;
    const std::size_t start = text.empty() ? 0 : static_cast<std::size_t>(text.data() - block.text.data());
    Line line{{std::string(text), {id, {start, start + text.size()}}}};
    line.kind = heading_level > 0 ? LineKind::heading : kind_of(block);
    line.level = heading_level > 0 ? heading_level : block.level;
    line.numbered = block.numbered;
    line.continues = lines.size() > first || (heading_level == 0 && continues_item(document, block));
    line.in_footer = block.region == Region::footer;
    line.quoted = block.quoted;
    if (line.kind == LineKind::text) recognise_typed_item(line);
    set_label(line, block);
    lines.push_back(std::move(line));
  }
}

// A word or three over a list is its label, even with no colon.
void label_lists(std::vector<Line>& lines) {
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    Line& line = lines[i];
    if (line.kind != LineKind::text || line.continues || !line.label.empty() ||
        lines[i + 1].kind != LineKind::item)
      continue;
    if (line.text.size() > longest_label || std::ranges::count(line.text, ' ') > 2 ||
        line.text.ends_with('.'))
      continue;
    line.label = {0, line.text.size()};
    line.value_start = line.text.size();
  }
}

void add_rows(std::vector<Line>& lines, const Document& document, std::size_t index) {
  const Table& table = document.tables[index];
  for (std::size_t row = 0; row < table.rows; ++row) {
    Line line;
    line.kind = LineKind::row;
    line.table = index;
    line.is_header = row < std::max<std::size_t>(table.header_rows, 1);
    line.place = {table.first, {}};
    line.in_footer = document.blocks[table.first].region == Region::footer;
    for (std::size_t column = 0; column < table.columns; ++column) {
      const BlockId cell = table.at(row, column);
      const bool repeats = column > 0 && cell == table.at(row, column - 1);
      line.cells.push_back(cell == no_index ? TextStretch{"", line.place}
                                            : TextStretch{document.blocks[cell].text, document.whole(cell)});
      if (column == 0) line.place = line.cells.front().place;
      if (!repeats) line.text.append(column == 0 ? "" : " | ").append(line.cells.back().text);
    }
    if (line.cells.size() > 1 && line.cells.front().text.size() <= longest_label) {
      line.label = {0, line.cells.front().text.size()};
      line.value_start = std::min(line.label.end + 3, line.text.size());
    }
    lines.push_back(std::move(line));
  }
}

}  // namespace

Place TextStretch::place_of(TextSpan part) const {
  if (part.end > place.span.size()) return place;
  return {place.block, {place.span.start + part.start, place.span.start + part.end}};
}

TextStretch TextStretch::part(TextSpan span) const { return {std::string(span.of(text)), place_of(span)}; }

void TextStretch::append(std::string_view separator, std::string_view more) {
  if (!text.empty() && !more.empty()) text.append(separator);
  text.append(more);
}

TextSpan label_at(const Block& block, std::size_t start) {
  const TextSpan label = colon_label_at(block.text, start);
  for (const Mark& mark : marks_starting_at(block, start)) {
    const bool holds_label = !label.empty() && label.end <= mark.span.end;
    const bool is_glossed = !label.empty() && block.text.compare(mark.span.end, 2, " (") == 0;
    if (mark.kind == MarkKind::strong && !holds_label && !is_glossed && mark.span.size() <= longest_label) {
      return mark.span;
    }
  }
  return label;
}

BlockId title_block(const Document& document) {
  BlockId title = no_index;
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    const Block& block = document.blocks[id];
    if (block.kind != BlockKind::heading) continue;
    if ((title == no_index) != (block.level == 1)) return no_index;
    if (title == no_index) title = id;
  }
  return title;
}

std::vector<Line> read_lines(const Document& document) {
  std::vector<int> heading_levels(document.blocks.size());
  for (const Section& section : document.sections) {
    if (section.heading != no_index) heading_levels[section.heading] = section.level;
  }
  const BlockId title = title_block(document);
  std::vector<bool> table_done(document.tables.size());
  std::vector<Line> lines;
  for (BlockId id = 0; id < document.blocks.size(); ++id) {
    const Block& block = document.blocks[id];
    if (block.region == Region::navigation) continue;
    if (block.kind != BlockKind::cell) {
      add_block(lines, document, id, heading_levels[id]);
      if (id == title && !lines.empty()) lines.back().is_title = true;
    } else if (!table_done[block.table]) {
      table_done[block.table] = true;
      add_rows(lines, document, block.table);
    }
  }
  label_lists(lines);
  return lines;
}

}  // namespace rl
