#include "document/text_map.hpp"

#include <algorithm>
#include <span>

namespace rl {
namespace {

std::span<const TextPiece> pieces_in(const std::vector<TextPiece>& pieces, TextSpan span) {
  const auto first = std::ranges::partition_point(
      pieces, [&](const TextPiece& piece) { return piece.text.end <= span.start; });
  const auto last = std::partition_point(first, pieces.end(),
                                         [&](const TextPiece& piece) { return piece.text.start < span.end; });
  return {first, last};
}

SourceSpan source_within(const TextPiece& piece, TextSpan span) {
  if (!piece.exact) return piece.source;
  return {piece.source.start + (std::max(span.start, piece.text.start) - piece.text.start),
          piece.source.end - (piece.text.end - std::min(span.end, piece.text.end))};
}

}  // namespace

void TextMap::add(TextPiece piece) {
  if (!pieces.empty()) {
    TextPiece& last = pieces.back();
    if (last.exact && piece.exact && last.text.end == piece.text.start &&
        last.source.end == piece.source.start) {
      last.text.end = piece.text.end;
      last.source.end = piece.source.end;
      return;
    }
  }
  pieces.push_back(piece);
}

SourceSpan TextMap::enclosing(TextSpan span, SourceSpan fallback) const {
  const auto found = pieces_in(pieces, span);
  if (found.empty()) return fallback;
  const SourceSpan first = source_within(found.front(), span);
  const SourceSpan last = source_within(found.back(), span);
  return {std::min(first.start, last.start), std::max(first.end, last.end)};
}

std::vector<SourceSpan> TextMap::spelling(TextSpan span) const {
  std::vector<SourceSpan> ranges;
  std::size_t covered = span.start;
  for (const TextPiece& piece : pieces_in(pieces, span)) {
    if (piece.text.start > covered || (!piece.exact && !span.contains(piece.text))) return {};
    const SourceSpan source = source_within(piece, span);
    if (!ranges.empty() && ranges.back().end == source.start) {
      ranges.back().end = source.end;
    } else {
      ranges.push_back(source);
    }
    covered = piece.text.end;
  }
  if (covered < span.end) return {};
  return ranges;
}

}  // namespace rl
