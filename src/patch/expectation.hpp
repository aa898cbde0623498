// What a document should read like after some changes, and whether it does. Every other block must keep
// its kind, its place in its table and its text.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "document/change.hpp"
#include "patch/offset_map.hpp"

namespace rl {

class Expectation {
 public:
  explicit Expectation(const Document& before) : before_(before) {}

  // `owner` is the caller's number for the fix that makes these changes.
  void add(std::span<const Change> changes, std::size_t owner);

  struct Comparison {
    bool holds = true;
    std::vector<std::size_t> culprits;  // the owners to blame if it does not hold; there may be repeats
  };
  Comparison compare(const Document& after);

  // Where a place has gone, once a comparison holds.
  Place moved(Place place) const;

 private:
  struct Splice {
    TextSpan span;
    std::string_view text;
  };
  struct Touched {
    std::vector<Splice> splices;
    std::vector<std::size_t> owners;
    std::size_t new_blocks = 0;  // that may follow it
    OffsetMap offsets;
  };

  static std::string changed_text(const Block& block, Touched& touched);
  void blame_nearest(BlockId block, Comparison& comparison) const;

  const Document& before_;
  std::map<BlockId, Touched> touched_;  // under no_index: the closing sections
  std::vector<BlockId> new_ids_;
};

}  // namespace rl
