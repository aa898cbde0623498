#include "patch/expectation.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace rl {
namespace {

std::size_t lines_in(std::string_view text) {
  return text.empty() ? 0 : static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1;
}

bool same_shape(const Block& a, const Block& b) {
  return a.kind == b.kind && a.level == b.level && a.quoted == b.quoted && a.region == b.region &&
         a.table == b.table && a.row == b.row && a.column == b.column;
}

// Readers trim and collapse white space, which a change may have brought to an end or doubled.
bool same_but_for_spaces(std::string_view a, std::string_view b) {
  if (a == b) return true;
  const auto squeezed = [](std::string_view text) {
    std::string rest(text);
    std::erase_if(rest, is_space);
    return rest;
  };
  return squeezed(a) == squeezed(b);
}

// The block, at most `spare` after `first`, that has this shape and text; no_index if there is none.
BlockId find_block(const Document& document, BlockId first, std::size_t spare, const Block& shape,
                   std::string_view text) {
  for (BlockId id = first; id <= first + spare && id < document.blocks.size(); ++id) {
    if (same_shape(shape, document.blocks[id]) && same_but_for_spaces(text, document.blocks[id].text))
      return id;
  }
  return no_index;
}

}  // namespace

void Expectation::add(std::span<const Change> changes, std::size_t owner) {
  const auto touch = [&](BlockId block) -> Touched& {
    Touched& touched = touched_[block];
    touched.owners.push_back(owner);
    return touched;
  };
  for (const Change& change : changes) {
    if (const auto* replace = std::get_if<ReplaceText>(&change)) {
      touch(replace->place.block).splices.push_back({replace->place.span, replace->text});
    } else if (const auto* insert = std::get_if<InsertText>(&change)) {
      const std::size_t at = insert->after.span.end;
      touch(insert->after.block).splices.push_back({{at, at}, insert->text});
    } else if (const auto* paragraph = std::get_if<AddParagraph>(&change)) {
      touch(paragraph->after).new_blocks += lines_in(paragraph->text);
    } else if (const auto* section = std::get_if<AppendSection>(&change)) {
      touch(no_index).new_blocks += lines_in(section->title) + lines_in(section->text);
    }
  }
}

std::string Expectation::changed_text(const Block& block, Touched& touched) {
  std::ranges::stable_sort(touched.splices, {}, [](const Splice& splice) {
    return std::pair(splice.span.start, splice.span.end);
  });
  std::string text;
  std::size_t copied = 0;
  for (const auto& [span, replacement] : touched.splices) {
    if (span.start < copied) continue;
    text.append(block.text, copied, span.start - copied).append(replacement);
    touched.offsets.add(span.start, span.end, replacement.size());
    copied = span.end;
  }
  return text.append(block.text, copied);
}

void Expectation::blame_nearest(BlockId block, Comparison& comparison) const {
  comparison.holds = false;
  if (touched_.empty()) return;
  auto nearest = touched_.upper_bound(block);
  if (nearest != touched_.begin()) --nearest;
  comparison.culprits.insert(comparison.culprits.end(), nearest->second.owners.begin(),
                             nearest->second.owners.end());
}

Expectation::Comparison Expectation::compare(const Document& after) {
  Comparison comparison;
  // Blocks with the wrong text, since the last that fitted. If the documents prove to be in step still, each
  // is a fault of its own, and one pass has found them all. If not, the rest merely follow from the first.
  std::vector<BlockId> suspects;
  const auto convict = [&](bool in_step) {
    if (!in_step) suspects.resize(1);
    for (const BlockId suspect : suspects) blame_nearest(suspect, comparison);
    suspects.clear();
  };

  // A closing section may precede blocks that stand last in reading order, such as footnotes.
  std::size_t spare_blocks = touched_.contains(no_index) ? touched_[no_index].new_blocks : 0;
  BlockId next = 0;
  for (BlockId id = 0; id < before_.blocks.size(); ++id, ++next) {
    const Block& block = before_.blocks[id];
    const auto touched = touched_.find(id);
    const bool rewritten = touched != touched_.end() && !touched->second.splices.empty();
    const std::string changed = rewritten ? changed_text(block, touched->second) : std::string();

    const BlockId match = find_block(after, next, spare_blocks, block, rewritten ? changed : block.text);
    if (match != no_index) {
      spare_blocks -= match - next;
      next = match;
      convict(true);
    } else {
      suspects.push_back(id);
      if (!rewritten || next >= after.blocks.size() || !same_shape(block, after.blocks[next])) {
        convict(false);
        return comparison;
      }
    }
    new_ids_.push_back(next);
    if (touched != touched_.end()) spare_blocks += touched->second.new_blocks;
  }
  const bool in_step =
      after.blocks.size() - next <= spare_blocks && after.tables.size() == before_.tables.size();
  if (!in_step) suspects.push_back(no_index);
  convict(in_step);
  return comparison;
}

Place Expectation::moved(Place place) const {
  if (const auto touched = touched_.find(place.block); touched != touched_.end()) {
    const OffsetMap& offsets = touched->second.offsets;
    place.span = {offsets.start_of(place.span.start), offsets.end_of(place.span.end)};
  }
  return {new_ids_[place.block], place.span};
}

}  // namespace rl
