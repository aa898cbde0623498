// The fitted model: two sums of decision trees over a pair's features. scripts/train writes it.
#pragma once

#include <string_view>

#include "binding/features.hpp"

namespace rl {

// Log odds, in thousandths.
using Score = int;

class Trees {
 public:
  Score score(const Features& features) const;

 private:
  friend class Model;

  // In prefix order, so a split's lower branch follows it.
  struct Node {
    std::uint8_t most = 0;     // that takes the lower branch
    std::uint8_t upper = 0;    // how far on the upper branch starts; 0 in a leaf
    std::int16_t content = 0;  // a split's feature, or a leaf's score
  };

  // A sum that is below `floor` after `trees` of them will not come to anything.
  struct Exit {
    std::size_t trees = 0;
    Score floor = 0;
  };

  std::vector<Node> nodes_;
  std::vector<std::size_t> roots_;
  std::vector<Exit> exits_;
};

class Model {
 public:
  // Throws Error, naming `file`.
  Model(std::string_view file, std::string_view text);
  static const Model& built_in();

  Trees question;  // that a number states a fact from which it differs
  Trees tie;       // that it states one that it equals
  Score questioned_from = 0;
  Score tied_from = 0;
  Score traced_from = 0;

 private:
  static bool read_tree(std::string_view& text, std::span<const std::int16_t> features, Trees& trees,
                        int depth);
};

}  // namespace rl
