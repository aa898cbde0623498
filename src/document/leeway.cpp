#include "document/leeway.hpp"

#include <algorithm>

namespace rl {
namespace {

bool touches_math(const Block& block, TextSpan span) {
  return std::ranges::any_of(
      block.marks, [&](const Mark& mark) { return mark.kind == MarkKind::math && mark.span.overlaps(span); });
}

// New text joins the character before it.
TextSpan last_byte(std::size_t end) { return {std::max<std::size_t>(end, 1) - 1, end}; }

bool may_change(const Block& block, TextSpan span) {
  return block.leeway != Leeway::none && !touches_math(block, span);
}

}  // namespace

bool has_leeway(const Document& document, const Change& change) {
  if (const auto* replace = std::get_if<ReplaceText>(&change)) {
    return may_change(document.blocks[replace->place.block], replace->place.span);
  }
  const auto* insert = std::get_if<InsertText>(&change);
  return insert == nullptr ||
         may_change(document.blocks[insert->after.block], last_byte(insert->after.span.end));
}

bool takes_flag_beside(const Block& block) {
  return block.leeway == Leeway::any && !touches_math(block, last_byte(block.text.size()));
}

}  // namespace rl
