#include "binding/model.hpp"

#include "support/catch.hpp"
#include "text/error.hpp"

namespace rl {

TEST_CASE("a model's trees are summed over its own order of features") {
  const std::vector<std::string>& names = feature_names();
  const Model model("model.txt",
                    "feature " + names[1] + "\nfeature " + names[0] +
                        "\nquestion 0\ntree 0:7 -120 1:0 5 35\ntree 2\ntie 0 0\ntree 1:3 10 20\n");
  Features features(names.size());
  CHECK(model.question_score(features) == -118);
  features[1] = 8;
  CHECK(model.question_score(features) == 7);
  CHECK(model.tie_score(features) == 10);
  features[0] = 4;
  CHECK(model.question_score(features) == 37);
  CHECK(model.tie_score(features) == 20);
}

TEST_CASE("a broken model is refused") {
  const std::string trees = GENERATE("tree 0:7 1", "tree 0:7 1 2", "tree 40000", "tree", "tree ", "trees 1");
  CHECK_THROWS_WITH(Model("model.txt", "question 0\n" + trees + "\ntie 0 0\ntree 0\n"),
                    "model.txt: it is not a model; write it again with scripts/train");
}

}  // namespace rl
