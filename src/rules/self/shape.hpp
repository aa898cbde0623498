// The words between two figures as a string of letters, one a word, so that a check can ask how the figures
// are joined. Words that say nothing ("the", "about", "[Calc]") have no letter.
//
//   u up      d down     g growth or change    f from      t to, or an arrow    v versus, than
//   a above   b below    y year on year        p a period  i in, at, by         o of
//   m metric  q qualifier or scenario          s a verb    c and, but           ? any other word
//   ( )       , any lighter punctuation        ; a semicolon or a bar
#pragma once

#include <string>
#include <string_view>

#include "rules/self/figures.hpp"

namespace rl::self {

std::string lead_shape(const Figure& figure);
std::string tail_shape(const Figure& figure);

std::string without(std::string shape, std::string_view letters);
inline bool has_only(std::string_view shape, std::string_view letters) {
  return shape.find_first_not_of(letters) == std::string_view::npos;
}
inline bool has_any(std::string_view shape, std::string_view letters) {
  return shape.find_first_of(letters) != std::string_view::npos;
}

// Up to the first punctuation or conjunction, and after the last.
std::string_view first_phrase(std::string_view shape);
std::string_view last_phrase(std::string_view shape);

// Whether its sentence is a condition, a forecast or a denial, in which "above" and "fell" assert nothing.
bool is_hypothetical(const Figure& figure);

}  // namespace rl::self
