// The fitted model: two sums of decision trees over a pair's features. scripts/train writes it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "binding/features.hpp"
#include "binding/tree_nodes.hpp"

namespace rl {

// Log odds, in thousandths.
using Score = int;

class Model {
 public:
  // Throws Error, naming `file`.
  Model(std::string_view file, std::string_view text) : Model(file, text, pack_trees(text)) {}
  static const Model& built_in();

  // That a number states a fact from which it differs, and one that it equals.
  Score question_score(const Features& features) const { return score(question_, features); }
  Score tie_score(const Features& features) const { return score(tie_, features); }

  Score questioned_from = 0;
  Score tied_from = 0;
  Score traced_from = 0;

 private:
  // A sum that is below `floor` after `trees` of them will not come to anything.
  struct Exit {
    std::size_t trees = 0;
    Score floor = 0;
  };

  struct Trees {
    std::vector<std::size_t> roots;
    std::vector<Exit> exits;
  };

  Model(std::string_view file, std::string_view text, std::optional<std::string_view> packed_trees);
  Score score(const Trees& trees, const Features& features) const;

  std::vector<TreeNode> nodes_;
  Trees question_;
  Trees tie_;
};

}  // namespace rl
