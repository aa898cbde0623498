// Half-open byte ranges. Ranges in a source and in a block's visible text are distinct types.
#pragma once

#include <cstddef>
#include <string_view>

namespace rl {

template <class Space>
struct Span {
  std::size_t start = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - start; }
  bool empty() const { return start == end; }
  bool contains(std::size_t offset) const { return start <= offset && offset < end; }
  bool contains(Span other) const { return start <= other.start && other.end <= end; }
  bool overlaps(Span other) const { return start < other.end && other.start < end; }
  std::string_view of(std::string_view text) const { return text.substr(start, size()); }
  bool operator==(const Span&) const = default;
};

using SourceSpan = Span<struct SourceSpace>;  // in Source::text
using TextSpan = Span<struct TextSpace>;      // in Block::text

}  // namespace rl
