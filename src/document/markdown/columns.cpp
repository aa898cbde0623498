#include "document/markdown/columns.hpp"

#include <algorithm>

#include "document/markdown/drawn_table.hpp"
#include "document/markdown/lines.hpp"
#include "text/strings.hpp"
#include "text/width.hpp"

namespace rl::markdown {
namespace {

constexpr std::size_t most_table_lines = 400;
constexpr std::size_t widest_cell = 1000;  // bytes

// How many columns a line of dashes or box characters rules off; 0 for any other line, and for a pipe
// table's.
std::size_t ruled_columns(std::string_view line) {
  std::size_t columns = 0;
  std::size_t dashes = 0;
  for (std::size_t i = 0; i < line.size(); i += character_at(line, i).size) {
    const char32_t c = character_at(line, i).code;
    const bool dash = c == '-' || c == '=' || c == U'─' || c == U'━' || c == U'═';
    if (!dash && c != ' ' && c != '+' && c != ':' && (c < 0x2500 || c > 0x257F)) return 0;
    dashes = dash ? dashes + 1 : 0;
    if (dashes == 2) ++columns;
  }
  return columns;
}

class TableFinder {
 public:
  TableFinder(std::string_view source, std::span<const SourceSpan> lines) : source_(source), lines_(lines) {}

  std::vector<SourceSpan> find() const {
    std::vector<SourceSpan> tables;
    for (std::size_t first = 0, last = 0; first < lines_.size(); first = ++last) {
      if (!may_be_row(first)) continue;
      bool ruled = ruled_columns(content(first)) > 1;
      while (last + 1 < lines_.size() && may_be_row(last + 1))
        ruled = ruled_columns(content(++last)) > 1 || ruled;
      if (!ruled) continue;
      last = closing_line(first, last);
      tables.push_back({lines_[first].start, lines_[last].end});
    }
    return tables;
  }

 private:
  std::string_view content(std::size_t line) const {
    const std::string_view text = lines_[line].of(source_);
    return text.substr(skip_prefix(text, 0, text.size()));
  }

  bool may_be_row(std::size_t line) const {
    const std::string_view text = content(line);
    return !text.empty() && !text.starts_with("```") && !text.starts_with("~~~") && !text.starts_with("##");
  }

  // A table that opens with a rule may have blank lines between its rows, and closes with another.
  std::size_t closing_line(std::size_t first, std::size_t last) const {
    if (ruled_columns(content(first)) == 0 || ruled_columns(content(last)) > 0) return last;
    for (std::size_t line = last + 1; line < std::min(lines_.size(), last + most_table_lines); ++line) {
      if (ruled_columns(content(line)) > 0) return line;
      if (!may_be_row(line) && !content(line).empty()) break;
    }
    return last;
  }

  std::string_view source_;
  std::span<const SourceSpan> lines_;
};

bool is_aligned_code(const Block& block) {
  if (block.kind != BlockKind::code) return block.kind == BlockKind::cell && !block.info.empty();
  return std::ranges::count_if(split(block.text, '\n'),
                               [](std::string_view line) { return contains(trim(line), "  "); }) > 1;
}

// The spaces between the text at `offset` and the next column, and how many of them must stay.
struct Padding {
  SourceSpan spaces;
  std::size_t least = 0;  // 1 before a border, 2 before text, 0 at the end of the line
};

Padding padding_after(std::string_view source, std::size_t offset) {
  source = source.substr(0, offset + widest_cell);
  for (std::size_t start = offset;;) {
    const std::size_t end = std::min(source.find_first_not_of(' ', start), source.size());
    if (ends_line(source, end)) return {{start, end}, 0};
    if (is_border(character_at(source, end).code)) return {{start, end}, 1};
    if (end - start > 1) return {{start, end}, 2};
    start = end + character_at(source, end).size;
  }
}

}  // namespace

void protect_columns(Document& document, std::string_view source, std::span<const SourceSpan> lines) {
  const std::vector<SourceSpan> tables = TableFinder(source, lines).find();
  for (Block& block : document.blocks) {
    if (is_aligned_code(block)) block.leeway = Leeway::same_width;
    const auto table = std::ranges::upper_bound(tables, block.source.start, {}, &SourceSpan::end);
    if (table == tables.end() || !table->overlaps(block.source) || block.embedded) continue;
    if (block.kind == BlockKind::cell && block.info.empty()) continue;
    block.leeway = Leeway::same_width;
    if (table->contains(block.note_offset)) block.note_offset = table->end;
  }
}

bool keep_columns(std::string_view source, const Block& block, PaddingEnd end, std::vector<Edit>& edits) {
  std::size_t old_width = 0;
  std::size_t new_width = 0;
  for (const Edit& edit : edits) {
    old_width += display_width(edit.span.of(source));
    new_width += display_width(edit.text);
  }
  if (new_width == old_width) return true;
  const auto [spaces, least] = padding_after(source, edits.back().span.end);
  // Outside code, it is the rule under the header that says where a column ends, however many spaces follow.
  if (least != 1 && block.kind != BlockKind::code) return false;
  if (least == 0) return true;
  if (new_width < old_width) {
    edits.push_back({{spaces.end, spaces.end}, std::string(old_width - new_width, ' ')});
    return true;
  }
  const std::size_t growth = new_width - old_width;
  if (growth + least > spaces.size()) return false;
  edits.push_back(end == PaddingEnd::left
                      ? Edit{{spaces.start, spaces.start + growth}, ""}
                      : Edit{{spaces.end - growth - least, spaces.end}, std::string(least, ' ')});
  return true;
}

}  // namespace rl::markdown
