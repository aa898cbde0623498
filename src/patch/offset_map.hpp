// Where the offsets of a text go when ranges of it are replaced.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace rl {

class OffsetMap {
 public:
  // Replacements come in order and do not overlap.
  void add(std::size_t start, std::size_t end, std::size_t new_size) {
    const std::size_t new_start =
        steps_.empty() ? start : steps_.back().new_end + (start - steps_.back().end);
    steps_.push_back({start, end, new_start, new_start + new_size});
  }

  // A range's new start and end. It grows to hold each replacement that it cuts, but no insertion at its
  // ends.
  std::size_t start_of(std::size_t offset) const {
    const auto next =
        std::ranges::partition_point(steps_, [&](const Step& step) { return step.end <= offset; });
    if (next != steps_.end() && next->start <= offset) return next->new_start;
    return next == steps_.begin() ? offset : next[-1].new_end + (offset - next[-1].end);
  }
  std::size_t end_of(std::size_t offset) const {
    const auto next =
        std::ranges::partition_point(steps_, [&](const Step& step) { return step.start < offset; });
    if (next == steps_.begin()) return offset;
    return next[-1].new_end + (std::max(offset, next[-1].end) - next[-1].end);
  }

  OffsetMap inverse() const {
    OffsetMap map;
    for (const Step& step : steps_)
      map.steps_.push_back({step.new_start, step.new_end, step.start, step.end});
    return map;
  }

 private:
  struct Step {
    std::size_t start;
    std::size_t end;
    std::size_t new_start;
    std::size_t new_end;
  };
  std::vector<Step> steps_;
};

}  // namespace rl
