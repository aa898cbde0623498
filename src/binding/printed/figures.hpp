// The facts that have a layout (facts/printed.toml), and which of them a label names.
#pragma once

#include <vector>

#include "binding/printed/labels.hpp"

namespace rl::printed {

struct Match {
  FactId fact = 0;
  bool is_bare = false;  // the label gives its row, but not what it is
};

class Figures {
 public:
  Figures(const Facts& facts, const LabelReader& reader);

  // The figures that `label` names, whole, and that could be in the unit of the number and in its setting.
  std::vector<Match> named(const Words& label, const Quantity& quantity, const Setting& setting) const;

  // The fact's value in the number's terms. Where either has no scale, the likeliest is taken.
  double expected(FactId id, const Quantity& quantity) const;

 private:
  struct Figure {
    FactId fact = 0;
    Words row;
    std::vector<Words> labels;  // each with the row's words
    Words allowed;
  };

  const Facts& facts_;
  std::vector<Figure> figures_;
  Words known_;  // every word that some figure allows
  Words shifts_ = listed("shifts");
  Words other_metrics_ = listed("other_metrics");
};

// Equal at the digits shown.
bool shows_exactly(const Quantity& quantity, double expected);
// That, or within the pipeline's tolerance.
bool shows(const Quantity& quantity, double expected);

// "bull price target", "weighted fair value".
std::string name_of(const Fact& fact);

}  // namespace rl::printed
