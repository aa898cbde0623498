#include "check/planned_fix.hpp"

#include <algorithm>
#include <tuple>

namespace rl {
namespace {

// The length of the corrected_mark, with the space before it, that follows a place; 0 if none does.
std::size_t mark_after(const Document& document, Place place) {
  const std::string_view rest = std::string_view(document.blocks[place.block].text).substr(place.span.end);
  const std::size_t space = rest.starts_with(' ') ? 1 : 0;
  const std::size_t size = corrected_mark_size(rest.substr(space));
  return size > 0 ? space + size : 0;
}

void drop_mark(std::string& text) {
  const std::size_t open = text.rfind('[');
  if (open == std::string::npos || open + corrected_mark_size(text.substr(open)) != text.size()) return;
  text.resize(open);
  if (text.ends_with(' ')) text.pop_back();
}

// A number that an earlier run corrected keeps the mark it has, and loses it along with its value.
// False if that leaves nothing to do.
bool avoid_second_mark(const Document& document, Change& change) {
  if (auto* insert = std::get_if<InsertText>(&change)) {
    if (mark_after(document, insert->after) > 0) drop_mark(insert->text);
    return !insert->text.empty();
  }
  if (auto* replace = std::get_if<ReplaceText>(&change)) {
    const std::size_t mark = mark_after(document, replace->place);
    if (mark > 0) drop_mark(replace->text);
    if (replace->text.ends_with(excluded_mark) || replace->text.ends_with(korean_excluded_mark))
      replace->place.span.end += mark;
  }
  return true;
}

EditRank rank_of(const Change& change) {
  if (std::holds_alternative<AppendSection>(change)) return EditRank::section;
  return std::holds_alternative<AddParagraph>(change) ? EditRank::paragraph : EditRank::text;
}

}  // namespace

void sort_ranked(std::vector<RankedEdit>& edits) {
  std::ranges::stable_sort(edits, {}, [](const RankedEdit& ranked) {
    return std::tuple(ranked.edit.span.start, ranked.edit.span.end, ranked.rank);
  });
}

std::optional<PlannedFix> plan_fix(const ParsedReport& report, const Fix& fix, const WriteOptions& options) {
  PlannedFix planned;
  for (Change change : fix.changes) {
    if (!avoid_second_mark(report.document, change)) continue;
    auto edits = write_change(report, change, options);
    if (!edits) return std::nullopt;
    for (Edit& edit : *edits) planned.edits.push_back({std::move(edit), rank_of(change)});
    planned.changes.push_back(std::move(change));
  }
  sort_ranked(planned.edits);
  const auto overlap = std::ranges::adjacent_find(
      planned.edits,
      [](const RankedEdit& a, const RankedEdit& b) { return a.edit.span.end > b.edit.span.start; });
  if (planned.edits.empty() || overlap != planned.edits.end()) return std::nullopt;
  return planned;
}

}  // namespace rl
