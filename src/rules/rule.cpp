#include "rules/rule.hpp"

namespace rl {

std::size_t Corrections::index_of(Place number) const {
  for (std::size_t index = 0; index < places.size(); ++index) {
    if (places[index].block == number.block && places[index].span.overlaps(number.span)) return index;
  }
  return no_index;
}

std::string provenance_of(const Fact& fact) {
  std::string grade = fact.grade.empty() ? "" : " Grade " + fact.grade;
  if (!fact.tag.empty()) grade += " [" + fact.tag + "]";
  return grade.empty() ? fact.path : fact.path + "," + grade;
}

}  // namespace rl
