#include "document/text_edits.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl {
namespace {

// A stretch of the old text that the source spells in one way, with no markup inside.
struct Run {
  std::string_view text;
  SourceSpan source;
};

std::vector<Run> runs_of(const Block& block, TextSpan span) {
  std::vector<Run> runs;
  auto piece = std::ranges::partition_point(
      block.map.pieces, [&](const TextPiece& candidate) { return candidate.text.end <= span.start; });
  for (; piece != block.map.pieces.end() && piece->text.start < span.end; ++piece) {
    const TextSpan part{std::max(span.start, piece->text.start), std::min(span.end, piece->text.end)};
    runs.push_back({part.of(block.text), block.map.enclosing(part, piece->source)});
  }
  return runs;
}

bool alike(char a, char b) { return a == b || (is_digit(a) && is_digit(b)); }

// Where `text` has a border like the one between two runs: a digit and then "x", say.
std::size_t matching_border(std::string_view text, const Run& left, const Run& right) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (alike(text[at - 1], left.text.back()) && alike(text[at], right.text.front())) return at;
  }
  return std::string_view::npos;
}

bool has_digit(const Run& run) { return std::ranges::any_of(run.text, is_digit); }

}  // namespace

std::optional<std::vector<Edit>> text_edits(const Document& document, const ReplaceText& change,
                                            const Escape& escape) {
  const Block& block = document.blocks[change.place.block];
  if (change.place.span.empty() || block.map.spelling(change.place.span).empty()) return std::nullopt;

  const std::vector<Run> runs = runs_of(block, change.place.span);
  const auto figure = std::ranges::find_if(runs, has_digit);
  std::vector<Edit> edits;
  std::string_view rest = change.text;
  for (auto run = runs.begin(); run != runs.end(); ++run) {
    std::size_t size = run + 1 == runs.end() ? rest.size() : matching_border(rest, *run, run[1]);
    // With no such border, the new text takes the formatting of the old digits, not of their sign.
    if (size == std::string_view::npos) size = figure != runs.end() && run < figure ? 0 : rest.size();
    const std::string_view share = rest.substr(0, size);
    if (share != run->text) edits.push_back({run->source, escape(share, run->source)});
    rest.remove_prefix(size);
  }
  sort_edits(edits);
  return edits;
}

std::optional<std::vector<Edit>> text_edits(const Document& document, const InsertText& change,
                                            const Escape& escape) {
  const Block& block = document.blocks[change.after.block];
  const std::size_t end = change.after.span.end;
  const std::vector<SourceSpan> last =
      block.map.spelling({end - character_before(block.text, end).size, end});
  if (last.empty()) return std::nullopt;
  const SourceSpan at{last.back().end, last.back().end};
  return std::vector<Edit>{{at, escape(change.text, at)}};
}

void sort_edits(std::vector<Edit>& edits) {
  std::ranges::stable_sort(edits, {},
                           [](const Edit& edit) { return std::pair(edit.span.start, edit.span.end); });
}

}  // namespace rl
