#include "patch/edit_set.hpp"

#include <algorithm>

namespace rl {

bool EditSet::conflicts(const Edit& edit) const {
  const auto [start, end] = edit.span;
  const auto next = replaced_.lower_bound(end);
  if (next != replaced_.begin() && std::prev(next)->second > start) return true;
  if (edit.span.empty()) return inserted_.contains({start, edit.text});
  const auto insertion = inserted_.lower_bound({start + 1, {}});
  return insertion != inserted_.end() && insertion->first < end;
}

bool EditSet::add(std::span<const RankedEdit> edits) {
  if (std::ranges::any_of(edits, [&](const RankedEdit& ranked) { return conflicts(ranked.edit); }))
    return false;
  for (const RankedEdit& ranked : edits) {
    const Edit& edit = ranked.edit;
    if (edit.span.empty()) {
      inserted_.emplace(edit.span.start, edit.text);
    } else {
      replaced_.emplace(edit.span.start, edit.span.end);
    }
    edits_.push_back(ranked);
  }
  return true;
}

std::vector<Edit> EditSet::sorted() const {
  std::vector<RankedEdit> ranked = edits_;
  sort_ranked(ranked);
  std::vector<Edit> edits;
  edits.reserve(ranked.size());
  for (RankedEdit& one : ranked) edits.push_back(std::move(one.edit));
  return edits;
}

}  // namespace rl
